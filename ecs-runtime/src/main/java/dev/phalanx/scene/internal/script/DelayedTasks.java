package dev.phalanx.scene.internal.script;

import java.util.Comparator;
import java.util.Objects;
import java.util.TreeSet;

/** The delayed tasks, on a clock of their own that only UPDATE passes move and no restore rewinds. */
public final class DelayedTasks {
    /** The share of a delay that may be missing: in floats, three times 0.1 is less than 0.3. */
    private static final double TOLERANCE = 2e-7;

    private static final Comparator<Entry> SOONEST_FIRST =
            Comparator.comparingDouble(Entry::due).thenComparingLong(Entry::serial);

    public record Entry(double due, long serial, Runnable task) {}

    private final TreeSet<Entry> waiting = new TreeSet<>(SOONEST_FIRST);

    private double now;
    private long serial;

    public Entry add(float seconds, Runnable task) {
        if (!(seconds >= 0)) {
            throw new IllegalArgumentException("the delay is " + seconds + ", but must be zero or more seconds");
        }
        Objects.requireNonNull(task, "the task is null");
        Entry call = new Entry(now + seconds * (1 - TOLERANCE), serial++, task);
        waiting.add(call);
        return call;
    }

    public boolean cancel(Entry call) {
        return waiting.remove(call);
    }

    public void clear() {
        waiting.clear();
    }

    public void advance(float delta) {
        now += delta;
    }

    /** What the tasks schedule waits for the next pass. If one throws, so do the others that are due. */
    public void runDue() {
        // A new task sorts after all that are due: its time is no earlier, and its serial is higher.
        long firstNew = serial;
        while (!waiting.isEmpty() && waiting.first().due <= now && waiting.first().serial < firstNew) {
            Objects.requireNonNull(waiting.pollFirst()).task.run();
        }
    }
}
