package dev.phalanx.ecs.internal.snapshot;

import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.edit.HookRunner;
import dev.phalanx.ecs.internal.edit.HookedReplacer;
import dev.phalanx.ecs.internal.index.BitColumn;
import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.OpenFastPaths;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import java.util.List;

/** Queues the hooks for the components that a restore has taken and given. */
final class HookReplay {
    private final WorldImage before;
    private final Store store;
    private final HookRunner hooks;
    private final HookedReplacer replacer;

    HookReplay(WorldImage before, Editor editor) {
        this.before = before;
        hooks = editor.hooks;
        replacer = editor.replacer;
        store = before.store;
    }

    /** All removals come first, so that what they free is there for the additions. */
    void noteAll() {
        List<Component> components = store.components.all();
        for (int i = 0; i < components.size(); i++) {
            for (int rank = 0; components.get(i).hooked && rank < before.tables.size(); rank++) {
                noteRemovals(components.get(i), before.tables.get(rank));
            }
        }
        for (int i = 0; i < components.size(); i++) {
            BitColumn occupied = store.ordinary.occupied;
            for (int rank = occupied.next(0); components.get(i).hooked && rank >= 0; rank = occupied.next(rank + 1)) {
                noteAdditions(components.get(i), store.ordinary.ranked(rank));
            }
        }
    }

    private void noteRemovals(Component component, TableImage past) {
        BitColumn marked = component.marker ? past.find(component.bit) : null;
        for (int row = 0; (marked != null || past.table.has(component)) && row < past.size; row++) {
            if (isWordKept(component, past, row)) {
                row += Long.SIZE - 1;
            } else if ((marked == null || marked.get(row)) && !isKept(component, past.entities[row])) {
                hooks.removed(past.entities[row], component, past, row);
            }
        }
    }

    private void noteAdditions(Component component, Table table) {
        BitColumn marked = component.marker ? table.bits.find(component.bit) : null;
        TableImage past = before.find(table);
        for (int row = 0; (marked != null || table.has(component)) && row < table.size; row++) {
            if (past != null && isWordKept(component, past, row)) {
                row += Long.SIZE - 1;
            } else if ((marked == null || marked.get(row)) && !isKept(component, table.entities[row])) {
                hooks.added(table.entities[row], component);
            }
        }
    }

    /** Whether a row begins 64 that a table has kept as they were, as it has most after a rollback. */
    private static boolean isWordKept(Component component, TableImage past, int row) {
        return row % Long.SIZE == 0
                && OpenFastPaths.ENABLED
                && !component.marker
                && !component.swapsAreHooked
                && past.hasSameEntities(row / Long.SIZE);
    }

    /** Whether an entity had the component and has it; if a hook may free objects of it, with the same ones. */
    private boolean isKept(Component component, long entity) {
        long then = before.slots.findPlace(entity);
        long now = store.findValue(entity, component);
        if (then == PackedPlaces.NOWHERE
                || now == PackedPlaces.NOWHERE
                || !before.tableAt(then).has(component, PackedPlaces.row(then))) {
            return false;
        }
        return !component.swapsAreHooked
                || replacer.holdSameObjects(
                        component,
                        component.read(now),
                        component.codec.read(before.tableAt(then).block(component), PackedPlaces.row(then)));
    }
}
