package dev.phalanx.scene.internal.message;

import dev.phalanx.scene.internal.graph.BehaviourState;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One behaviour's subscriptions, oldest first. A handler is known by its identity, and null is {@code onMessage}. */
@SuppressWarnings({"ReferenceEquality", "IdentityHashMapUsage"}) // see above
public final class OwnSubscriptions {
    /** So many are searched faster than they are indexed. */
    private static final int FEW = 8;

    private @Nullable MessageSubscription first;
    private @Nullable MessageSubscription last;
    private int size;

    /** Each handler's newest subscription; null while there have been only a few. */
    private @Nullable Map<@Nullable Consumer<?>, MessageSubscription> newest;

    /** The oldest, from which {@link MessageSubscription#next} leads to the others. */
    public @Nullable MessageSubscription first() {
        return first;
    }

    public @Nullable MessageSubscription find(Class<?> type, @Nullable Consumer<?> handler) {
        MessageSubscription each = newestOf(handler);
        while (each != null && each.type != type) {
            each = each.elder;
        }
        return each;
    }

    /** The handler must have no subscription to the type yet. */
    public MessageSubscription add(BehaviourState state, Class<?> type, @Nullable Consumer<?> handler) {
        MessageSubscription added = new MessageSubscription(state, type, handler, newestOf(handler));
        added.previous = last;
        if (last == null) {
            first = added;
        } else {
            last.next = added;
        }
        last = added;
        if (newest != null) {
            newest.put(handler, added);
        } else if (size == FEW) {
            newest = new IdentityHashMap<>();
            for (MessageSubscription each = first; each != null; each = each.next) {
                newest.put(each.handler, each);
            }
        }
        size++;
        return added;
    }

    public void remove(MessageSubscription leaving) {
        MessageSubscription younger = newestOf(leaving.handler);
        if (younger == leaving && newest != null) {
            newest.compute(leaving.handler, (handler, old) -> old == null ? null : old.elder);
        }
        for (; younger != null && younger != leaving; younger = younger.elder) {
            if (younger.elder == leaving) {
                younger.elder = leaving.elder;
                break;
            }
        }
        MessageSubscription next = leaving.next;
        if (leaving.previous == null) {
            first = next;
        } else {
            leaving.previous.next = next;
        }
        if (next == null) {
            last = leaving.previous;
        } else {
            next.previous = leaving.previous;
        }
        leaving.previous = null;
        leaving.next = null;
        leaving.elder = null;
        size--;
    }

    private @Nullable MessageSubscription newestOf(@Nullable Consumer<?> handler) {
        if (newest != null) {
            return newest.get(handler);
        }
        MessageSubscription each = last;
        while (each != null && each.handler != handler) {
            each = each.previous;
        }
        return each;
    }
}
