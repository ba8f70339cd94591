package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.change.Watchers;
import dev.phalanx.ecs.internal.query.AccessChecks;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Ids;
import dev.phalanx.ecs.internal.store.Places;
import dev.phalanx.ecs.internal.store.Staging;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.ecs.internal.value.ValueTypes;

/**
 * The one way by which a world's structure changes. Each edit checks first, tells the watches while the old state is
 * readable, applies, and then runs listeners and hooks. This class gives and takes components; its fields do the rest.
 */
public final class Editor {
    public final Store store;
    public final Works works;
    public final Guard guard;
    public final Watchers watchers;
    public final Loops loops;
    public final Hooks hooks;
    public final Listeners listeners;
    public final BitEditor bits;
    public final TreeEditor tree;
    public final Destroyer destroyer;
    public final BulkEditor bulk;
    public final HookedSwaps swaps;
    public final Placeholders placeholders;

    public Editor(ValueTypes values, boolean concurrent) {
        store = new Store(values);
        works = new Works(store, concurrent, this::isInUse);
        guard = new Guard(store, works, this::catchUp);
        watchers = new Watchers(store, works.root.plans);
        loops = new Loops(store, works, guard, watchers.marks);
        hooks = new Hooks(store, guard, works);
        listeners = new Listeners(store, guard, hooks);
        bits = new BitEditor(this);
        tree = new TreeEditor(this);
        destroyer = new Destroyer(this);
        bulk = new BulkEditor(this);
        swaps = new HookedSwaps(this);
        placeholders = new Placeholders(store);
    }

    /** Adds or replaces. */
    public void set(long entity, Component component, Object value) {
        if (component.marker && store.findValue(entity, component) == Places.NOWHERE) {
            bits.setMarker(entity, component, true);
        } else if (component.swapsAreHooked && store.findValue(entity, component) != Places.NOWHERE) {
            swaps.replace(entity, component, value);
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
        works.requireOwnThread();
        long present = store.findValue(entity, component);
        if (present != Places.NOWHERE) {
            requireWrite(entity, component, AccessChecks.ALL_LEAVES);
            return present;
        }
        long place = guard.placeToEdit(entity, "be given a ", component);
        Table table = store.tableAt(place);
        int row = Places.row(place);
        // Meets the limit on tables.
        store.tables.toggling(store.logicalTable(table, row), component);
        return table.has(component) ? place : Places.of(0, Staging.TABLE, component.staging.rowFor(table, row));
    }

    public void endSet(long entity, Component component) {
        long place = store.place(entity);
        Table table = store.tableAt(place);
        Table before = store.logicalTable(table, Places.row(place));
        if (component.marker || before.has(component)) {
            written(entity, component);
            return;
        }
        if (!table.has(component)) {
            component.staging.keep(table, Places.row(place));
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
        int row = Places.row(place);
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
        watchers.touched(store.tableAt(place), Places.row(place));
    }

    /** Comes before a value is written by id, and after {@link Works#requireOwnThread}. */
    public void requireWrite(long entity, Component component, int leaf) {
        if (guard.isRaised()) {
            requireGuardedWrite(entity, component, leaf);
        }
    }

    /** Comes before a value is read by id. */
    public void requireRead(long entity, Component component, int leaf) {
        if (store.isContested(component)) {
            works.current().checker.checkRead(entity, component, leaf);
        }
    }

    /** Comes before a mapper is handed out that declares nothing. */
    public void requireRead(Component component) {
        if (store.isContested(component)) {
            works.current().checker.requireDeclaredRead(component);
        }
    }

    /** Comes after a value was written by id. */
    public void written(long entity, Component component) {
        if (component.markNumber() == 0) {
            return;
        }
        if (works.isConcurrent() && guard.isParallel()) {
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
        works.root.trim();
    }

    /** Whether the entities of a table may gain and lose a component with nobody to tell or ask. */
    boolean isUnnoticed(Table table, Component component) {
        return !table.realm.local && !guard.isRaised() && !component.hooked && !watchers.concern(component);
    }

    private void requireGuardedWrite(long entity, Component component, int leaf) {
        if (guard.isRestoring()) {
            throw guard.refusal("the " + component + " of " + Ids.name(entity) + " cannot be written");
        }
        works.current().checker.checkWrite(entity, component, leaf);
    }

    private boolean isInUse() {
        return loops.isRunning() || hooks.isHeld();
    }

    static void write(Component component, long place, Object value) {
        if (!component.marker) {
            component.codec.write(component.block(Places.table(place)), Places.row(place), value);
        }
    }

    private void send(long entity, long place, Component component, Table before, Table after) {
        Table table = store.tableAt(place);
        int row = Places.row(place);
        watchers.moving(table, row, component, before, after);
        table.pending.send(row, after.id);
        table.pending.someStay |= after == table;
        store.disturb(table);
        table.slots.unsettle(entity, place);
        store.noteTransit(component);
        if (before == table.home && isUnnoticed(table, component)) {
            store.shortcuts.openLane(table, component, after);
        }
    }

    private void catchUp() {
        loops.catchUp();
    }
}
