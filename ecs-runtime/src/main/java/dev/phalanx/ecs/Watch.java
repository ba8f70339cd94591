package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.change.ChangeSets.Part;
import dev.phalanx.ecs.internal.change.WatchLog;
import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.store.Component;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.LongFunction;

/**
 * The entities that were added to an {@link Aspect}, changed or removed since the last {@link #clear}, as three
 * disjoint sets. An entity that started and then stopped matching is in none, and one that stopped and started again
 * counts as changed. A new watch starts with the present matches as added.
 *
 * <p>A watch from {@link SystemContext#watch} does not change while its system runs and is cleared afterwards, so the
 * system's own changes appear in its next run.
 */
public final class Watch implements AutoCloseable {
    private final Editor editor;
    private final Aspect aspect;
    private final WatchLog log;
    private final EntitySet added = new EntitySet(this, Part.ADDED);
    private final EntitySet changed = new EntitySet(this, Part.CHANGED);
    private final EntitySet removed = new EntitySet(this, Part.REMOVED);
    private final Consumer<Component> declareRead;

    Watch(Editor editor, Aspect aspect, WatchLog log, Consumer<Component> declareRead) {
        this.declareRead = declareRead;
        this.editor = editor;
        this.aspect = aspect;
        this.log = log;
    }

    /** From now on, counts any write of these components as a change. Returns this watch. */
    public Watch changesOf(Class<?>... types) {
        editor.guard.requireSerial("changesOf");
        WatchLog open = log();
        for (Component component :
                Arrays.stream(types).map(editor.store.components::of).toList()) {
            editor.watchers.watchWrites(open, component);
            declareRead.accept(component);
        }
        return this;
    }

    /**
     * Narrows the watch by value, and returns it. Before the watch is read, the test is asked once about each matching
     * entity that was added, written or touched. If it throws, it is asked about the same entity at the next read. A
     * watch takes one test, which must be given before it is first read or cleared.
     */
    public Watch test(LongFunction<Verdict> test) {
        Objects.requireNonNull(test, "the test is null");
        editor.guard.requireSerial("test");
        log().setTest(entity -> switch (Objects.requireNonNull(test.apply(entity), "a watch's test gave null")) {
            case TRACK -> WatchLog.Answer.TRACK;
            case UNCHANGED -> WatchLog.Answer.UNCHANGED;
            case DROP -> WatchLog.Answer.DROP;
        });
        return this;
    }

    /** The entities that came to match, in the order that they did. */
    public EntitySet added() {
        return added;
    }

    /** The entities that matched at the last clear and match now, and were written or touched, by slot. */
    public EntitySet changed() {
        return changed;
    }

    /** The entities that stopped matching or were destroyed, in the order that they did. */
    public EntitySet removed() {
        return removed;
    }

    /** A component that the aspect requires, as it was when an entity in {@link #removed()} stopped matching. */
    public <T> T lastValue(long entity, Class<T> type) {
        long place = lastPlaceUninlined(entity, type);
        int kept = (int) (place >>> 32);
        return type.cast(CallsByClass.of(type).read(log.keptComponent(kept), (int) place, log.lastValues(kept)));
    }

    /** Empties the three sets. */
    public void clear() {
        if (editor.contexts.current().isSlice()) {
            editor.guard.requireSerial("clear");
        }
        log().clear();
    }

    /** Stops watching. A second call does nothing. */
    @Override
    public void close() {
        if (!log.isClosed()) {
            log.markClosed();
            editor.contexts.runOrDefer(() -> editor.watchers.close(log));
        }
    }

    /** With the search inlined, {@link #lastValue} would be too large to inline, and its record would be allocated. */
    private long lastPlaceUninlined(long entity, Class<?> type) {
        return SearchBarrier.lastPlace(this, entity, type);
    }

    /** Has the component's index among those that are kept in its high half, and the row in its low half. */
    private long lastPlace(long entity, Class<?> type) {
        Component component = editor.store.components.of(type);
        int row = log().findLastRow(entity);
        int kept = row < 0 ? -1 : log.findKeptIndex(component, row);
        if (kept < 0) {
            throw noLastValue(entity, component);
        }
        return (long) kept << 32 | row;
    }

    private IllegalArgumentException noLastValue(long entity, Component component) {
        String cause = removed.contains(entity)
                ? "a watch keeps only those of its aspect's components that the entity had"
                : "it is not in removed()";
        return new IllegalArgumentException("the watch of " + aspect + " has no last " + component.name() + " for "
                + Ids.name(entity) + ": " + cause);
    }

    WatchLog log() {
        editor.contexts.requireOwnThread();
        if (log.isClosed()) {
            throw new IllegalStateException("the watch of " + aspect + " is closed");
        }
        if (editor.guard.isParallel() && !log.isOwnedBySystem()) {
            throw new IllegalStateException("the watch of " + aspect
                    + " is from world.watch, so parallel work cannot read it; ask for one with context.watch");
        }
        return log;
    }

    /** It is never thrown. {@code UninlinedEdits} explains why it is an exception. */
    private static final class SearchBarrier extends Exception {
        private static final long serialVersionUID = 1;

        static long lastPlace(Watch watch, long entity, Class<?> type) {
            return watch.lastPlace(entity, type);
        }
    }
}
