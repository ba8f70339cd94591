package dev.phalanx.scene.internal.message;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Extensions;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.World;
import dev.phalanx.internal.ClassNames;
import dev.phalanx.internal.TypeDispatcher;
import dev.phalanx.internal.TypeDispatcher.Topic;
import dev.phalanx.scene.Behaviour;
import dev.phalanx.scene.GameObject;
import dev.phalanx.scene.Message;
import dev.phalanx.scene.SceneRestored;
import dev.phalanx.scene.internal.graph.BehaviourState;
import dev.phalanx.scene.internal.graph.SceneGraph;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Carries messages to subscribers and inboxes, and the world's events to subscribers. */
public final class MessageBus {
    static final int NESTING_LIMIT = 64;

    private final SceneGraph graph;
    private final MessageFactory newMessage;
    private final World world;
    private final Extensions extensions;
    private final TypeDispatcher<MessageSubscription> dispatcher = new TypeDispatcher<>();

    /** The subscriptions to {@code Object.class}, which come last and ignore {@link Message#expire}. */
    private final Topic<MessageSubscription> everything = new Topic<>();

    /** Deliveries are numbered from 1. */
    private long lastDelivery;

    private final Deque<Event> events = new ArrayDeque<>();

    /** The types of the deliveries that are under way. */
    private final List<Class<?>> nested = new ArrayList<>();

    private long lastSerial;

    /** The payload that is on its way to the inboxes, which must not come back as an event. */
    private @Nullable Object outgoing;

    /** Set from a send that was nested too deeply until the outermost delivery has ended. */
    private boolean overrun;

    private record Event(Object payload, long lastSerial, boolean byStep) {}

    /** The constructor of messages, which is hidden from users. */
    public interface MessageFactory {
        <T> Message<T> of(T payload, @Nullable Behaviour sender, @Nullable GameObject source);
    }

    public MessageBus(World world, SceneGraph graph, MessageFactory newMessage) {
        this.world = world;
        this.graph = graph;
        this.newMessage = newMessage;
        extensions = world.extensions();
    }

    /** Stands for the subscriptions so far. */
    long lastSerial() {
        return lastSerial;
    }

    /** Returns whether it is the only one for its type. */
    public boolean add(MessageSubscription subscription) {
        subscription.serial = ++lastSerial;
        return topicOf(subscription.type).add(subscription);
    }

    /** Returns whether it was the last one for its type. */
    public boolean remove(MessageSubscription subscription) {
        return topicOf(subscription.type).remove(subscription);
    }

    /** The message is made here, so that the JIT knows its fields in the loop over subscribers. */
    public <T> Message<T> send(
            T payload, @Nullable Behaviour sender, @Nullable GameObject source, @Nullable Aspect aspect) {
        Message<T> message = newMessage.of(payload, sender, source);
        Query audience = aspect == null ? null : world.query(aspect);
        long audienceEnd = lastSerial;
        requireNestingRoom(message.payload().getClass());
        sendToInboxes(message);
        deliver(message, audience, audienceEnd);
        return message;
    }

    /** Sends one of the scene's own messages, to the subscriptions up to a serial. */
    void sendBuiltIn(Object payload, GameObject source, long audienceEnd) {
        Message<?> message = newMessage.of(payload, null, source);
        sendToInboxes(message);
        // Otherwise a handler that causes two messages would take 2^64 steps to unwind.
        if (!overrun) {
            deliver(message, null, audienceEnd);
        }
    }

    private void sendToInboxes(Message<?> message) {
        Object outer = outgoing;
        GameObject source = message.source();
        outgoing = message.payload();
        try {
            if (source != null && Entity.isLocal(source.id())) {
                extensions.events().sendLocal(message.payload());
            } else if (message.payload() instanceof SceneRestored) {
                extensions.events().sendUnrepeatable(message.payload());
            } else {
                world.send(message.payload());
            }
        } finally {
            outgoing = outer;
        }
    }

    /** Reaches the subscriptions up to a serial. Behaviours are not rewound, so in a replay they get nothing. */
    private void deliver(Message<?> message, @Nullable Query audience, long end) {
        Class<?> type = message.payload().getClass();
        List<Topic<MessageSubscription>> route = dispatcher.routeOf(type);
        if ((route.isEmpty() && everything.live == 0) || world.time().isReplay()) {
            return;
        }
        requireNestingRoom(type);
        nested.add(type);
        try {
            // One that can reach no handler twice needs no number.
            long delivery = route.size() + (everything.live > 0 ? 1 : 0) > 1 ? ++lastDelivery : 0;
            if (route.size() == 1) {
                visit(route.get(0).subscriptions, 0, message, audience, end, delivery);
            } else if (!route.isEmpty()) {
                visitInTurns(route, message, audience, end, delivery);
            }
            if (everything.live > 0) {
                visit(everything.subscriptions, 0, message, audience, end, delivery);
            }
        } finally {
            nested.remove(nested.size() - 1);
            overrun &= !nested.isEmpty();
        }
    }

