package dev.phalanx.scene.internal.script;

import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The delayed tasks, on a clock of their own that only UPDATE passes move and no restore rewinds. */
public final class DelayedTasks {
    /** The share of a delay that may be missing: in floats, three times 0.1 is less than 0.3. */
    private static final double TOLERANCE = 2e-7;

    public static final class Entry {
        private final double due;
        private final long serial;

        /** Null once it has run, or been cancelled or dropped. */
        private @Nullable Runnable task;

        private Entry(double due, long serial, Runnable task) {
            this.due = due;
            this.serial = serial;
            this.task = task;
        }
    }

    /** It keeps the cancelled until they are due or make up half of it. */
    private final Queue<Entry> waiting = new PriorityQueue<>(DelayedTasks::soonestFirst);

    private int cancelled;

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
        if (call.task == null) {
            return false;
        }
        call.task = null;
        if (++cancelled > waiting.size() / 2) {
            waiting.removeIf(entry -> entry.task == null);
            cancelled = 0;
        }
        return true;
    }

    public void clear() {
        waiting.forEach(entry -> entry.task = null);
        waiting.clear();
        cancelled = 0;
    }

    public void advance(float delta) {
        now += delta;
    }

    /** What the tasks schedule waits for the next pass. If one throws, so do the others that are due. */
    public void runDue() {
        // A new task sorts after all that are due: its time is no earlier, and its serial is higher.
        long firstNew = serial;
        while (!waiting.isEmpty() && waiting.element().due <= now && waiting.element().serial < firstNew) {
            Entry entry = waiting.remove();
            Runnable task = entry.task;
            entry.task = null;
            if (task == null) {
                cancelled--;
            } else {
                task.run();
            }
        }
    }

    private static int soonestFirst(Entry a, Entry b) {
        return a.due != b.due ? Double.compare(a.due, b.due) : Long.compare(a.serial, b.serial);
    }
}
