package dev.phalanx.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the subscriptions that an event matches: those to its class or to a supertype. The caller does the delivery.
 *
 * @param <S> the caller's kind of subscription
 */
public final class TypeDispatcher<S extends TypeDispatcher.Subscription> {
    /** One subscriber's interest in one type. */
    public abstract static class Subscription {
        public final Class<?> type;

        /** Set on removal, since a delivery that is under way may still come to it. */
        public boolean cancelled;

        protected Subscription(Class<?> type) {
            this.type = type;
        }
    }

    /** The subscriptions to exactly one type, oldest first. */
    public static final class Topic<S extends Subscription> {
        /** Only ever appended to or replaced, so a delivery can keep the list that it began with. */
        public List<S> subscriptions = new ArrayList<>();

        /** How many of them are not cancelled. */
        public int live;

        /** Returns whether it is the only one. */
        public boolean add(S subscription) {
            subscriptions.add(subscription);
            return ++live == 1;
        }

        /** Returns whether it was the last one. */
        public boolean remove(S subscription) {
            subscription.cancelled = true;
            if (--live < subscriptions.size() / 2 || live == 0) {
                subscriptions = new ArrayList<>(subscriptions);
                subscriptions.removeIf(old -> old.cancelled);
            }
            return live == 0;
        }
    }

    private final Map<Class<?>, Topic<S>> topics = new LinkedHashMap<>();
    private final Map<Class<?>, List<Topic<S>>> routes = new HashMap<>();

    /** A topic stays when it is empty, so that subscribers who come and go do not invalidate the routes. */
    public Topic<S> topicOf(Class<?> type) {
        Topic<S> topic = topics.get(type);
        if (topic == null) {
            routes.clear();
            topic = new Topic<>();
            topics.put(type, topic);
        }
        return topic;
    }

    /** The topics that an event of this class matches. */
    public List<Topic<S>> routeOf(Class<?> eventType) {
        List<Topic<S>> route = routes.get(eventType);
        if (route == null) {
            route = topics.keySet().stream()
                    .filter(type -> type.isAssignableFrom(eventType))
                    .map(this::topicOf)
                    .toList();
            routes.put(eventType, route);
        }
        return route;
    }

    public boolean hasSubscriber(Class<?> eventType) {
        List<Topic<S>> route = routeOf(eventType);
        for (int i = 0; i < route.size(); i++) {
            if (route.get(i).live > 0) {
                return true;
            }
        }
        return false;
    }
}
