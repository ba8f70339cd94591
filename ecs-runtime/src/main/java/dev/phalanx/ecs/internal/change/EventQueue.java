package dev.phalanx.ecs.internal.change;

import dev.phalanx.internal.ClassNames;
import java.util.ArrayList;
import java.util.List;

/** The events for one reader. Those that it is shown hold still while new ones wait. */
public final class EventQueue {
    /** How many events may wait for a system that is not reading them. */
    private static final int LIMIT = 1 << 18;

    /** After so many frames and steps without a run, a system counts as not reading. */
    private static final int MOST_IDLE_TICKS = 1000;

    public final Class<?> type;
    public final boolean confirmedOnly;

    /** Whether a fixed step reads it. */
    final boolean simulated;

    private String reader = "";
    private boolean disabled;

    private final EventRouter events;
    private long shownAt;
    private ArrayList<Object> shown = new ArrayList<>();
    private ArrayList<Object> waiting = new ArrayList<>();

    EventQueue(EventRouter events, Class<?> type, boolean confirmedOnly, boolean simulated) {
        this.events = events;
        shownAt = events.ticks;
        this.type = type;
        this.simulated = simulated;
        this.confirmedOnly = confirmedOnly;
    }

    /** Notes its system's name, and whether that is switched off. */
    public void setReader(String name, boolean enabled) {
        reader = name;
        disabled = !enabled;
    }

    public String reader() {
        return reader;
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
        shownAt = events.ticks;
    }

    void requireRoom(Object event) {
        if (waiting.size() >= LIMIT && (disabled || events.ticks - shownAt > MOST_IDLE_TICKS)) {
            String why = disabled ? " is disabled" : " has not run for over " + MOST_IDLE_TICKS + " frames and steps";
            throw new IllegalStateException(
                    "cannot send a " + ClassNames.of(event.getClass()) + ": system " + reader + why + ", and " + LIMIT
                            + " events are the most that may wait for it; let it run and ignore them, or remove it");
        }
    }

    void add(Object event) {
        waiting.add(event);
    }

    void trim() {
        shown.trimToSize();
        waiting.trimToSize();
    }
}
