package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.context.DeferredCall;
import dev.phalanx.ecs.internal.context.EditGuard;
import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.store.Store;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Notifies add-ons of edits, at once. All of them get each notification, in the order of the edits. Hooks and failures
 * wait until the outermost edit ends.
 */
public final class ListenerNotifier {
    public static final int NESTING_LIMIT = 128;

    /** What has happened. */
    public enum Notification {
        SPAWNED,
        DESTROYING,
        PARENT,
        DETACHED,
        ATTACHED,
        MARKER,
        TAG,
        FLAG,
        STATE,
        CLEARING,
        CLEARED,
        RESTORED,
        LOADED
    }

    /** {@code before} and {@code after} are parents, states, or 0 and 1. The subject is a marker, tag or flag. */
    @FunctionalInterface
    public interface Listener {
        void receive(Notification notification, long entity, long before, long after, Object subject);
    }

    /** A listener with no set of followed entities is notified of everything. */
    private record Entry(
            int serial, Listener listener, @Nullable FollowedEntities followed) {
        boolean wantsAll() {
            return followed == null || followed.everything;
        }

        boolean wants(Notification notification, long entity) {
            return followed == null || followed.covers(notification, entity);
        }
    }

    /** One notification that has yet to reach all listeners. */
    private static final class Delivery {
        Notification notification = Notification.CLEARED;
        long entity;
        long before;
        long after;
        Object subject = DeferredCall.NO_VALUE;

        /** The serial of the last listener that has been notified. */
        int lastNotified;
    }

    /** Rises with each snapshot, restore and load. */
    long moment;

    private final Store store;
    private final EditGuard guard;
    private final HookRunner hooks;

    /** The deliveries that are under way, oldest first, and spare objects after it. */
    private final List<Delivery> deliveries = new ArrayList<>();

    private int openDeliveries;
    private boolean late;

    /** Replaced and never edited, so that a listener may add or remove listeners. */
    private Entry[] entries = new Entry[0];

    private boolean anyWantsAll;
    private int lastSerial;
    private int depth;

    /** For each entity that is about to be destroyed, the serial of the last listener that has been notified. */
    private final Long2IntOpenHashMap dying = new Long2IntOpenHashMap();

    ListenerNotifier(Store store, EditGuard guard, HookRunner hooks) {
        this.hooks = hooks;
        this.store = store;
        this.guard = guard;
    }

    /** Returns what takes the listener out again. */
    public Runnable add(Listener listener, @Nullable FollowedEntities followed) {
        int serial = ++lastSerial;
        entries = Stream.concat(Arrays.stream(entries), Stream.of(new Entry(serial, listener, followed)))
                .toArray(Entry[]::new);
        review();
        return () -> {
            entries = Arrays.stream(entries)
                    .filter(entry -> entry.serial() != serial)
                    .toArray(Entry[]::new);
            review();
        };
    }

    /** Whether one of them is notified of every entity, so that no edit may take a fast path. */
    public boolean any() {
        return anyWantsAll;
    }

    /**
     * Comes after the rows have been replaced, and their bits with them. An entity that was first followed after the
     * moment {@code fork} is the same only if that lies in the world's own past.
     */
    public void followAgain(long fork, boolean inOwnPast, boolean exactCopy) {
        for (Entry entry : entries) {
            if (entry.followed() != null) {
                entry.followed().renew(fork, inOwnPast, exactCopy);
            }
        }
    }

    /** Has the next restores look at an entity again, if it is followed. */
    public void noteMove(long entity) {
        for (Entry entry : entries) {
            if (moment > 0 && entry.followed() != null) {
                entry.followed().noteMove(entity);
            }
        }
    }

    /** Ends the present {@link #moment}, and returns it. */
    public long endMoment() {
        return moment++;
    }

    void review() {
        anyWantsAll = Arrays.stream(entries).anyMatch(Entry::wantsAll);
        store.openPaths.close();
    }

