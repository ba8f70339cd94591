package dev.phalanx.scene;

import java.util.ArrayList;
import java.util.List;

/** The subscriptions to one type, oldest first. */
final class Topic {
    final Class<?> type;

    /** The built-in messages that are of this type. */
    final List<BuiltIn> builtIns;

    /** Only ever appended to or replaced, so a delivery can keep the one that it began with. */
    List<Subscription> subscriptions = new ArrayList<>();

    /** How many of them are not cancelled. */
    int live;

    Topic(Class<?> type) {
        this.type = type;
        builtIns = BuiltIn.ALL.stream()
                .filter(builtIn -> type.isAssignableFrom(builtIn.type))
                .toList();
    }

    void add(Subscription subscription) {
        subscriptions.add(subscription);
        live++;
    }

    void remove(Subscription subscription) {
        subscription.cancelled = true;
        if (--live < subscriptions.size() / 2 || live == 0) {
            subscriptions = new ArrayList<>(subscriptions);
            subscriptions.removeIf(old -> old.cancelled);
        }
    }
}
