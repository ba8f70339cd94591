package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.store.Ids;
import dev.phalanx.ecs.internal.store.Store;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells add-ons about edits, at once. All of them hear of each, in the order of the edits. Hooks and failures wait
 * until the outermost edit ends.
 */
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
        CLEARING,
        CLEARED,
        RESTORED,
        LOADED
    }

    /** {@code before} and {@code after} are parents, states, or 0 and 1. The subject is a marker, tag or flag. */
    @FunctionalInterface
    public interface Listener {
        void hear(News news, long entity, long before, long after, Object subject);
    }

    /** With no interest, a listener hears of everything. */
    private record Entry(
            int serial, Listener listener, @Nullable Interest interest) {
        boolean hearsAll() {
            return interest == null || interest.everything;
        }

        boolean hears(News news, long entity) {
            return interest == null || interest.covers(news, entity);
        }
    }

    /** One piece of news on its way round. */
    private static final class Story {
        News news = News.CLEARED;
        long entity;
        long before;
        long after;
        Object subject = Call.NO_VALUE;

        /** The serial of the last listener that has been told. */
        int heard;
    }

    /** Rises with each snapshot, restore and load. */
    public long moment;

    private final Store store;
    private final Guard guard;
    private final Hooks hooks;

    /** The news that is being told, oldest first, and spare objects after it. */
    private final List<Story> stories = new ArrayList<>();

    private int openStories;
    private boolean late;

    /** Replaced and never edited, so that a listener may add or remove listeners. */
    private Entry[] entries = new Entry[0];

    private boolean anyHearsAll;
    private int lastSerial;
    private int depth;

    /** For each entity that is about to be destroyed, the serial of the last listener that has been told. */
    private final Long2IntOpenHashMap doomed = new Long2IntOpenHashMap();

    Listeners(Store store, Guard guard, Hooks hooks) {
        this.hooks = hooks;
        this.store = store;
        this.guard = guard;
    }

    /** Returns what takes the listener out again. */
    public Runnable add(Listener listener, @Nullable Interest interest) {
        int serial = ++lastSerial;
        entries = Stream.concat(Arrays.stream(entries), Stream.of(new Entry(serial, listener, interest)))
                .toArray(Entry[]::new);
        review();
        return () -> {
            entries = Arrays.stream(entries)
                    .filter(entry -> entry.serial() != serial)
                    .toArray(Entry[]::new);
            review();
        };
    }

    /** Whether one of them hears of every entity, so that no edit may take a shortcut. */
    public boolean any() {
        return anyHearsAll;
    }

    /**
     * Comes after the rows have been replaced, and their bits with them. An entity that was first followed after the
     * moment {@code fork} is the same only if that lies in the world's own past.
     */
    public void followAgain(long fork, boolean inOwnPast) {
        for (Entry entry : entries) {
            if (entry.interest() != null) {
                entry.interest().renew(fork, inOwnPast);
            }
        }
    }

    void review() {
        anyHearsAll = Arrays.stream(entries).anyMatch(Entry::hearsAll);
        store.shortcuts.close();
    }

    /** Whether a listener follows a living entity or one below it. */
    boolean followsSubtree(long entity) {
        for (Entry entry : entries) {
            if (entry.interest() != null && entry.interest().coversSubtree(entity)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the announcement of an entity's death has passed the listener with this interest. */
    boolean hasPassed(Interest interest, long entity) {
        for (Entry entry : entries) {
            if (entry.interest() == interest) {
                return doomed.get(entity) >= entry.serial();
            }
        }
        return false;
    }

    /** Ends an edit: tells the news, and then lets the hooks run. */
    public void tell(News news, long entity, long before, long after, Object subject) {
        if (entries.length > 0 && isHeard(news, entity)) {
            if (openStories == stories.size()) {
                stories.add(new Story());
            }
            Story story = stories.get(openStories++);
            story.news = news;
            story.entity = entity;
            story.before = before;
            story.after = after;
            story.subject = subject;
            story.heard = 0;
            try {
                finishStories();
            } finally {
                openStories--;
            }
        }
        hooks.finish();
    }

    /**
     * Tells those who have not heard yet that an entity is about to be destroyed. If one of them destroys it first,
     * that call tells the rest, so all see it alive and all see it once.
     */
    void announceDeath(long entity) {
        finishStories();
        for (Entry entry = nextToHear(entity); entry != null; entry = nextToHear(entity)) {
            // A follower counts as told only afterwards, so it hears again if it destroys the entity itself.
            boolean follower = entry.interest() != null;
            doomed.put(entity, follower ? entry.serial() - 1 : entry.serial());
            tellOne(entry, News.DESTROYING, entity, 0, 0, Call.NO_VALUE);
            if (follower && store.isAlive(entity)) {
                doomed.put(entity, Math.max(entry.serial(), doomed.get(entity)));
            }
        }
    }

    /** Whether a later edit had been made when the latest news was told. */
    public boolean wasLate() {
        return late;
    }

    boolean isTelling() {
        return depth > 0;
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
            for (Entry entry : entries) {
                if (entry.interest() != null) {
                    entry.interest().unfollow(entity);
                }
            }
        }
    }

    /** The error for listeners that would go on for ever. */
    static IllegalStateException endless(long entity) {
        return new IllegalStateException("listeners keep causing edits: at " + NESTING_LIMIT + " in a row, the last on "
                + Ids.name(entity) + ", their edits are refused; give the chain an end");
    }

    private boolean isHeard(News news, long entity) {
        for (Entry entry : entries) {
            if (entry.hears(news, entity)) {
                return true;
            }
        }
        return false;
    }

    private @Nullable Entry nextToHear(long entity) {
        return !store.isAlive(entity) ? null : after(doomed.get(entity));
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

    /** When a listener edits, those after it hear the older news before the newer. */
    private void finishStories() {
        for (int i = 0; i < openStories; i++) {
            Story story = stories.get(i);
            for (Entry entry = after(story.heard); entry != null; entry = after(story.heard)) {
                story.heard = entry.serial();
                late = i < openStories - 1;
                tellOne(entry, story.news, story.entity, story.before, story.after, story.subject);
            }
        }
    }

    private void tellOne(Entry entry, News news, long entity, long before, long after, Object subject) {
        if (!entry.hears(news, entity)) {
            return;
        }
        if (++depth == NESTING_LIMIT) {
            guard.starve(Guard.ENDLESS_LISTENERS, endless(entity));
        }
        hooks.hold();
        try {
            entry.listener().hear(news, entity, before, after, subject);
        } catch (Throwable e) {
            hooks.fail(e);
        } finally {
            hooks.resume();
            // Lowered any sooner, a listener that makes two edits would take 2^128 steps to unwind.
            if (--depth == 0) {
                guard.lower(Guard.ENDLESS_LISTENERS);
            }
        }
    }
}
