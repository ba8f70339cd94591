package dev.phalanx.scene;

import dev.phalanx.internal.ClassNames;
import dev.phalanx.internal.Failures;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One behaviour's wish for one type of message. */
final class Subscription {
    final Life life;
    final Class<?> type;
    final Receiver receiver;

    /** Its place among all of the scene's subscriptions. */
    long serial;

    boolean cancelled;

    Subscription(Life life, Class<?> type, Receiver receiver) {
        this.life = life;
        this.type = type;
        this.receiver = receiver;
    }

    @SuppressWarnings("unchecked") // the payload is of the type that the handler was given for
    void deliver(Message<?> message) {
        life.calls++;
        try {
            if (receiver.handler == null) {
                life.behaviour.onMessage(message);
            } else {
                ((Consumer<Message<?>>) receiver.handler).accept(message);
            }
        } catch (Throwable e) {
            throw Failures.unchecked(life.named(
                    "its handler of " + ClassNames.of(message.payload().getClass()), e));
        } finally {
            life.calls--;
        }
    }

    /** A handler, or {@code onMessage}. It gets a message once, however many of its subscriptions match. */
    static final class Receiver {
        final @Nullable Consumer<?> handler;

        /** Whether it has had more than one subscription. */
        boolean shared;

        Receiver(@Nullable Consumer<?> handler) {
            this.handler = handler;
        }
    }
}
