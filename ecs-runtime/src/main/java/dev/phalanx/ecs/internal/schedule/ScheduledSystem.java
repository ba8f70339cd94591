package dev.phalanx.ecs.internal.schedule;

import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.SystemHandle;
import dev.phalanx.ecs.internal.change.EventQueue;
import dev.phalanx.ecs.internal.change.WatchLog;
import dev.phalanx.ecs.internal.context.DeclaredAccess;
import dev.phalanx.ecs.internal.context.ExecutionContext;
import dev.phalanx.internal.Failures;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A system in its world: when it is due, what it has yet to read, and how its runs begin and end. */
public final class ScheduledSystem {
    /** What a system has asked its context for. */
    public record Parts(Phase phase, DeclaredAccess access, List<WatchLog> watches, List<EventQueue> inboxes) {}

    public record Times(long runs, long lastNanos, long totalNanos) {}

    /** Makes the public objects, whose constructors are hidden from users. */
    public interface PublicObjects {
        SystemHandle handleOf(ScheduledSystem system);

        RuntimeException failure(String system, String deed, @Nullable Throwable cause);

        /** Closes the system's watches and inboxes. */
        void close();
    }

    public final String name;

    /** The name that it would have if it had been given none. */
    public final String nameByClass;

    public final Phase phase;
    public final List<WatchLog> watches;
    public final List<EventQueue> inboxes;
    public final ExecutionContext context;
    final SystemHandle handle;

    /** The systems that must run before it, in the order that they were added. */
    final Set<ScheduledSystem> predecessors = new TreeSet<>((a, b) -> Integer.compare(a.serial, b.serial));

    private final int serial;
    private final SystemOrder order;
    private final EntitySystem system;
    private final PublicObjects api;

    // Each member is a class of systems or another of these.
    private final List<Object> earlier = new ArrayList<>();
    private final List<Object> later = new ArrayList<>();

    private @Nullable Interval interval;
    private @Nullable BooleanSupplier condition;
    private boolean enabled = true;
    private boolean removed;
    private boolean running;
    private boolean shown;
    private float runDelta;
    private long timedRuns;
    private long lastNanos;
    private long totalNanos;

    public ScheduledSystem(
            SystemOrder order,
            EntitySystem system,
            @Nullable String givenName,
            String nameByClass,
            Parts parts,
            PublicObjects api) {
        this.order = order;
        this.system = system;
        this.nameByClass = nameByClass;
        this.api = api;
        name = Objects.requireNonNullElse(givenName, nameByClass);
        serial = order.nextSerial();
        phase = parts.phase();
        watches = parts.watches();
        inboxes = parts.inboxes();
        context = new ExecutionContext(order.contexts, parts.access(), name);
        setEnabled(true);
        handle = api.handleOf(this);
    }

    /** Makes it run before or after another system, or all of a class. A cycle throws, and changes nothing. */
    public void constrain(boolean before, Object other) {
        List<Object> others = before ? later : earlier;
        others.add(other);
        try {
            order.relink(this);
        } catch (IllegalArgumentException cycle) {
            others.remove(others.size() - 1);
            order.relink(this);
            throw cycle;
        }
    }

    public @Nullable Interval interval() {
        return interval;
    }

    public void setPeriod(float seconds) {
        interval = new Interval(Clock.requireDuration("the period of " + name, seconds));
    }

    public void addCondition(BooleanSupplier test) {
        BooleanSupplier first = condition;
        condition = first == null ? test : () -> first.getAsBoolean() && test.getAsBoolean();
        order.regroup();
    }

    public void setEnabled(boolean enabled) {
        this.enabled = enabled;
        inboxes.forEach(inbox -> inbox.setReader(name, enabled));
    }

    public boolean isEnabled() {
        return enabled && !removed;
    }

    /** A system that is running is closed when that run ends. */
    public void remove() {
        if (!removed) {
            removed = true;
            order.remove(this);
            if (!running) {
                close();
            }
        }
    }

    public Times times() {
        return new Times(timedRuns, lastNanos, totalNanos);
    }

    /** Whether a snapshot has anything to keep for it. */
    public boolean hasState() {
        return interval != null || !watches.isEmpty() || !inboxes.isEmpty();
    }

    public boolean hasUnreadEvents() {
        for (int i = 0; i < inboxes.size(); i++) {
            if (!inboxes.get(i).waiting().isEmpty()) {
                return true;
            }
        }
        return false;
    }

    @Override
    public String toString() {
        return name;
    }

    boolean isRemoved() {
        return removed;
    }

    boolean hasCondition() {
        return condition != null;
    }

    boolean precedes(ScheduledSystem other) {
        return other.isAmong(later) || isAmong(other.earlier);
    }

    /** Comes when another system has been removed. */
    void forget(ScheduledSystem other) {
        predecessors.remove(other);
        earlier.removeIf(other::equals);
        later.removeIf(other::equals);
    }

    /** Lets time pass, and begins a run if one is due. */
    boolean beginRun(float delta) {
        if (!isEnabled() || (interval != null && !interval.advance(delta))) {
            return false;
        }
        runDelta = interval == null ? delta : interval.take();
        try {
            running = (condition == null || condition.getAsBoolean()) && !removed;
        } catch (RuntimeException e) {
            throw api.failure(name, "in its runIf test", e);
        }
        return running;
    }

    /** Shows the system what has happened since its last run. If a value test throws, that is kept for the next. */
    void show() {
        for (int i = 0; i < watches.size(); i++) {
            if (!watches.get(i).isClosed()) {
                watches.get(i).catchUp();
            }
        }
        for (int i = 0; i < inboxes.size(); i++) {
            inboxes.get(i).show();
        }
        shown = true;
    }

    void update(boolean timed) {
        if (!timed) {
            system.update(runDelta);
            return;
        }
        long start = System.nanoTime();
        try {
            system.update(runDelta);
        } finally {
            lastNanos = System.nanoTime() - start;
            totalNanos += lastNanos;
            timedRuns++;
        }
    }

    /** Returns the first failure so far, with this system's own under its name. */
    @Nullable
    Throwable endRun(@Nullable Throwable earlierFailure, @Nullable Throwable own) {
        for (int i = 0; shown && i < watches.size(); i++) {
            watches.get(i).clear();
        }
        for (int i = 0; shown && i < inboxes.size(); i++) {
            inboxes.get(i).shown().clear();
        }
        shown = false;
        running = false;
        Throwable failure = own == null ? earlierFailure : Failures.add(earlierFailure, named(own));
        return removed ? Failures.attempt(failure, this::close) : failure;
    }

    private boolean isAmong(List<Object> classesAndSystems) {
        for (Object member : classesAndSystems) {
            if (member instanceof Class<?> type ? type.isInstance(system) : equals(member)) {
                return true;
            }
        }
        return false;
    }

    /** An error keeps its class, so that a failed assertion or a lack of memory is not taken for less. */
    private Throwable named(Throwable thrown) {
        if (thrown instanceof Error) {
            Failures.add(thrown, api.failure(name, "in " + phase, null));
            return thrown;
        }
        return api.failure(name, "in " + phase, thrown);
    }

    private void close() {
        try {
            if (system instanceof AutoCloseable closeable) {
                closeable.close();
            }
        } catch (Exception e) {
            throw api.failure(name, "to close", e);
        } finally {
            api.close();
        }
    }
}