    /** Whether a listener follows a living entity or one below it. */
    boolean followsSubtree(long entity) {
        for (Entry entry : entries) {
            if (entry.followed() != null && entry.followed().coversSubtree(entity)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the notification of an entity's death has passed the listener that follows these. */
    boolean hasPassed(FollowedEntities followed, long entity) {
        for (Entry entry : entries) {
            if (entry.followed() == followed) {
                return dying.get(entity) >= entry.serial();
            }
        }
        return false;
    }

    public void notifyOf(Notification notification, long entity) {
        notifyOf(notification, entity, 0, 0, DeferredCall.NO_VALUE);
    }

    /** Ends an edit: notifies the listeners, and then lets the hooks run. */
    public void notifyOf(Notification notification, long entity, long before, long after, Object subject) {
        if (entries.length > 0 && isWanted(notification, entity)) {
            if (notification == Notification.PARENT
                    || notification == Notification.DETACHED
                    || notification == Notification.ATTACHED) {
                noteMove(entity);
            }
            if (openDeliveries == deliveries.size()) {
                deliveries.add(new Delivery());
            }
            Delivery delivery = deliveries.get(openDeliveries++);
            delivery.notification = notification;
            delivery.entity = entity;
            delivery.before = before;
            delivery.after = after;
            delivery.subject = subject;
            delivery.lastNotified = 0;
            try {
                finishDeliveries();
            } finally {
                openDeliveries--;
            }
        }
        hooks.finish();
    }

    /**
     * Notifies the remaining listeners that an entity is about to be destroyed. If one of them destroys it first,
     * that call notifies the rest, so all see it alive and all see it once.
     */
    void notifyOfDeath(long entity) {
        finishDeliveries();
        for (Entry entry = nextToNotify(entity); entry != null; entry = nextToNotify(entity)) {
            // A follower counts as notified only afterwards, so it is notified again if it destroys the entity itself.
            boolean follower = entry.followed() != null;
            dying.put(entity, follower ? entry.serial() - 1 : entry.serial());
            notifyOne(entry, Notification.DESTROYING, entity, 0, 0, DeferredCall.NO_VALUE);
            if (follower && store.isAlive(entity)) {
                dying.put(entity, Math.max(entry.serial(), dying.get(entity)));
            }
        }
    }

    /** Whether a later edit had been made when the latest notification was delivered. */
    public boolean wasLate() {
        return late;
    }

    boolean isNotifying() {
        return depth > 0;
    }

    boolean isDeathUnnotified(long entity) {
        return nextToNotify(entity) != null;
    }

    boolean isDying(long entity) {
        return dying.containsKey(entity);
    }

    void died(long entity) {
        if (!dying.isEmpty()) {
            dying.remove(entity);
            for (Entry entry : entries) {
                if (entry.followed() != null) {
                    entry.followed().unfollow(entity);
                }
            }
        }
    }

    /** The error for listeners that would go on for ever. */
    static IllegalStateException endless(long entity) {
        return new IllegalStateException("listeners keep causing edits: at " + NESTING_LIMIT + " in a row, the last on "
                + Ids.name(entity) + ", their edits are refused; give the chain an end");
    }

    private boolean isWanted(Notification notification, long entity) {
        for (Entry entry : entries) {
            if (entry.wants(notification, entity)) {
                return true;
            }
        }
        return false;
    }

    private @Nullable Entry nextToNotify(long entity) {
        return !store.isAlive(entity) ? null : after(dying.get(entity));
    }

    /** The serials rise. */
    private @Nullable Entry after(int serial) {
        int low = 0;
        for (int high = entries.length; low < high; ) {
            int middle = (low + high) >>> 1;
            if (entries[middle].serial() > serial) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low < entries.length ? entries[low] : null;
    }

    /** When a listener edits, those after it get the older notification before the newer. */
    private void finishDeliveries() {
        for (int i = 0; i < openDeliveries; i++) {
            Delivery delivery = deliveries.get(i);
            for (Entry entry = after(delivery.lastNotified); entry != null; entry = after(delivery.lastNotified)) {
                delivery.lastNotified = entry.serial();
                late = i < openDeliveries - 1;
                notifyOne(
                        entry,
                        delivery.notification,
                        delivery.entity,
                        delivery.before,
                        delivery.after,
                        delivery.subject);
            }
        }
    }

    private void notifyOne(
            Entry entry, Notification notification, long entity, long before, long after, Object subject) {
        if (!entry.wants(notification, entity)) {
            return;
        }
        if (++depth == NESTING_LIMIT) {
            guard.stopRunaway(EditGuard.ENDLESS_LISTENERS, endless(entity));
        }
        hooks.hold();
        try {
            entry.listener().receive(notification, entity, before, after, subject);
        } catch (Throwable e) {
            hooks.fail(e);
        } finally {
            hooks.resume();
            // Lowered any sooner, a listener that makes two edits would take 2^128 steps to unwind.
            if (--depth == 0) {
                guard.lower(EditGuard.ENDLESS_LISTENERS);
            }
        }
    }
}
