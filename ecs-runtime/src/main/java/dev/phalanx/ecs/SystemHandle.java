package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.schedule.ScheduledSystem;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;

/**
 * A system's place in its world. In parallel work, {@link #setEnabled} and {@link #remove} take effect when the running
 * group of systems has ended, and the other settings throw {@link IllegalStateException}.
 */
public final class SystemHandle {
    private static final String NULL_TYPE = "the system type is null";

    private final Editor editor;
    private final ScheduledSystem system;

    SystemHandle(Editor editor, ScheduledSystem system) {
        this.editor = editor;
        this.system = system;
    }

    /** Runs this system before all of that type in its phase, those added later too. Throws on a cycle. */
    public SystemHandle before(Class<? extends EntitySystem> type) {
        return constrain(true, Objects.requireNonNull(type, NULL_TYPE));
    }

    /** Runs this system before another of the same phase. Throws on a cycle. */
    public SystemHandle before(SystemHandle other) {
        return constrain(true, requireComparable("before", other));
    }

    /** Runs this system after all of that type in its phase, those added later too. Throws on a cycle. */
    public SystemHandle after(Class<? extends EntitySystem> type) {
        return constrain(false, Objects.requireNonNull(type, NULL_TYPE));
    }

    /** Runs this system after another of the same phase. Throws on a cycle. */
    public SystemHandle after(SystemHandle other) {
        return constrain(false, requireComparable("after", other));
    }

    /**
     * Runs this system once in so many seconds of world time, and at most once per frame or step. Its {@code delta} is
     * the time since its last run. That time does not advance while the system is disabled.
     */
    public SystemHandle every(float seconds) {
        editor.guard.requireSerial("every");
        system.setPeriod(seconds);
        return this;
    }

    /**
     * Skips the system whenever the test is false. The test is called after all earlier systems have ended. If you give
     * several tests, all must be true.
     */
    public SystemHandle runIf(BooleanSupplier test) {
        editor.guard.requireSerial("runIf");
        system.addCondition(Objects.requireNonNull(test, "the test is null"));
        return this;
    }

    /** Switches the system on or off. Its watches miss nothing while it is off, nor do its {@link Inbox inboxes}. */
    public SystemHandle setEnabled(boolean enabled) {
        editor.contexts.runOrDefer(() -> system.setEnabled(enabled));
        return this;
    }

    /** Whether the system is switched on and has not been removed. */
    public boolean isEnabled() {
        return system.isEnabled();
    }

    /** Removes the system for good, and closes it and its watches. If it is running, it finishes first. */
    public void remove() {
        editor.contexts.runOrDefer(system::remove);
    }

    /** The phase that it runs in. */
    public Phase phase() {
        return system.phase;
    }

    /** The name that it was given, or else that of its class; for a lambda, of the class that it is written in. */
    public String name() {
        return system.name;
    }

    /** The loops over rows that it has run, and whether each is compiled. */
    public List<LoopStatus> loops() {
        return LoopStatus.of(system.context.loops());
    }

    /** What the system's updates have taken while its schedule was {@link Schedule#setTimed timed}. */
    public Timing timing() {
        ScheduledSystem.Times times = system.times();
        return new Timing(times.runs(), times.lastNanos() * 1e-9, times.totalNanos() * 1e-9);
    }

    @Override
    public String toString() {
        return name();
    }

    private ScheduledSystem requireComparable(String call, SystemHandle other) {
        Objects.requireNonNull(other, "the other system is null");
        String obstacle = null;
        if (other.editor != editor) {
            obstacle = "they are in different worlds";
        } else if (other.phase() != phase()) {
            obstacle = "they are in " + phase() + " and " + other.phase() + ", and phases have a fixed order";
        } else if (equals(other)) {
            obstacle = "they are the same system";
        }
        if (obstacle != null) {
            throw new IllegalArgumentException(
                    name() + " cannot be set to run " + call + " " + other + ": " + obstacle);
        }
        return other.system;
    }

    private SystemHandle constrain(boolean before, Object other) {
        editor.guard.requireSerial(before ? "before" : "after");
        system.constrain(before, other);
        return this;
    }

    /** The wall-clock time of a system's updates, in seconds. Carrying out its commands is not counted. */
    public static final class Timing {
        private final long runs;
        private final double last;
        private final double total;

        private Timing(long runs, double last, double total) {
            this.runs = runs;
            this.last = last;
            this.total = total;
        }

        /** How many were timed. */
        public long runs() {
            return runs;
        }

        /** The latest. */
        public double last() {
            return last;
        }

        /** All of them together. */
        public double total() {
            return total;
        }

        /** The average, or 0 if none was timed. */
        public double mean() {
            return runs == 0 ? 0 : total / runs;
        }

        @Override
        public String toString() {
            return "Timing[runs=" + runs + ", last=" + last + ", total=" + total + "]";
        }
    }
}
