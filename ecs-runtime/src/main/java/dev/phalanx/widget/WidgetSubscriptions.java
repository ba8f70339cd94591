package dev.phalanx.widget;

import dev.phalanx.ecs.Extensions;
import dev.phalanx.ecs.Registration;
import dev.phalanx.internal.TypeDispatcher;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Collects the world's events that widgets have subscribed to, and puts them into their queues at intake. */
final class WidgetSubscriptions {
    /** One widget's subscription to one type. */
    static final class Entry extends TypeDispatcher.Subscription {
        private final WidgetNode<?, ?> node;
        private final Predicate<Object> test;

        /** The number of the last event before it. */
        private final long since;

        private Entry(WidgetNode<?, ?> node, Class<?> type, Predicate<Object> test, long since) {
            super(type);
            this.node = node;
            this.test = test;
            this.since = since;
        }
    }

    private final WidgetContext context;
    private final Extensions extensions;
    private final TypeDispatcher<Entry> dispatcher = new TypeDispatcher<>();

    /** One for each type that has a subscriber. The scene sends its built-in messages only while someone reads them. */
    private final Map<Class<?>, Registration> readers = new HashMap<>();

    private final Deque<Object> collected = new ArrayDeque<>();

    /** Events are numbered from 1, as they are collected. */
    private long delivered;

    private @Nullable Registration tap;

    WidgetSubscriptions(WidgetContext context) {
        this.context = context;
        extensions = context.world.extensions();
    }

    void add(WidgetNode<?, ?> node, Class<?> type, Predicate<Object> test) {
        context.requireSerial("subscribe");
        if (tap == null) {
            tap = extensions.events().tap(this::collect);
        }
        Entry subscription = new Entry(node, type, test, delivered + collected.size());
        if (dispatcher.topicOf(type).add(subscription)) {
            readers.put(type, extensions.events().addReader(type));
        }
        if (node.subscriptions.isEmpty()) {
            node.subscriptions = new ArrayList<>(1);
        }
        node.subscriptions.add(subscription);
    }

    void remove(WidgetNode<?, ?> node, Class<?> type) {
        context.requireSerial("unsubscribe");
        for (int i = node.subscriptions.size() - 1; i >= 0; i--) {
            if (node.subscriptions.get(i).type == type) {
                cancel(node.subscriptions.remove(i));
            }
        }
    }

    void removeAll(WidgetNode<?, ?> node) {
        node.subscriptions.forEach(this::cancel);
        node.subscriptions = List.of();
    }

    /** What the tests themselves send waits for the next intake. */
    void deliver() {
        for (int left = collected.size(); left > 0; left--) {
            Object event = collected.removeFirst();
            delivered++;
            List<TypeDispatcher.Topic<Entry>> route = dispatcher.routeOf(event.getClass());
            for (int i = 0; i < route.size(); i++) {
                List<Entry> subscriptions = route.get(i).subscriptions;
                for (int j = 0; j < subscriptions.size(); j++) {
                    offer(subscriptions.get(j), event);
                }
            }
        }
    }

    /** Widgets are not rewound, so they have had the events of a step that is replayed. */
    private void collect(Object event) {
        if (dispatcher.hasSubscriber(event.getClass()) && !context.world.time().isReplay()) {
            collected.add(event);
        }
    }

    private void offer(Entry subscription, Object event) {
        WidgetNode<?, ?> node = subscription.node;
        if (subscription.cancelled
                || subscription.since >= delivered
                || !node.active
                || node.lastEventNumber == delivered) {
            return;
        }
        try {
            if (subscription.test.test(event) && !node.isGone()) {
                node.lastEventNumber = delivered;
                node.openEvents().add(null, event, context.intakes);
            }
        } catch (Throwable e) {
            context.failures.add(node, "in the test of a subscription", e);
        }
    }

    private void cancel(Entry subscription) {
        if (dispatcher.topicOf(subscription.type).remove(subscription)) {
            Objects.requireNonNull(readers.remove(subscription.type)).close();
        }
    }
}
