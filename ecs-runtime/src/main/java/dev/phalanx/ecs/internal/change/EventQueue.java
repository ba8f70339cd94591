package dev.phalanx.ecs.internal.change;

import java.util.ArrayList;
import java.util.List;

/** The events for one reader. Those that it is shown hold still while new ones wait. */
public final class EventQueue {
    public final Class<?> type;
    public final boolean confirmedOnly;

    /** Whether a fixed step reads it. */
    final boolean simulated;

    private ArrayList<Object> shown = new ArrayList<>();
    private ArrayList<Object> waiting = new ArrayList<>();

    EventQueue(Class<?> type, boolean confirmedOnly, boolean simulated) {
        this.type = type;
        this.simulated = simulated;
        this.confirmedOnly = confirmedOnly;
    }

    public List<Object> shown() {
        return shown;
    }

    /** The live list of those that have not been shown. */
    public List<Object> waiting() {
        return waiting;
    }

    /** Shows what has arrived. The last lot must have been cleared. */
    public void show() {
        ArrayList<Object> empty = shown;
        shown = waiting;
        waiting = empty;
    }

    void add(Object event) {
        waiting.add(event);
    }

    void trim() {
        shown.trimToSize();
        waiting.trimToSize();
    }
}
