package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.store.Ids;
import dev.phalanx.ecs.internal.store.Places;
import dev.phalanx.ecs.internal.store.Store;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells add-ons about edits, at once. All of them hear of each, even if one throws. */
public final class Listeners {
    public static final int NESTING_LIMIT = 128;

    /** What has happened. */
    public enum News {
        SPAWNED,
        DESTROYING,
        PARENT,
        DETACHED,
        ATTACHED,
        MARKER,
        TAG,
        FLAG,
        STATE,
        CLEARED
    }

    /** {@code before} and {@code after} are parents, states, or 0 and 1. The subject is a marker, tag or flag. */
    @FunctionalInterface
    public interface Listener {
        void hear(News news, long entity, long before, long after, Object subject);
    }

    private record Entry(int serial, Listener listener) {}

    private final Store store;
    private final Guard guard;

    /** Replaced and never edited, so that a listener may add or remove listeners. */
    private Entry[] entries = new Entry[0];

    private int lastSerial;
    private int depth;

    /** For each entity that is about to be destroyed, the serial of the last listener that has been told. */
    private final Long2IntOpenHashMap doomed = new Long2IntOpenHashMap();

    Listeners(Store store, Guard guard) {
        this.store = store;
        this.guard = guard;
    }

    /** Returns what takes the listener out again. */
    public Runnable add(Listener listener) {
        int serial = ++lastSerial;
        entries = Stream.concat(Arrays.stream(entries), Stream.of(new Entry(serial, listener)))
                .toArray(Entry[]::new);
        store.shortcuts.close();
        return () -> entries =
                Arrays.stream(entries).filter(entry -> entry.serial() != serial).toArray(Entry[]::new);
    }

    public boolean any() {
        return entries.length > 0;
    }

    public boolean isTelling() {
        return depth > 0;
    }

    /** Returns the first failure. */
    @Nullable
    Throwable tell(News news, long entity, long before, long after, Object subject) {
        Throwable failure = null;
        for (Entry entry = after(0); entry != null; entry = after(entry.serial())) {
            failure = tell(failure, entry, news, entity, before, after, subject);
        }
        return failure;
    }

    /**
     * Tells those who have not heard yet that an entity is about to be destroyed. If one of them destroys it first,
     * that call tells the rest, so all see it alive and all see it once.
     */
    @Nullable
    Throwable announceDeath(long entity, @Nullable Throwable earlier) {
        Throwable failure = earlier;
        for (Entry entry = nextToHear(entity); entry != null; entry = nextToHear(entity)) {
            doomed.put(entity, entry.serial());
            failure = tell(failure, entry, News.DESTROYING, entity, 0, 0, Call.NO_VALUE);
        }
        return failure;
    }

    boolean isDeathUntold(long entity) {
        return nextToHear(entity) != null;
    }

    boolean isDoomed(long entity) {
        return doomed.containsKey(entity);
    }

    void died(long entity) {
        if (!doomed.isEmpty()) {
            doomed.remove(entity);
        }
    }

    /** The error for listeners that would go on for ever. */
    static IllegalStateException endless(long entity) {
        return new IllegalStateException("listeners keep causing edits: at " + NESTING_LIMIT + " in a row, the last on "
                + Ids.name(entity) + ", their edits are refused; give the chain an end");
    }

    private @Nullable Entry nextToHear(long entity) {
        return store.findPlace(entity) == Places.NOWHERE ? null : after(doomed.get(entity));
    }

    private @Nullable Entry after(int serial) {
        for (Entry entry : entries) {
            if (entry.serial() > serial) {
                return entry;
            }
        }
        return null;
    }

    private @Nullable Throwable tell(
            @Nullable Throwable failure, Entry entry, News news, long entity, long before, long after, Object subject) {
        if (++depth == NESTING_LIMIT) {
            guard.starve(Guard.ENDLESS_LISTENERS, endless(entity));
        }
        try {
            entry.listener().hear(news, entity, before, after, subject);
            return failure;
        } catch (Throwable e) {
            return Failures.add(failure, e);
        } finally {
            // Lowered any sooner, a listener that makes two edits would take 2^128 steps to unwind.
            if (--depth == 0) {
                guard.lower(Guard.ENDLESS_LISTENERS);
            }
        }
    }
}
