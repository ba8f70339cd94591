package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.edit.Work;
import dev.phalanx.ecs.internal.schedule.Clock;
import dev.phalanx.ecs.internal.schedule.Interval;
import dev.phalanx.internal.ClassNames;
import dev.phalanx.internal.Failures;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A system's place in its world. In parallel work, {@link #setEnabled} and {@link #remove} take effect when the running
 * group of systems has ended, and the other settings are refused.
 */
public final class SystemHandle {
    private static final String NULL_TYPE = "the system type is null";

    final Work work;
    final SystemContext context;

    /** The systems that must run before it, in the order that they were added. */
    final Set<SystemHandle> predecessors = new TreeSet<>(Comparator.comparingInt(other -> other.serial));

    /** Whether its turn has begun and not ended. */
    boolean running;

    private final int serial;
    private final Editor editor;
    private final Lineup lineup;
    private final EntitySystem system;
    private final String name;

    // Each member is a class of systems or a handle.
    private final List<Object> earlier = new ArrayList<>();
    private final List<Object> later = new ArrayList<>();

    private @Nullable BooleanSupplier condition;
    private boolean enabled = true;
    private boolean removed;
    private boolean shown;
    private float turnDelta;
    private long timedRuns;
    private long lastNanos;
    private long totalNanos;

    SystemHandle(
            Editor editor,
            Lineup lineup,
            @Nullable String givenName,
            EntitySystem system,
            SystemContext context,
            int serial) {
        this.serial = serial;
        this.editor = editor;
        this.lineup = lineup;
        this.system = system;
        this.context = context;
        work = new Work(editor.works, context.access);
        context.parts.nameByClass = nameOf(system);
        name = Objects.requireNonNullElse(givenName, context.parts.nameByClass);
        work.system = name;
        context.parts.name = name;
        context.parts.inboxes.forEach(inbox -> inbox.reader = name);
    }

    static String requireName(String name) {
        if (Objects.requireNonNull(name, "the system's name is null").isBlank()) {
            throw new IllegalArgumentException("a system's name cannot be blank");
        }
        return name;
    }

    /** Runs this system before all of that type in its phase, those added later too. A cycle is refused. */
    public SystemHandle before(Class<? extends EntitySystem> type) {
        return constrain("before", later, Objects.requireNonNull(type, NULL_TYPE));
    }

    /** Runs this system before another of the same phase. A cycle is refused. */
    public SystemHandle before(SystemHandle other) {
        return constrain("before", later, requireComparable("before", other));
    }

    /** Runs this system after all of that type in its phase, those added later too. A cycle is refused. */
    public SystemHandle after(Class<? extends EntitySystem> type) {
        return constrain("after", earlier, Objects.requireNonNull(type, NULL_TYPE));
    }

    /** Runs this system after another of the same phase. A cycle is refused. */
    public SystemHandle after(SystemHandle other) {
        return constrain("after", earlier, requireComparable("after", other));
    }

    /**
     * Runs this system once in so many seconds of world time, and at most once per frame or step. Its {@code delta} is
     * the time since its last turn. The count stands still while the system is disabled.
     */
    public SystemHandle every(float seconds) {
        editor.guard.requireSerial("every");
        context.parts.interval = new Interval(Clock.requireDuration("the period of " + name(), seconds));
        return this;
    }

    /**
     * Skips each turn at which the test is false. It is asked after all earlier systems have ended. Several must all
     * hold.
     */
    public SystemHandle runIf(BooleanSupplier test) {
        editor.guard.requireSerial("runIf");
        Objects.requireNonNull(test, "the test is null");
        BooleanSupplier first = condition;
        condition = first == null ? test : () -> first.getAsBoolean() && test.getAsBoolean();
        lineup.regroup();
        return this;
    }

    /** Switches the system on or off. Its watches miss nothing while it is off, nor do its {@link Inbox inboxes}. */
    public SystemHandle setEnabled(boolean enabled) {
        editor.works.runOrDefer(() -> {
            this.enabled = enabled;
            context.parts.inboxes.forEach(inbox -> inbox.disabled = !enabled);
        });
        return this;
    }

    /** Whether the system is switched on and has not been removed. */
    public boolean isEnabled() {
        return enabled && !removed;
    }

    /** Takes the system out for good, and closes it and its watches: after its update, if that is running. */
    public void remove() {
        editor.works.runOrDefer(() -> {
            if (!removed) {
                removed = true;
                lineup.remove(this);
                if (!running) {
                    dispose();
                }
            }
        });
    }

    /** The phase that it runs in. */
    public Phase phase() {
        return context.phase;
    }

    /** The name that it was given, or else that of its class; for a lambda, of the class that it is written in. */
    public String name() {
        return name;
    }

