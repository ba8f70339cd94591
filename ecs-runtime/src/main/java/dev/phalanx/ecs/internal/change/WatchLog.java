package dev.phalanx.ecs.internal.change;

import dev.phalanx.ecs.internal.change.ChangeSets.Part;
import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.index.SlotSet;
import dev.phalanx.ecs.internal.query.AspectFilter;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.type.ColumnBlock;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The state of one watch. Its reader sees {@code shown}. Events go there directly, unless the sets must hold still or a
 * value test comes first: then they wait in {@code waiting}.
 */
public final class WatchLog {
    /** What a value test answers. */
    public enum Answer {
        TRACK,
        UNCHANGED,
        DROP
    }

    public final AspectFilter filter;

    /** The components whose writes count as changes. */
    public final List<Component> written = new ArrayList<>();

    public final boolean seesLocal;

    private final Store store;
    private final WatchNotifier watchers;
    private final boolean ownedBySystem;
    private ChangeSets shown;
    private ChangeSets waiting;
    /** What the test is working through; its own edits go to {@code waiting} meanwhile. */
    private ChangeSets testing;

    private @Nullable LongFunction<Answer> test;
    private final SlotSet tracked = new SlotSet();
    private int holds;
    private boolean read;

    /** Whether the owning system is in its update, for which the last values hold still too. */
    private boolean inUpdate;

    private boolean closed;

    WatchLog(Store store, WatchNotifier watchers, AspectFilter filter, boolean ownedBySystem, boolean seesLocal) {
        this.store = store;
        this.watchers = watchers;
        this.filter = filter;
        this.ownedBySystem = ownedBySystem;
        this.seesLocal = seesLocal;
        shown = new ChangeSets(filter.included());
        waiting = new ChangeSets(filter.included());
        testing = new ChangeSets(filter.included());
    }

    public void setTest(LongFunction<Answer> valueTest) {
        if (read || test != null) {
            throw new IllegalStateException("a watch takes one test, before it is first read or cleared");
        }
        test = valueTest;
        if (!ownedBySystem) {
            swapShownAndWaiting();
        }
    }

    /** The sets as the reader should see them now. */
    public ChangeSets current() {
        if (holds == 0 && !ownedBySystem) {
            catchUp();
        }
        return shown;
    }

    /** Brings the sets up to date and keeps them still until {@link #release}. */
    public ChangeSets hold() {
        ChangeSets sets = current();
        synchronized (this) {
            holds++;
        }
        return sets;
    }

    public synchronized void release() {
        if (--holds == 0 && test == null && !ownedBySystem) {
            mergeWaiting();
        }
    }

    public boolean isClosed() {
        return closed;
    }

    /** It goes on being notified until {@link WatchNotifier#close}, which parallel work must put off. */
    public void markClosed() {
        closed = true;
    }

    public void clear() {
        if (holds > 0) {
            throw new IllegalStateException("a watch cannot be cleared while one of its sets is being walked");
        }
        current().clear();
        inUpdate = false;
    }

    /** Shows the owning system what has happened since its last update. */
    public void catchUp() {
        read = true;
        watchers.marks.collect();
        if (test != null) {
            applyTest(test);
        } else {
            mergeWaiting();
        }
        inUpdate = ownedBySystem;
    }

    /** The row that has the last values of a removed entity, or -1 for any other. */
    public int findLastRow(long entity) {
        return current().removedPosition(entity);
    }

    /** The index of a component among those whose last values are kept, or -1 if such a row does not have it. */
    public int findKeptIndex(Component component, int row) {
        return shown.lastValues.findIndex(component, row);
    }

    public Component keptComponent(int index) {
        return shown.lastValues.componentAt(index);
    }

    public ColumnBlock lastValues(int index) {
        return shown.lastValues.blockAt(index);
    }

    public boolean isOwnedBySystem() {
        return ownedBySystem;
    }

    /** Copies what a system's watch has yet to show. Write marks must have been collected. */
    public void copyTo(UnreadSets copy) {
        copy.copy(waiting);
        copy.tracked.copyFrom(tracked.ordinary());
    }

    /**
     * Puts a copy back once the entities are. What a save holds that does not fit the aspect is left out.
     *
     * @param arrivals entities that were absent or hidden when the copy was made
     */
    public void restore(UnreadSets copy, LongSet arrivals) {
        shown.clear();
        testing.clear();
        waiting.clear();
        tracked.ordinary().copyFrom(copy.tracked);
        for (int i = 0; i < copy.removed.size(); i++) {
            long entity = copy.removed.getLong(i);
            if ((!matchesNow(entity) || arrivals.contains(entity)) && !waiting.contains(Part.REMOVED, entity)) {
                left(entity, copy, i);
            }
        }
        for (int i = 0; i < copy.added.size(); i++) {
            long entity = copy.added.getLong(i);
            if (matchesNow(entity) && !waiting.contains(Part.ADDED, entity)) {
                waiting.enter(entity);
            }
        }
        for (int i = 0; i < copy.changed.size(); i++) {
            if (matchesNow(copy.changed.getLong(i))) {
                waiting.write(copy.changed.getLong(i));
            }
        }
        if (!arrivals.isEmpty()) {
            arrivals.longStream()
                    .filter(entity -> matchesNow(entity) && !waiting.contains(Part.ADDED, entity))
                    .forEachOrdered(waiting::enter);
        }
    }

