package dev.phalanx.ecs.internal.snapshot;

import dev.phalanx.ecs.internal.change.WatchLog;
import dev.phalanx.ecs.internal.index.BitColumn;
import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import java.util.ArrayList;
import java.util.List;

/** Notifies one watch of what a restore has changed, as if edits had done it. */
final class WatchReplay {
    /** By table id, the rows that matched before. */
    private final List<BitColumn> matched = new ArrayList<>();

    private final BitColumn used = new BitColumn();
    private final WorldImage before;
    private final Store store;

    WatchReplay(WorldImage before) {
        this.before = before;
        store = before.store;
    }

    /** Comes while the world is still as {@code before} shows it. */
    void noteMatches(WatchLog log) {
        while (matched.size() < store.tables.idCount()) {
            matched.add(new BitColumn());
        }
        for (int id = used.next(0); id >= 0; id = used.next(id + 1)) {
            matched.get(id).clearAll();
        }
        used.clearAll();
        for (int i = 0; i < before.tables.size(); i++) {
            Table table = before.tables.get(i).table;
            used.set(table.id);
            for (int word = 0; word << 6 < table.size && log.filter.admits(table); word++) {
                matched.get(table.id).addWord(word, log.filter.matchingRows(table, word));
            }
        }
    }

    /** Removals come first: their slots may have new owners among the added. */
    void notifyWatch(WatchLog log) {
        for (int i = 0; i < before.tables.size(); i++) {
            notifyOfRemovals(log, before.tables.get(i));
        }
        for (int rank = store.ordinary.occupied.next(0); rank >= 0; rank = store.ordinary.occupied.next(rank + 1)) {
            if (log.filter.admits(store.ordinary.ranked(rank))) {
                notifyOfArrivalsAndChanges(log, store.ordinary.ranked(rank));
            }
        }
    }

    private void notifyOfRemovals(WatchLog log, TableImage past) {
        BitColumn rows = matched.get(past.table.id);
        for (int word = rows.nextWord(0); word >= 0; word = rows.nextWord(word + 1)) {
            long staying = past.hasSameEntities(word) ? log.filter.matchingRows(past.table, word) : 0;
            for (long rest = rows.word(word) & ~staying; rest != 0; rest &= rest - 1) {
                int row = word << 6 | Long.numberOfTrailingZeros(rest);
                if (!log.matchesNow(past.entities[row])) {
                    log.left(past.entities[row], past, row);
                }
            }
        }
    }

    private void notifyOfArrivalsAndChanges(WatchLog log, Table table) {
        TableImage past = before.find(table);
        for (int word = 0; word << 6 < table.size; word++) {
            boolean untouched = past != null && past.hasSameEntities(word) && isSame(log, past, word);
            long rest = log.filter.matchingRows(table, word)
                    & ~(untouched ? matched.get(table.id).word(word) : 0);
            for (; rest != 0; rest &= rest - 1) {
                notifyOfRow(log, table, word << 6 | Long.numberOfTrailingZeros(rest));
            }
        }
    }

    private void notifyOfRow(WatchLog log, Table table, int row) {
        long entity = table.entities[row];
        long place = before.slots.findPlace(entity);
        int pastRow = PackedPlaces.row(place);
        if (place == PackedPlaces.NOWHERE
                || !matched.get(PackedPlaces.table(place)).get(pastRow)) {
            log.entered(entity);
            return;
        }
        TableImage past = before.tableAt(place);
        for (int i = 0; i < log.written.size(); i++) {
            Component component = log.written.get(i);
            // Losing a component is no write of it.
            boolean has = component.marker ? table.bits.get(component.bit, row) : table.has(component);
            if (has && !(past.has(component, pastRow) && isSame(component, past, pastRow, table, row))) {
                log.written(entity);
                return;
            }
        }
    }

    private static boolean isSame(Component component, TableImage past, int pastRow, Table table, int row) {
        return component.marker || past.block(component).isSame(pastRow, component.block(table.id), row, 1);
    }

    /** Whether 64 rows that hold the same entities as before also hold the same watched values. */
    private static boolean isSame(WatchLog log, TableImage past, int word) {
        Table table = past.table;
        int from = word << 6;
        int count = Math.min(64, table.size - from);
        for (int i = 0; i < log.written.size(); i++) {
            Component component = log.written.get(i);
            if (component.marker) {
                BitColumn rows = past.find(component.bit);
                if ((rows == null ? 0 : rows.word(word)) != table.bits.word(component.bit, word)) {
                    return false;
                }
            } else if (table.has(component)
                    && !past.block(component).isSame(from, component.block(table.id), from, count)) {
                return false;
            }
        }
        return true;
    }
}
