package dev.phalanx.ecs.internal.change;

import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.query.AspectFilter;
import dev.phalanx.ecs.internal.query.RowPlanStack;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.EntityPartition;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** Notifies the open watches of the edits that concern them. With none open, each call is one test. */
public final class WatchNotifier {
    public final WriteMarks marks;

    private final Store store;
    private final Set<WatchLog> logs = new LinkedHashSet<>();
    private final SubjectIndex<WatchLog, Table> byTable =
            new SubjectIndex<>(logs, new WatchLog[0], (log, table) -> sees(log, table) && log.filter.admits(table));
    private final SubjectIndex<WatchLog, Component> byAspect =
            new SubjectIndex<>(logs, new WatchLog[0], (log, component) -> log.filter.mentions(component));
    private final SubjectIndex<WatchLog, Component> byWrites =
            new SubjectIndex<>(logs, new WatchLog[0], (log, component) -> log.written.contains(component));
    private boolean any;

    /** How many components the open watches count the writes of, with repeats. */
    private int watchedWrites;

    private long lastVersion;

    private @Nullable List<WatchLog> listed;

    public WatchNotifier(Store store, RowPlanStack plans) {
        this.store = store;
        marks = new WriteMarks(store, plans, this);
    }

    /** Opens a watch, with the entities that match now as added. */
    public WatchLog open(AspectFilter filter, boolean ownedBySystem, boolean seesLocal) {
        WatchLog log = new WatchLog(store, this, filter, ownedBySystem, seesLocal);
        for (EntityPartition partition : List.of(store.ordinary, store.local)) {
            for (int rank = partition.occupied.next(0); rank >= 0; rank = partition.occupied.next(rank + 1)) {
                enterMatches(log, partition.ranked(rank));
            }
        }
        store.editedTables.stream().filter(Table::isSpawnBuffer).forEach(spawnBuffer -> enterMatches(log, spawnBuffer));
        logs.add(log);
        reindex();
        return log;
    }

    public void watchWrites(WatchLog log, Component component) {
        countFollower(component, 1);
        log.written.add(component);
        reindex();
    }

    /** Counts a watch or other follower of a component's writes that has begun, with 1, or ended, with -1. */
    public void countFollower(Component component, int change) {
        if (change > 0) {
            // Older marks belong to those who were watching when they were made.
            marks.collect();
        }
        component.countWatch(change);
        watchedWrites += change;
        store.openPaths.close();
    }

    /** A version that no block of rows has had yet. */
    public long nextVersion() {
        return ++lastVersion;
    }

    public void close(WatchLog log) {
        logs.remove(log);
        reindex();
        for (Component component : log.written) {
            countFollower(component, -1);
        }
    }

    /** The open watches. */
    public List<WatchLog> logs() {
        if (listed == null) {
            listed = List.copyOf(logs);
        }
        return listed;
    }

    public void spawned(Table table, int from, int to) {
        if (any) {
            enterSpawned(table, from, to);
        }
    }

    public void destroying(Table table, int row) {
        if (any) {
            forMatching(table, row, WatchLog::leaving);
        }
    }

    public void touched(Table table, int row) {
        if (any) {
            forMatching(table, row, WatchLog::written);
        }
    }

    /** Comes before an entity gains or loses a component with fields. */
    public void moving(Table table, int row, Component component, Table before, Table after) {
        if (any) {
            for (WatchLog log : byAspect.get(component.number, component)) {
                report(log, table, row, log.filter.matches(table, row, before), log.filter.matches(table, row, after));
            }
        }
    }

    /** Comes before up to three bits of a row are flipped together; those not needed are {@code Bits.NEVER}. */
    public void flipping(Table table, int row, int first, int second, int third) {
        Table logical = store.logicalTable(table, row);
        for (WatchLog log : byTable.get(logical.id, logical)) {
            if (log.filter.dependsOn(first) || log.filter.dependsOn(second) || log.filter.dependsOn(third)) {
                // The bits are tried and put back, so that last values still see the old state.
                table.bits.flip(row, first, second, third);
                boolean after = log.filter.matches(table, row, logical);
                table.bits.flip(row, first, second, third);
                report(log, table, row, log.filter.matches(table, row, logical), after);
            }
        }
    }

    /** Whether any watch could notice an entity gain, lose or write this component. */
    public boolean concern(Component component) {
        return component.markNumber() != 0 || (any && byAspect.get(component.number, component).length > 0);
    }

    /** Whether any watch could match an entity with this table's components. */
    public boolean concern(Table table) {
        return any && byTable.get(table.id, table).length > 0;
    }

    /** The same as {@link #written(long, Component)} for systems that run together. */
    public synchronized void writtenTogether(long entity, Component component) {
        written(entity, component);
    }

    public void trim() {
        marks.collect();
        logs.forEach(WatchLog::trim);
    }

    public void written(long entity, Component component) {
        if (component.markNumber() != 0) {
            long place = store.place(entity);
            Table table = store.tableAt(place);
            table.versions.written(component.markNumber(), PackedPlaces.row(place));
            for (WatchLog log : byWrites.get(component.number, component)) {
                if (sees(log, table) && log.filter.matches(table, PackedPlaces.row(place))) {
                    log.written(entity);
                }
            }
        }
    }

    public boolean isAnyOpen() {
        return any;
    }

    boolean isMarking() {
        return watchedWrites > 0;
    }

    /** Reports writes to some rows in a word of 64. */
    void written(Table table, int word, long rows, Component component) {
        table.versions.written(component.markNumber(), word << 6);
        for (WatchLog log : byWrites.get(component.number, component)) {
            if (sees(log, table)) {
                log.written(table.entities, word << 6, log.filter.matchingAmong(table, word, rows));
            }
        }
    }

    private void enterSpawned(Table table, int from, int to) {
        for (WatchLog log : byTable.get(table.id, table)) {
            for (int row = from; row < to; row++) {
                if (log.filter.matches(table, row, table)) {
                    log.entered(table.entities[row]);
                }
            }
        }
    }

    private void forMatching(Table table, int row, ObjLongConsumer<WatchLog> action) {
        Table logical = store.logicalTable(table, row);
        for (WatchLog log : byTable.get(logical.id, logical)) {
            if (log.filter.matches(table, row, logical)) {
                action.accept(log, table.entities[row]);
            }
        }
    }

    private static void report(WatchLog log, Table table, int row, boolean before, boolean after) {
        if (before != after && sees(log, table)) {
            if (after) {
                log.entered(table.entities[row]);
            } else {
                log.leaving(table.entities[row]);
            }
        }
    }

    private static void enterMatches(WatchLog log, Table table) {
        if (sees(log, table) && (table.hasPendingEdits || log.filter.admits(table))) {
            for (int row = 0; row < table.size; row++) {
                if (log.filter.matches(table, row)) {
                    log.entered(table.entities[row]);
                }
            }
        }
    }

    private static boolean sees(WatchLog log, Table table) {
        return log.seesLocal || !table.partition.local;
    }

    private void reindex() {
        store.openPaths.close();
        any = !logs.isEmpty();
        listed = null;
        byTable.invalidate();
        byAspect.invalidate();
        byWrites.invalidate();
    }
}
