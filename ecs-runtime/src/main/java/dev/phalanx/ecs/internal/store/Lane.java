package dev.phalanx.ecs.internal.store;

/**
 * Lets the settled entities of one table gain or lose one component with no further checks. The general path opens a
 * lane once it has made the same edit and found that nothing is watching. {@link Shortcuts} closes it.
 */
public final class Lane {
    /** Rows below this may gain the component. */
    private int addLimit;

    private int removeLimit;

    private final Table table;
    private final Component component;
    private final Pending pending;
    private final Staging staging;
    private final Slots slots;
    private int destination;
    private BitColumn marks = new BitColumn();

    Lane(Table table, Component component) {
        this.table = table;
        this.component = component;
        pending = table.pending;
        staging = component.staging;
        slots = table.slots;
    }

    /** If so, the caller writes the value to the staging block's {@link Staging#nextRow} and calls {@link #add}. */
    public boolean canAdd(long place) {
        return Places.row(place) < addLimit && staging.hasRoom();
    }

    public void add(long entity, long place) {
        staging.claim(table.id, Places.row(place));
        send(entity, place);
    }

    /** For a marker, this also tells whether it can be added. */
    public boolean canRemove(long place) {
        return Places.row(place) < removeLimit;
    }

    public void send(long entity, long place) {
        pending.sendReserved(Places.row(place), destination);
        slots.unsettle(entity, place);
    }

    /** Sets or clears a marker, and tells whether that changed it. */
    public boolean mark(long place, boolean present) {
        return present ? marks.addReserved(Places.row(place)) : marks.removeReserved(Places.row(place));
    }

    boolean isOpen() {
        return addLimit + removeLimit > 0;
    }

    void open(Table target) {
        int rows = table.entities.length;
        destination = target.id;
        if (component.marker) {
            marks = table.bits.column(component.bit);
            marks.reserve(rows);
        } else {
            pending.reserve(rows);
        }
        if (component.marker || table.has(component)) {
            removeLimit = rows;
        } else {
            staging.reserve(table.id, rows);
            addLimit = rows;
        }
    }

    void close() {
        addLimit = 0;
        removeLimit = 0;
    }
}
