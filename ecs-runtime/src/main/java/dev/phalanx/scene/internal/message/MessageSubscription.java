package dev.phalanx.scene.internal.message;

import dev.phalanx.internal.TypeDispatcher;
import dev.phalanx.scene.internal.graph.BehaviourState;
import java.util.Arrays;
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

    /** Its neighbours among the behaviour's subscriptions. */
    @Nullable
    MessageSubscription previous;

    public @Nullable MessageSubscription next;

    /** The newest of the behaviour's earlier subscriptions with this handler. */
    @Nullable
    MessageSubscription elder;

    /** Of a shared receiver: by depth of nesting, the last delivery that has reached it. */
    private long @Nullable [] reachedBy;

    MessageSubscription(
            BehaviourState state, Class<?> type, @Nullable Consumer<?> handler, @Nullable MessageSubscription elder) {
        super(type);
        this.state = state;
        this.handler = handler;
        this.elder = elder;
        receiver = elder == null ? this : elder.receiver;
        receiver.shared = elder != null;
    }

    /** Returns whether this is the first time in a delivery. */
    boolean reach(int depth, long delivery) {
        if (reachedBy == null || reachedBy.length <= depth) {
            reachedBy = reachedBy == null ? new long[depth + 1] : Arrays.copyOf(reachedBy, depth + 1);
        }
        boolean first = reachedBy[depth] != delivery;
        reachedBy[depth] = delivery;
        return first;
    }
}
