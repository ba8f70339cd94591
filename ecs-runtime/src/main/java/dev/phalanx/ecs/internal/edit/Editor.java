package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.change.WatchNotifier;
import dev.phalanx.ecs.internal.context.EditGuard;
import dev.phalanx.ecs.internal.context.ExecutionContexts;
import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.query.AccessChecks;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.OpenFastPaths;
import dev.phalanx.ecs.internal.store.StagedValues;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.ecs.internal.value.ValueTypes;

/**
 * The one way by which a world's structure changes. Each edit checks first, notifies the watches while the old state is
 * readable, applies, and then runs listeners and hooks. This class gives and takes components; its fields do the rest.
 */
public final class Editor {
    public final Store store;
    public final ExecutionContexts contexts;
    public final EditGuard guard;
    public final WatchNotifier watchers;
    public final LoopTracker loops;
    public final HookRunner hooks;
    public final ListenerNotifier listeners;
    public final BitEditor bits;
    public final TreeEditor tree;
    public final Destroyer destroyer;
    public final BulkEditor bulk;
    public final HookedReplacer replacer;
    public final Placeholders placeholders;

    public Editor(ValueTypes values, boolean concurrent) {
        store = new Store(values);
        contexts = new ExecutionContexts(store, concurrent, this::isInUse);
        guard = new EditGuard(store, contexts, this::catchUp);
        watchers = new WatchNotifier(store, contexts.root.plans);
        loops = new LoopTracker(store, contexts, guard, watchers.marks);
        hooks = new HookRunner(store, guard, contexts);
        listeners = new ListenerNotifier(store, guard, hooks);
        bits = new BitEditor(this);
        tree = new TreeEditor(this);
        destroyer = new Destroyer(this);
        bulk = new BulkEditor(this);
        replacer = new HookedReplacer(this);
        placeholders = new Placeholders(store);
    }

    /** Adds or replaces. */
    public void set(long entity, Component component, Object value) {
        if (component.marker && store.findValue(entity, component) == PackedPlaces.NOWHERE) {
            bits.setMarker(entity, component, true);
        } else if (component.swapsAreHooked && store.findValue(entity, component) != PackedPlaces.NOWHERE) {
            replacer.replace(entity, component, value);
        } else {
            write(component, beginSet(entity, component), value);
            endSet(entity, component);
        }
    }

    /**
     * Makes the checks of a {@link #set} and tells where the value goes. Nothing has changed until that is written and
     * {@link #endSet} is called.
     */
    public long beginSet(long entity, Component component) {
        contexts.requireOwnThread();
        long present = store.findValue(entity, component);
        if (present != PackedPlaces.NOWHERE) {
            requireWrite(entity, component, AccessChecks.ALL_LEAVES);
            return present;
        }
        long place = guard.placeToEdit(entity, "be given a ", component);
        Table table = store.tableAt(place);
        int row = PackedPlaces.row(place);
        // Meets the limit on tables.
        store.tables.toggling(store.logicalTable(table, row), component);
        return table.has(component)
                ? place
                : PackedPlaces.of(0, StagedValues.TABLE, component.staging.rowFor(table, row));
    }

    public void endSet(long entity, Component component) {
        long place = store.place(entity);
        Table table = store.tableAt(place);
        Table before = store.logicalTable(table, PackedPlaces.row(place));
        if (component.marker || before.has(component)) {
            written(entity, component);
            return;
        }
        if (!table.has(component)) {
            component.staging.keep(table, PackedPlaces.row(place));
        }
        send(entity, place, component, before, store.tables.toggling(before, component));
        written(entity, component);
        if (component.hooked) {
            hooks.added(entity, component);
            hooks.finish();
        }
    }

    public boolean remove(long entity, Component component) {
        if (component.marker) {
            return bits.setMarker(entity, component, false);
        }
        long place = guard.placeToEdit(entity, "lose its ", component);
        Table table = store.tableAt(place);
        int row = PackedPlaces.row(place);
        Table before = store.logicalTable(table, row);
        if (!before.has(component)) {
            return false;
        }
        Table after = store.tables.toggling(before, component);
        if (component.hooked) {
            hooks.removing(entity, component);
        }
        send(entity, place, component, before, after);
        if (component.hooked) {
            hooks.finish();
        }
        return true;
    }

    public void touch(long entity) {
        long place = guard.placeToEdit(entity, "be touched", "");
        watchers.touched(store.tableAt(place), PackedPlaces.row(place));
    }

    /** Comes before a value is written by id, and after {@link ExecutionContexts#requireOwnThread}. */
    public void requireWrite(long entity, Component component, int leaf) {
        if (guard.isRaised()) {
            requireGuardedWrite(entity, component, leaf);
        }
    }

    /** Makes the checks of a write to a value that must exist, and tells where it lies. */
    public long placeToWrite(long entity, Component component, int leaf) {
        contexts.requireOwnThread();
        long place = store.value(entity, component);
        requireWrite(entity, component, leaf);
        return place;
    }

    /** Comes before a value is read by id. */
    public void requireRead(long entity, Component component, int leaf) {
        if (store.isContested(component)) {
            contexts.current().checker.checkRead(entity, component, leaf);
        }
    }

    /** Comes before a mapper is handed out that declares nothing. */
    public void requireRead(Component component) {
        if (store.isContested(component)) {
            contexts.current().checker.requireDeclaredRead(component);
        }
    }

    /** Comes after a value was written by id. */
    public void written(long entity, Component component) {
        if (component.markNumber() == 0) {
            return;
        }
        if (contexts.isConcurrent() && guard.isParallel()) {
            watchers.writtenTogether(entity, component);
        } else {
            watchers.written(entity, component);
        }
    }

    /** Gives back spare memory. */
    public void trim() {
        guard.requireSerial("trim");
        if (loops.isRunning()) {
            throw new IllegalStateException("trim cannot be called inside a loop, which holds the columns");
        }
        loops.settle();
        watchers.trim();
        store.trim();
        loops.trim();
        hooks.trim();
        destroyer.trim();
        contexts.root.trim();
    }

    /** Whether the entities of a table may gain and lose a component with nobody to notify or ask. */
    boolean isUnnoticed(Table table, Component component) {
        return OpenFastPaths.ENABLED
                && !table.partition.local
                && !guard.isRaised()
                && !component.hooked
                && !watchers.concern(component);
    }

    private void requireGuardedWrite(long entity, Component component, int leaf) {
        if (guard.isRestoring()) {
            throw guard.refusal("the " + component + " of " + Ids.name(entity) + " cannot be written");
        }
        contexts.current().checker.checkWrite(entity, component, leaf);
    }

    private boolean isInUse() {
        return loops.isRunning() || hooks.isHeld();
    }

    static void write(Component component, long place, Object value) {
        if (!component.marker) {
            component.codec.write(component.block(PackedPlaces.table(place)), PackedPlaces.row(place), value);
        }
    }

    private void send(long entity, long place, Component component, Table before, Table after) {
        Table table = store.tableAt(place);
        int row = PackedPlaces.row(place);
        watchers.moving(table, row, component, before, after);
        table.pending.send(row, after.id);
        table.pending.someStay |= after == table;
        store.notePendingEdits(table);
        table.slots.unsettle(entity, place);
        store.noteTransit(component);
        if (before == table.home && isUnnoticed(table, component)) {
            store.openPaths.openEditPath(table, component, after);
        }
    }

    private void catchUp() {
        loops.catchUp();
    }
}
