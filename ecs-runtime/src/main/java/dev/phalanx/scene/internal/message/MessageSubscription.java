package dev.phalanx.scene.internal.message;

import dev.phalanx.internal.TypeDispatcher;
import dev.phalanx.scene.internal.graph.BehaviourState;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One behaviour's subscription to one type of message. */
public final class MessageSubscription extends TypeDispatcher.Subscription {
    /** Null stands for {@code onMessage}. */
    public final @Nullable Consumer<?> handler;

    final BehaviourState state;

    /** Stands for all of the behaviour's subscriptions with this handler, which together get a message once. */
    final MessageSubscription receiver;

    /** Of a receiver: whether it has stood for more than one subscription. */
    boolean shared;

    /** Its place among all of the scene's subscriptions. */
    long serial;

    /** {@code sibling} is another of the behaviour's subscriptions with this handler, if it has one. */
    public MessageSubscription(
            BehaviourState state, Class<?> type, @Nullable Consumer<?> handler, @Nullable MessageSubscription sibling) {
        super(type);
        this.state = state;
        this.handler = handler;
        receiver = sibling == null ? this : sibling.receiver;
        receiver.shared = sibling != null;
    }
}
