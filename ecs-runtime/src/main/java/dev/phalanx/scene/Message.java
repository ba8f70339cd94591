package dev.phalanx.scene;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Shared;
import dev.phalanx.ecs.Transient;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One send, as its receivers and its sender see it.
 *
 * @param <T> the type of the payload
 */
@Transient
@Shared
public final class Message<T> {
    private final T payload;
    private final @Nullable Behaviour sender;
    private final @Nullable GameObject source;
    private List<Object> responses = List.of();
    private boolean expired;

    Message(T payload, @Nullable Behaviour sender, @Nullable GameObject source) {
        this.payload = payload;
        this.sender = sender;
        this.source = source;
    }

    /** What was sent. */
    public T payload() {
        return payload;
    }

    /** The behaviour that sent it, or null if the scene or the world did. */
    public @Nullable Behaviour sender() {
        return sender;
    }

    /** The sender's owner, or the object of a built-in message; otherwise null. */
    public @Nullable GameObject source() {
        return source;
    }

    /** Whether it has a source, and that matches an aspect now. */
    public boolean from(Aspect aspect) {
        Objects.requireNonNull(aspect, "the aspect is null");
        return source != null && source.matches(aspect);
    }

    /** Gives the sender an answer. */
    public void respond(Object response) {
        Objects.requireNonNull(response, "the response is null");
        if (responses.isEmpty()) {
            responses = new ArrayList<>();
        }
        responses.add(response);
    }

    /** The answers so far, in order. */
    public List<Object> responses() {
        return List.copyOf(responses);
    }

    /** Stops the delivery. Subscribers to {@code Object.class} and inboxes still get it. */
    public void expire() {
        expired = true;
    }

    /** Whether a receiver has called {@link #expire}. */
    public boolean isExpired() {
        return expired;
    }

    @Override
    public String toString() {
        return "Message[" + payload + (sender == null ? "" : " from " + sender.name()) + "]";
    }
}
