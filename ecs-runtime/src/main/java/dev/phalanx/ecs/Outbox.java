package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.schedule.EventSender;
import java.util.Objects;

/**
 * Sends events of one type to every {@link Inbox} that takes them. It may be used in parallel work.
 *
 * @param <T> the event type
 */
public final class Outbox<T> {
    private final EventSender sender;
    private final Class<T> type;

    Outbox(EventSender sender, Class<T> type) {
        this.sender = sender;
        this.type = Objects.requireNonNull(type, "the event type is null");
    }

    /** Sends the event itself, and no copy. A placeholder in an {@link EntityId} field arrives as the real id. */
    public void send(T event) {
        sender.send(type.cast(event));
    }
}