    /** An entity has stopped matching, and a row holds what it had. */
    public void left(long entity, PastRows past, int row) {
        int position = target().leave(entity);
        if (position >= 0) {
            target().lastValues.copyFrom(past, row, position);
        } else {
            forEachListing(entity, (values, at) -> values.copyFrom(past, row, at));
        }
    }

    void trim() {
        if (holds == 0) {
            shown.trim();
            waiting.trim();
            testing.trim();
        }
    }

    public void entered(long entity) {
        target().enter(entity);
    }

    public void written(long entity) {
        target().write(entity);
    }

    /** The same for the entities that the bits pick, counted from an index. */
    void written(long[] entities, int from, long rows) {
        if (rows != 0) {
            target().writeAll(entities, from, rows);
        }
    }

    /** Must be called while the entity still has what it is losing. */
    void leaving(long entity) {
        leave(target(), entity);
    }

    private ChangeSets target() {
        return holds > 0 || ownedBySystem || test != null ? waiting : shown;
    }

    private void leave(ChangeSets delta, long entity) {
        int position = delta.leave(entity);
        if (position >= 0) {
            delta.lastValues.capture(store, entity, position);
        } else if (shown.removedPosition(entity) >= 0 || testing.removedPosition(entity) >= 0) {
            forEachListing(entity, (values, at) -> values.capture(store, entity, at));
        }
    }

    /** An entity has come back and gone again while it waited, so sets that list it as removed have older values. */
    private void forEachListing(long entity, ObjIntConsumer<LastValues> update) {
        for (ChangeSets sets : inUpdate ? List.of(testing) : List.of(shown, testing)) {
            if (sets.removedPosition(entity) >= 0) {
                update.accept(sets.lastValues, sets.removedPosition(entity));
            }
        }
    }

    private void swapShownAndWaiting() {
        ChangeSets other = shown;
        shown = waiting;
        waiting = other;
    }

    private void mergeWaiting() {
        if (waiting.isEmpty()) {
            return;
        }
        if (shown.isEmpty()) {
            swapShownAndWaiting();
        } else {
            showRemovals(waiting);
            for (int at = waiting.next(Part.ADDED, 0); at >= 0; at = waiting.next(Part.ADDED, at + 1)) {
                shown.enter(waiting.entityAt(Part.ADDED, at));
            }
            for (int at = waiting.next(Part.CHANGED, 0); at >= 0; at = waiting.next(Part.CHANGED, at + 1)) {
                shown.write(waiting.entityAt(Part.CHANGED, at));
            }
        }
        waiting.clear();
    }

    // Removals come first: their slots may have new owners among the added.
    private void showRemovals(ChangeSets source) {
        for (int at = source.next(Part.REMOVED, 0); at >= 0; at = source.next(Part.REMOVED, at + 1)) {
            long entity = source.entityAt(Part.REMOVED, at);
            if (test == null || tracked.contains(Ids.slot(entity))) {
                tracked.set(Ids.slot(entity), false);
                int position = shown.leave(entity);
                if (position >= 0) {
                    source.lastValues.copyTo(at, shown.lastValues, position);
                }
            }
        }
        source.clearRemoved();
    }

    private void applyTest(LongFunction<Answer> valueTest) {
        holds++;
        try {
            // First what a test that threw has left over.
            drainTesting(valueTest);
            ChangeSets empty = testing;
            testing = waiting;
            waiting = empty;
            drainTesting(valueTest);
        } finally {
            holds--;
        }
    }

    private void drainTesting(LongFunction<Answer> valueTest) {
        showRemovals(testing);
        ask(valueTest, Part.ADDED);
        ask(valueTest, Part.CHANGED);
        testing.clear();
    }

    private void ask(LongFunction<Answer> valueTest, Part part) {
        for (int at = testing.next(part, 0); at >= 0; at = testing.next(part, at + 1)) {
            long entity = testing.entityAt(part, at);
            if (matchesNow(entity)) {
                Answer answer = valueTest.apply(entity);
                // If the test itself made the entity leave, that departure is in the waiting sets.
                if (matchesNow(entity)) {
                    follow(answer, entity);
                }
            }
            testing.forget(entity);
        }
    }

    private void follow(Answer answer, long entity) {
        int slot = Ids.slot(entity);
        boolean wasTracked = tracked.contains(slot);
        if (answer == Answer.TRACK && wasTracked) {
            shown.write(entity);
        } else if (answer == Answer.TRACK) {
            tracked.set(slot, true);
            shown.enter(entity);
        } else if (answer == Answer.DROP && wasTracked) {
            tracked.set(slot, false);
            leave(shown, entity);
        }
    }

    public boolean matchesNow(long entity) {
        long place = store.findPlace(entity);
        return place != PackedPlaces.NOWHERE && filter.matches(store.tableAt(place), PackedPlaces.row(place));
    }
}
