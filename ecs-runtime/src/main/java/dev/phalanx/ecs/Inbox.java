package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.change.EventQueue;
import java.util.List;
import java.util.function.Consumer;

/**
 * The events of one type, subtypes included, that were sent since its system last ran. It does not change while the
 * system runs, and is emptied afterwards. A system that is skipped misses nothing.
 *
 * <p>At most 262,144 events wait for a system that is disabled, or has not run for 1,000 frames and steps. Sending one
 * more throws {@link IllegalStateException}.
 *
 * @param <T> the event type
 */
public final class Inbox<T> {
    final EventQueue queue;

    private final Class<T> type;

    Inbox(EventQueue queue, Class<T> type) {
        this.queue = queue;
        this.type = type;
    }

    /** The number of events. */
    public int size() {
        return queue.shown().size();
    }

    /** Whether there is no event. */
    public boolean isEmpty() {
        return queue.shown().isEmpty();
    }

    /** Visits the events in the order that they were sent. */
    public void forEach(Consumer<? super T> action) {
        List<Object> events = queue.shown();
        for (int i = 0; i < events.size(); i++) {
            action.accept(type.cast(events.get(i)));
        }
    }
}
