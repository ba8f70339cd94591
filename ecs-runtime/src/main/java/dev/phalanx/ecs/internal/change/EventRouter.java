package dev.phalanx.ecs.internal.change;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Delivers each event to the queues of its class and its supertypes. */
public final class EventRouter {
    /** For {@link #setProvisionalStep}. */
    public static final long FINAL = -1;

    public final CallbackList<Consumer<Object>> taps = new CallbackList<>();

    /** Run when a queue has been opened or closed. */
    public final CallbackList<Runnable> readerTasks = new CallbackList<>();

    /** Counts the frames and the steps. */
    long ticks;

    /** The step that is running, if it may yet be replayed. */
    private long provisionalStep = FINAL;

    private boolean restoring;

    private final List<EventQueue> queues = new ArrayList<>();
    private final List<Class<?>> tappedTypes = new ArrayList<>();
    private final Map<Class<?>, EventQueue[]> byClass = new HashMap<>();
    private final Deque<Unconfirmed> unconfirmed = new ArrayDeque<>();

    private record Unconfirmed(long step, EventQueue queue, Object event) {}

    public void countTick() {
        ticks++;
    }

    public void setProvisionalStep(long step) {
        provisionalStep = step;
    }

    public boolean isInProvisionalStep() {
        return provisionalStep != FINAL;
    }

    /** What the hooks of a restore send belongs to no timeline. */
    public void setRestoring(boolean restoring) {
        this.restoring = restoring;
    }

    public EventQueue open(Class<?> type, boolean confirmedOnly, boolean simulated) {
        EventQueue queue = new EventQueue(this, type, confirmedOnly, simulated);
        queues.add(queue);
        byClass.clear();
        readerTasks.present().forEach(Runnable::run);
        return queue;
    }

    public void close(EventQueue queue) {
        queues.remove(queue);
        byClass.clear();
        unconfirmed.removeIf(held -> held.queue() == queue);
        readerTasks.present().forEach(Runnable::run);
    }

    /** Adds a reader that has no queue, and returns what takes it out again. */
    public Runnable addReader(Class<?> type) {
        tappedTypes.add(type);
        readerTasks.present().forEach(Runnable::run);
        return () -> {
            tappedTypes.remove(type);
            readerTasks.present().forEach(Runnable::run);
        };
    }

    public boolean hasReader(Class<?> type) {
        for (int i = 0; i < tappedTypes.size(); i++) {
            if (tappedTypes.get(i).isAssignableFrom(type)) {
                return true;
            }
        }
        for (int i = 0; i < queues.size(); i++) {
            if (queues.get(i).type.isAssignableFrom(type)) {
                return true;
            }
        }
        return false;
    }

    /** Of the queues of fixed steps, only those get it whose type passes the test. */
    public void send(Object event, Predicate<Class<?>> simulated) {
        putInQueues(event, simulated);
        showToTaps(event);
    }

    /** If one queue is full, none gets it. */
    public void putInQueues(Object event, Predicate<Class<?>> simulated) {
        EventQueue[] readers = queuesOf(event.getClass());
        for (EventQueue queue : readers) {
            if (takes(queue, simulated)) {
                queue.requireRoom(event);
            }
        }
        for (EventQueue queue : readers) {
            if (takes(queue, simulated)) {
                deliver(queue, event);
            }
        }
    }

    public void showToTaps(Object event) {
        List<Consumer<Object>> present = taps.present();
        for (int i = 0; i < present.size(); i++) {
            present.get(i).accept(event);
        }
    }

    /** A queue that would get an event of this class and that a rollback rewinds, or null. */
    public @Nullable EventQueue findRewoundReader(Class<?> type) {
        for (int i = 0; i < queues.size(); i++) {
            EventQueue queue = queues.get(i);
            if (queue.simulated && !queue.confirmedOnly && queue.type.isAssignableFrom(type)) {
                return queue;
            }
        }
        return null;
    }

    public boolean hasSimulatedReader(Class<?> type) {
        for (int i = 0; i < queues.size(); i++) {
            if (queues.get(i).simulated && queues.get(i).type.isAssignableFrom(type)) {
                return true;
            }
        }
        return false;
    }

    /** Reaches the queues that a local event skips. */
    public void sendToSimulated(Object event) {
        for (EventQueue queue : queuesOf(event.getClass())) {
            if (queue.simulated && !restoring) {
                queue.requireRoom(event);
                deliver(queue, event);
            }
        }
    }

    /** Delivers what the steps up to this one have sent. */
    public void confirm(long step) {
        while (!unconfirmed.isEmpty() && unconfirmed.getFirst().step() <= step) {
            Unconfirmed held = unconfirmed.removeFirst();
            held.queue().add(held.event());
        }
    }

    /** Forgets what the steps from this one on have sent. */
    public void abandon(long step) {
        while (!unconfirmed.isEmpty() && unconfirmed.getLast().step() >= step) {
            unconfirmed.removeLast();
        }
    }

    public void trim() {
        queues.forEach(EventQueue::trim);
    }

    private boolean takes(EventQueue queue, Predicate<Class<?>> simulated) {
        return queue.simulated ? !restoring && simulated.test(queue.type) : !(restoring && queue.confirmedOnly);
    }

    private void deliver(EventQueue queue, Object event) {
        if (queue.confirmedOnly && isInProvisionalStep()) {
            unconfirmed.add(new Unconfirmed(provisionalStep, queue, event));
        } else {
            queue.add(event);
        }
    }

    private EventQueue[] queuesOf(Class<?> type) {
        EventQueue[] known = byClass.get(type);
        if (known == null) {
            known = queues.stream()
                    .filter(queue -> queue.type.isAssignableFrom(type))
                    .toArray(EventQueue[]::new);
            byClass.put(type, known);
        }
        return known;
    }
}
