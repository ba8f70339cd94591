package dev.phalanx.scene;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Extensions;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.World;
import dev.phalanx.internal.ClassNames;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Carries messages to subscribers and inboxes, and the world's events to subscribers. */
final class Post {
    static final int NESTING_LIMIT = 64;

    private final Scene scene;
    private final World world;
    private final Extensions extensions;
    private final Topic everything = new Topic(Object.class);
    private final Map<Class<?>, Topic> topics = new HashMap<>(Map.of(Object.class, everything));

    /** By class of payload, the topics that take it, but for {@link #everything}. */
    private final Map<Class<?>, Topic[]> routes = new HashMap<>();

    private final Deque<Event> events = new ArrayDeque<>();

    /** The types of the deliveries that are under way. */
    private final List<Class<?>> nested = new ArrayList<>();

    private long lastSerial;

    /** The payload that is on its way to the inboxes, which must not come back as an event. */
    private @Nullable Object outgoing;

    /** Set from a refused send until the outermost delivery has ended. */
    private boolean overrun;

    private record Event(Object payload, long lastSerial, boolean byStep) {}

    Post(Scene scene) {
        this.scene = scene;
        world = scene.world;
        extensions = world.extensions();
    }

    /** Stands for the subscriptions so far. */
    long lastSerial() {
        return lastSerial;
    }

    boolean isOverrun() {
        return overrun;
    }

    void add(Subscription subscription) {
        Topic topic = topics.get(subscription.type);
        if (topic == null) {
            topic = new Topic(subscription.type);
            topics.put(topic.type, topic);
            routes.clear();
        }
        subscription.serial = ++lastSerial;
        topic.add(subscription);
        if (topic.live == 1) {
            scene.notices.reviewTopic(topic);
        }
    }

    void remove(Subscription subscription) {
        Topic topic = Objects.requireNonNull(topics.get(subscription.type));
        topic.remove(subscription);
        if (topic.live == 0) {
            scene.notices.reviewTopic(topic);
        }
    }

    <T> Message<T> send(T payload, @Nullable Behaviour sender, @Nullable GameObject source, @Nullable Aspect aspect) {
        scene.requireSerial("send");
        Message<T> message = new Message<>(Objects.requireNonNull(payload, "the payload is null"), sender, source);
        Query audience = aspect == null ? null : world.query(aspect);
        long audienceEnd = lastSerial;
        requireRoom(payload.getClass());
        sendToInboxes(message);
        deliver(message, audience, audienceEnd);
        return message;
    }

    void sendToInboxes(Message<?> message) {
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
    void deliver(Message<?> message, @Nullable Query audience, long end) {
        Class<?> type = message.payload().getClass();
        Topic[] route = routeOf(type);
        if ((route.length == 0 && everything.live == 0) || world.time().isReplay()) {
            return;
        }
        requireRoom(type);
        nested.add(type);
        try {
            boolean overlapping = route.length + (everything.live > 0 ? 1 : 0) > 1;
            if (route.length > 0) {
                visit(route.length == 1 ? route[0].subscriptions : merge(route), message, audience, end, overlapping);
            }
            if (everything.live > 0) {
                visit(everything.subscriptions, message, audience, end, overlapping);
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
    void tap(Object event) {
        if (event == outgoing) {
            outgoing = null;
        } else if (!world.time().isReplay() && hasSubscriber(event.getClass())) {
            events.add(new Event(event, lastSerial, scene.isInStep()));
        }
    }

    /** What the handlers send to the world waits for the next pass. */
    void deliverEvents() {
        for (int left = events.size(); left > 0; left--) {
            Event event = events.remove();
            Message<?> message = new Message<>(event.payload(), null, null);
            scene.runAsCaused(event.byStep(), () -> deliver(message, null, event.lastSerial()));
        }
    }

    private void visit(
            List<Subscription> due, Message<?> message, @Nullable Query audience, long end, boolean overlapping) {
        // A restore's hooks and other listeners run before the behaviours of the owners that are gone have ended.
        boolean restoring = scene.edits.isBehind();
        for (int i = 0, size = due.size(); i < size; i++) {
            Subscription subscription = due.get(i);
            if (subscription.serial > end || (message.isExpired() && subscription.type != Object.class)) {
                return;
            }
            Life life = subscription.life;
            if (!subscription.cancelled
                    && life.awake
                    && life.behaviour != message.sender()
                    && (!restoring || scene.follower.follows(life.node().entity))
                    && (audience == null || extensions.matches(life.node().entity, audience))
                    && (!overlapping || !subscription.receiver.shared || message.reach(subscription.receiver))) {
                subscription.deliver(message);
            }
        }
    }

    private static List<Subscription> merge(Topic[] route) {
        List<Subscription> all = new ArrayList<>();
        for (Topic topic : route) {
            all.addAll(topic.subscriptions);
        }
        // The runs are in order already, and the sort only merges them.
        all.sort(Comparator.comparingLong(subscription -> subscription.serial));
        return all;
    }

    boolean hasSubscriber(Class<?> type) {
        for (Topic topic : routeOf(type)) {
            if (topic.live > 0) {
                return true;
            }
        }
        return everything.live > 0;
    }

    private Topic[] routeOf(Class<?> type) {
        Topic[] route = routes.get(type);
        if (route == null) {
            route = topics.values().stream()
                    .filter(topic -> topic != everything && topic.type.isAssignableFrom(type))
                    .toArray(Topic[]::new);
            routes.put(type, route);
        }
        return route;
    }

    private void requireRoom(Class<?> type) {
        if (nested.size() < NESTING_LIMIT) {
            return;
        }
        overrun = true;
        List<Class<?>> chain = new ArrayList<>(nested);
        chain.add(type);
        List<Class<?>> cycle = chain.stream()
                .filter(sent -> Collections.frequency(chain, sent) > 1)
                .toList();
        throw new IllegalStateException("messages keep causing each other: " + NESTING_LIMIT + " sends are nested, of "
                + (cycle.isEmpty() ? chain : cycle)
                        .stream().distinct().map(ClassNames::of).collect(Collectors.joining(", "))
                + "; give the chain an end, or break it with callWithDelay");
    }
}