    /** The loops over rows that it has run, and whether each is compiled. */
    public List<LoopStatus> loops() {
        return LoopStatus.of(work.loops);
    }

    /** What the system's updates have taken while its schedule was {@link Schedule#setTimed timed}. */
    public Timing timing() {
        return new Timing(timedRuns, lastNanos * 1e-9, totalNanos * 1e-9);
    }

    @Override
    public String toString() {
        return name();
    }

    boolean isRemoved() {
        return removed;
    }

    boolean hasCondition() {
        return condition != null;
    }

    boolean precedes(SystemHandle other) {
        return later.stream().anyMatch(other::is) || other.earlier.stream().anyMatch(this::is);
    }

    /** Comes when another system has been removed. */
    void forget(SystemHandle other) {
        predecessors.remove(other);
        earlier.removeIf(other::equals);
        later.removeIf(other::equals);
    }

    /** Lets time pass, and begins a turn if one is due. */
    boolean beginTurn(float delta) {
        Interval interval = context.parts.interval;
        if (!isEnabled() || (interval != null && !interval.advance(delta))) {
            return false;
        }
        turnDelta = interval == null ? delta : interval.take();
        try {
            running = (condition == null || condition.getAsBoolean()) && !removed;
        } catch (RuntimeException e) {
            throw new SystemException(name(), "in its runIf test", e);
        }
        return running;
    }

    /** Shows the system what has happened since its last turn. If a value test throws, that is kept for the next. */
    void show() {
        for (int i = 0; i < context.watches.size(); i++) {
            context.watches.get(i).beforeUpdate();
        }
        for (int i = 0; i < context.parts.inboxes.size(); i++) {
            context.parts.inboxes.get(i).show();
        }
        shown = true;
    }

    void update(boolean timed) {
        if (!timed) {
            system.update(turnDelta);
            return;
        }
        long start = System.nanoTime();
        try {
            system.update(turnDelta);
        } finally {
            lastNanos = System.nanoTime() - start;
            totalNanos += lastNanos;
            timedRuns++;
        }
    }

    /** Returns the first failure so far, with this system's own under its name. */
    @Nullable
    Throwable endTurn(@Nullable Throwable earlierFailure, @Nullable Throwable own) {
        for (int i = 0; shown && i < context.watches.size(); i++) {
            context.watches.get(i).afterUpdate();
        }
        for (int i = 0; shown && i < context.parts.inboxes.size(); i++) {
            context.parts.inboxes.get(i).shown().clear();
        }
        shown = false;
        running = false;
        Throwable failure = own == null ? earlierFailure : Failures.add(earlierFailure, named(own));
        return removed ? Failures.attempt(failure, this::dispose) : failure;
    }

    private static String nameOf(EntitySystem system) {
        Class<?> type = system.getClass();
        if (type.isHidden()) {
            return "(a lambda in " + type.getNestHost().getSimpleName() + ")";
        }
        return system instanceof EachSystem ? system.toString() : ClassNames.of(type);
    }

    private boolean is(Object classOrHandle) {
        return classOrHandle instanceof Class<?> type ? type.isInstance(system) : equals(classOrHandle);
    }

    private SystemHandle requireComparable(String call, SystemHandle other) {
        Objects.requireNonNull(other, "the other system is null");
        String obstacle = null;
        if (other.lineup != lineup) {
            obstacle = "they are in different worlds";
        } else if (other.phase() != phase()) {
            obstacle = "they are in " + phase() + " and " + other.phase() + ", and phases have a fixed order";
        } else if (equals(other)) {
            obstacle = "they are the same system";
        }
        if (obstacle != null) {
            throw new IllegalArgumentException(name + " cannot be set to run " + call + " " + other + ": " + obstacle);
        }
        return other;
    }

    private SystemHandle constrain(String call, List<Object> others, Object other) {
        editor.guard.requireSerial(call);
        others.add(other);
        try {
            lineup.relink(this);
        } catch (IllegalArgumentException cycle) {
            others.remove(others.size() - 1);
            lineup.relink(this);
            throw cycle;
        }
        return this;
    }

    /** An error keeps its class, so that a failed assertion or a lack of memory is not taken for less. */
    private Throwable named(Throwable thrown) {
        if (thrown instanceof Error) {
            Failures.add(thrown, new SystemException(name(), "in " + phase()));
            return thrown;
        }
        return new SystemException(name(), "in " + phase(), thrown);
    }

    private void dispose() {
        try {
            if (system instanceof AutoCloseable closeable) {
                closeable.close();
            }
        } catch (Exception e) {
            throw new SystemException(name(), "to close", e);
        } finally {
            context.close();
        }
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
