package dev.phalanx.widget;

import dev.phalanx.ecs.Extensions;
import dev.phalanx.ecs.Registration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Collects the world's events that widgets have subscribed to, and puts them into their queues at intake. */
final class Subscriptions {
    /** One widget's wish for one type. */
    static final class Subscription {
        private final Node<?, ?> node;
        private final Topic topic;
        private final Predicate<Object> test;

        /** The number of the last event before it. */
        private final long since;

        private boolean cancelled;

        private Subscription(Node<?, ?> node, Topic topic, Predicate<Object> test, long since) {
            this.node = node;
            this.topic = topic;
            this.test = test;
            this.since = since;
        }
    }

    /** The subscriptions to one type. It is dropped with the last of them. */
    private static final class Topic {
        final Class<?> type;

        /** The scene sends its built-in messages only while someone reads them. */
        final Registration reading;

        /** Only appended to or replaced, so a delivery can keep the one that it began with. */
        List<Subscription> subscriptions = new ArrayList<>();

        int live;

        Topic(Class<?> type, Registration reading) {
            this.type = type;
            this.reading = reading;
        }
    }

    private final Host host;
    private final Extensions extensions;
    private final Map<Class<?>, Topic> topics = new LinkedHashMap<>();

    /** By class of event, the topics that take it. */
    private final Map<Class<?>, List<Topic>> routes = new HashMap<>();

    private final Deque<Object> collected = new ArrayDeque<>();

    /** Events are numbered from 1, as they are collected. */
    private long delivered;

    private @Nullable Registration tap;

    Subscriptions(Host host) {
        this.host = host;
        extensions = host.world.extensions();
    }

    void add(Node<?, ?> node, Class<?> type, Predicate<Object> test) {
        host.requireSerial("subscribe");
        if (tap == null) {
            tap = extensions.events().tap(this::collect);
        }
        Topic topic = topics.get(type);
        if (topic == null) {
            topic = new Topic(type, extensions.events().addReader(type));
            topics.put(type, topic);
            routes.clear();
        }
        Subscription subscription = new Subscription(node, topic, test, delivered + collected.size());
        topic.subscriptions.add(subscription);
        topic.live++;
        if (node.subscriptions.isEmpty()) {
            node.subscriptions = new ArrayList<>(1);
        }
        node.subscriptions.add(subscription);
    }

    void remove(Node<?, ?> node, Class<?> type) {
        host.requireSerial("unsubscribe");
        for (int i = node.subscriptions.size() - 1; i >= 0; i--) {
            if (node.subscriptions.get(i).topic.type == type) {
                cancel(node.subscriptions.remove(i));
            }
        }
    }

    void removeAll(Node<?, ?> node) {
        node.subscriptions.forEach(this::cancel);
        node.subscriptions = List.of();
    }

    /** What the tests themselves send waits for the next intake. */
    void deliver() {
        for (int left = collected.size(); left > 0; left--) {
            Object event = collected.removeFirst();
            delivered++;
            List<Topic> route = routeOf(event.getClass());
            for (int i = 0; i < route.size(); i++) {
                List<Subscription> subscriptions = route.get(i).subscriptions;
                for (int j = 0; j < subscriptions.size(); j++) {
                    offer(subscriptions.get(j), event);
                }
            }
        }
    }

    /** Widgets are not rewound, so they have had the events of a step that is replayed. */
    private void collect(Object event) {
        if (!routeOf(event.getClass()).isEmpty() && !host.world.time().isReplay()) {
            collected.add(event);
        }
    }

    private void offer(Subscription subscription, Object event) {
        Node<?, ?> node = subscription.node;
        if (subscription.cancelled
                || subscription.since >= delivered
                || !node.active
                || node.lastEventNumber == delivered) {
            return;
        }
        try {
            if (subscription.test.test(event) && !node.isGone()) {
                node.lastEventNumber = delivered;
                node.openMailbox().add(null, event, host.intakes);
            }
        } catch (Throwable e) {
            host.faults.add(node, "in the test of a subscription", e);
        }
    }

    private void cancel(Subscription subscription) {
        Topic topic = subscription.topic;
        subscription.cancelled = true;
        if (--topic.live == 0) {
            topics.remove(topic.type);
            routes.clear();
            topic.reading.close();
        } else if (topic.live < topic.subscriptions.size() / 2) {
            topic.subscriptions = new ArrayList<>(topic.subscriptions);
            topic.subscriptions.removeIf(old -> old.cancelled);
        }
    }

    private List<Topic> routeOf(Class<?> type) {
        List<Topic> route = routes.get(type);
        if (route == null) {
            route = topics.values().stream()
                    .filter(topic -> topic.type.isAssignableFrom(type))
                    .toList();
            routes.put(type, route);
        }
        return route;
    }
}
