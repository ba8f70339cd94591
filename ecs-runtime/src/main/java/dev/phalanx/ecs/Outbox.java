package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.change.Events;
import dev.phalanx.ecs.internal.edit.Call;
import dev.phalanx.ecs.internal.edit.Works;
import java.util.Objects;

/**
 * Sends events of one type to every {@link Inbox} that takes them. It may be used in parallel work.
 *
 * @param <T> the event type
 */
public final class Outbox<T> {
    private final Works works;
    private final Call deliver;
    private final Class<T> type;

    Outbox(Works works, Events events, Class<T> type) {
        this.works = works;
        this.type = Objects.requireNonNull(type, "the event type is null");
        deliver = (entity, number, event) -> events.send(event);
    }

    /** Sends the event. It is not copied, so it should be immutable. */
    public void send(T event) {
        works.runOrDefer(deliver, 0, 0, type.cast(Objects.requireNonNull(event, "the event is null")));
    }
}
