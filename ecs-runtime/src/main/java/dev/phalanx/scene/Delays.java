package dev.phalanx.scene;

import java.util.Comparator;
import java.util.Objects;
import java.util.TreeSet;

/** The delayed tasks, on a clock of their own that only UPDATE passes move and no restore rewinds. */
final class Delays {
    /** The share of a delay that may be missing: in floats, three times 0.1 is less than 0.3. */
    private static final double TOLERANCE = 2e-7;

    private static final Comparator<DelayedCall> SOONEST_FIRST =
            Comparator.<DelayedCall>comparingDouble(call -> call.due).thenComparingLong(call -> call.serial);

    private final Scene scene;
    private final TreeSet<DelayedCall> waiting = new TreeSet<>(SOONEST_FIRST);

    /** What the running tasks have scheduled. */
    private final TreeSet<DelayedCall> later = new TreeSet<>(SOONEST_FIRST);

    private double now;
    private long serial;
    private boolean running;

    Delays(Scene scene) {
        this.scene = scene;
    }

    DelayedCall add(float seconds, Runnable task) {
        if (!(seconds >= 0)) {
            throw new IllegalArgumentException("the delay is " + seconds + ", but must be zero or more seconds");
        }
        Objects.requireNonNull(task, "the task is null");
        DelayedCall call = new DelayedCall(scene, now + seconds * (1 - TOLERANCE), serial++, task);
        (running ? later : waiting).add(call);
        return call;
    }

    boolean cancel(DelayedCall call) {
        return waiting.remove(call) || later.remove(call);
    }

    void clear() {
        waiting.clear();
        later.clear();
    }

    void advance(float delta) {
        now += delta;
    }

    /** If a task throws, the others that are due wait for the next pass. */
    void runDue() {
        running = true;
        try {
            while (!waiting.isEmpty() && waiting.first().due <= now) {
                Objects.requireNonNull(waiting.pollFirst()).task.run();
            }
        } finally {
            running = false;
            while (!later.isEmpty()) {
                waiting.add(later.pollFirst());
            }
        }
    }
}
