package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.context.DeferredCall;
import dev.phalanx.ecs.internal.edit.ListenerNotifier.Notification;
import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.query.RowPlanStack;
import dev.phalanx.ecs.internal.store.BitLabel;
import dev.phalanx.ecs.internal.store.Bits;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Table;

/** Gives and takes markers, tags, flags and states. No row moves. */
public final class BitEditor extends EditorPart {
    private final RowPlanStack plans;

    BitEditor(Editor editor) {
        super(editor);
        plans = editor.contexts.root.plans;
    }

    /** Tells whether anything changed, as do the others. */
    public boolean setTag(long entity, String tag, boolean present) {
        int number = store.bits.findTag(tag).number;
        long place = guard.placeToEdit(entity, present ? "be given the tag " : "lose the tag ", tag);
        if (has(place, number) == present) {
            return false;
        }
        flip(place, number != Bits.NEVER ? number : numberOf(BitLabel.tag(tag)), Bits.NEVER, Bits.NEVER);
        notifyOfMark(Notification.TAG, entity, present, tag);
        return true;
    }

    public boolean setFlag(long entity, int flag, boolean present) {
        int number = store.bits.findFlag(flag).number;
        long place = guard.placeToEdit(entity, present ? "be given a flag" : "lose a flag", "");
        if (has(place, number) == present) {
            return false;
        }
        flip(place, number != Bits.NEVER ? number : numberOf(BitLabel.flag(flag)), Bits.NEVER, Bits.NEVER);
        if (listeners.any()) {
            notifyOfMark(Notification.FLAG, entity, present, flag);
        }
        return true;
    }

    public void setState(long entity, int state) {
        long place = guard.placeToEdit(entity, "be given a state", "");
        int old = store.stateOf(entity);
        if (old == state) {
            return;
        }
        int number = store.bits.findState(state).number;
        flip(
                place,
                number != Bits.NEVER || state == 0 ? number : numberOf(BitLabel.state(state)),
                store.bits.findState(old).number,
                old == 0 || state == 0 ? Bits.HAS_STATE : Bits.NEVER);
        store.states.set(Ids.slot(entity), state);
        listeners.notifyOf(Notification.STATE, entity, old, state, DeferredCall.NO_VALUE);
    }

    boolean setMarker(long entity, Component marker, boolean present) {
        long place = guard.placeToEdit(entity, present ? "be given a " : "lose its ", marker);
        Table table = store.tableAt(place);
        if (!listeners.any() && editor.isUnnoticed(table, marker)) {
            store.openPaths.openEditPath(table, marker, table);
        }
        if (has(place, marker.bit) == present) {
            return false;
        }
        if (marker.hooked && !present) {
            hooks.removing(entity, marker);
        }
        flip(place, marker.bit, Bits.NEVER, Bits.NEVER);
        if (present) {
            watchers.written(entity, marker);
            if (marker.hooked) {
                hooks.added(entity, marker);
            }
        }
        listeners.notifyOf(Notification.MARKER, entity, present ? 0 : 1, present ? 1 : 0, marker.layout.type());
        return true;
    }

    /** Flips up to three bits that filters may ask about, as one event. */
    void flip(long place, int first, int second, int third) {
        Table table = store.tableAt(place);
        int row = PackedPlaces.row(place);
        if (watchers.isAnyOpen()) {
            watchers.flipping(table, row, first, second, third);
        }
        table.bits.flip(row, first, second, third);
        if (plans.depth() > 0) {
            store.noteBitEdit(table, row);
        }
    }

    boolean has(long place, int number) {
        return store.tableAt(place).bits.get(number, PackedPlaces.row(place));
    }

    private int numberOf(BitLabel label) {
        return store.bits.use(label)[0].number;
    }

    private void notifyOfMark(Notification notification, long entity, boolean present, Object subject) {
        if (listeners.any()) {
            listeners.notifyOf(notification, entity, present ? 0 : 1, present ? 1 : 0, subject);
        }
    }
}