    /**
     * Keeps an event of the world for the next pass, if anyone has subscribed. A replayed step has sent its own before.
     */
    @SuppressWarnings("ReferenceEquality") // an equal event may be another's
    public void tap(Object event) {
        if (event == outgoing) {
            outgoing = null;
        } else if (!world.time().isReplay() && hasSubscriber(event.getClass())) {
            events.add(new Event(event, lastSerial, extensions.hidesLocals()));
        }
    }

    /** What the handlers send to the world waits for the next pass. */
    public void deliverEvents() {
        for (int left = events.size(); left > 0; left--) {
            Event event = events.remove();
            Message<?> message = newMessage.of(event.payload(), null, null);
            graph.runAsCaused(event.byStep(), () -> deliver(message, null, event.lastSerial()));
        }
    }

    /** Visits several topics as one, in the order subscribed: each in turn, until another has an older subscription. */
    private void visitInTurns(
            List<Topic<MessageSubscription>> route,
            Message<?> message,
            @Nullable Query audience,
            long end,
            long delivery) {
        List<List<MessageSubscription>> lists = new ArrayList<>(route.size());
        for (int i = 0; i < route.size(); i++) {
            lists.add(route.get(i).subscriptions);
        }
        int[] next = new int[lists.size()];
        while (!message.isExpired()) {
            int turn = -1;
            long oldest = end + 1;
            long second = end + 1;
            for (int i = 0; i < next.length; i++) {
                long serial = next[i] < lists.get(i).size() ? lists.get(i).get(next[i]).serial : Long.MAX_VALUE;
                second = Math.min(second, Math.max(serial, oldest));
                if (serial < oldest) {
                    oldest = serial;
                    turn = i;
                }
            }
            if (turn < 0) {
                return;
            }
            next[turn] = visit(lists.get(turn), next[turn], message, audience, second - 1, delivery);
        }
    }

    /** Returns the index that it has stopped at. */
    private int visit(
            List<MessageSubscription> due,
            int from,
            Message<?> message,
            @Nullable Query audience,
            long end,
            long delivery) {
        // A restore's hooks and other listeners run before the behaviours of the owners that are gone have ended.
        boolean restoring = graph.isStale();
        int size = due.size();
        for (int i = from; i < size; i++) {
            MessageSubscription subscription = due.get(i);
            if (subscription.serial > end || (message.isExpired() && subscription.type != Object.class)) {
                return i;
            }
            BehaviourState state = subscription.state;
            if (!subscription.cancelled
                    && state.awake
                    && state.behaviour != message.sender()
                    && (!restoring || graph.follower.follows(state.node().entity))
                    && (audience == null || extensions.matches(state.node().entity, audience))
                    && (delivery == 0
                            || !subscription.receiver.shared
                            || subscription.receiver.reach(nested.size() - 1, delivery))) {
                state.receive(message, subscription.handler);
            }
        }
        return size;
    }

    public boolean hasSubscriber(Class<?> type) {
        return dispatcher.hasSubscriber(type) || everything.live > 0;
    }

    private Topic<MessageSubscription> topicOf(Class<?> type) {
        return type == Object.class ? everything : dispatcher.topicOf(type);
    }

    private void requireNestingRoom(Class<?> type) {
        if (nested.size() < NESTING_LIMIT) {
            return;
        }
        overrun = true;
        List<Class<?>> chain = new ArrayList<>(nested);
        chain.add(type);
        List<Class<?>> cycle = chain.stream()
                .filter(sent -> Collections.frequency(chain, sent) > 1)
                .toList();
        throw endless(NESTING_LIMIT + " sends are nested, of ", (cycle.isEmpty() ? chain : cycle).stream());
    }

    static IllegalStateException endless(String evidence, Stream<Class<?>> types) {
        return new IllegalStateException("messages keep causing each other: " + evidence
                + types.distinct().map(ClassNames::of).collect(Collectors.joining(", "))
                + "; give the chain an end, or break it with callWithDelay");
    }
}
