package dev.phalanx.ecs.internal.transfer;

import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.edit.EditorPart;
import dev.phalanx.ecs.internal.edit.ListenerNotifier.Notification;
import dev.phalanx.ecs.internal.snapshot.LinkRemapper;
import dev.phalanx.ecs.internal.spawn.RowSpawner;
import dev.phalanx.ecs.internal.store.Bit;
import dev.phalanx.ecs.internal.store.BitLabel;
import dev.phalanx.ecs.internal.store.Bits;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.ecs.state.Mark;
import dev.phalanx.ecs.state.Merged;
import dev.phalanx.ecs.state.TableState;
import dev.phalanx.ecs.state.WorldState;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;

/** Adds the entities of plain data to a world, under new ids. */
final class StateMerger extends EditorPart {
    private final TableResolver resolver;
    private final Long2LongOpenHashMap newIds = new Long2LongOpenHashMap();

    StateMerger(Editor editor) {
        super(editor);
        resolver = new TableResolver(store);
    }

    /** No move may be pending. */
    Merged merge(WorldState stored) {
        StateChecks.checkAll(stored);
        WorldState state = renumber(stored);
        List<TableState> rows =
                state.tables().stream().map(StateMerger::attached).toList();
        List<Table> tables = resolver.tablesFor(rows);
        Map<BitLabel, Bit> labels = resolver.labelsOf(rows);
        long[] entities = state.entities();
        LongOpenHashSet added = new LongOpenHashSet(entities);
        LongOpenHashSet children = new LongOpenHashSet();
        state.families().stream()
                .filter(family -> added.contains(family.parent()))
                .forEach(family -> children.addAll(LongArrayList.wrap(family.children())));

        RowSpawner spawner = new RowSpawner(editor);
        hooks.hold();
        try {
            for (int i = 0; i < rows.size(); i++) {
                int from = tables.get(i).size;
                append(rows.get(i), tables.get(i), labels);
                spawner.noteAppended(tables.get(i), from, tables.get(i).size);
            }
            relate(state, entities);
        } catch (RuntimeException | Error e) {
            throw hooks.releaseAfter(e);
        }
        hooks.release();
        return new Merged(entities, StateTransforms.filter(entities, each -> !children.contains(each)), newIds::get);
    }

    /** Leaves out the pinned. One that the world has pinned too stands for itself. */
    private WorldState renumber(WorldState stored) {
        LongOpenHashSet pinned = LongOpenHashSet.toSet(StateTransforms.entitiesWith(stored, Mark.Status.PINNED));
        pinned.longStream()
                .filter(pin -> store.isAlive(pin) && store.hasBit(pin, Bits.PINNED))
                .forEach(pin -> newIds.put(pin, pin));
        LongPredicate canBeParent = entity -> !pinned.contains(entity) || newIds.containsKey(entity);
        WorldState rest = new WorldState(
                stored.tables().stream()
                        .map(StateMerger::unpinned)
                        .filter(table -> table.size() > 0)
                        .toList(),
                StateTransforms.familiesOf(stored.families(), canBeParent, child -> true),
                StateTransforms.namesOf(stored.names(), entity -> !pinned.contains(entity)),
                StateTransforms.attributesOf(stored).stream()
                        .filter(each -> !pinned.contains(each.entity()))
                        .toList(),
                null);
        long[] oldIds = rest.entities();
        long[] ids = TableResolver.withinLimits(() -> {
            store.ordinary.slots.requireRoom(oldIds.length);
            return store.ordinary.slots.nextIds(oldIds.length);
        });
        for (int i = 0; i < ids.length; i++) {
            newIds.put(oldIds[i], ids[i]);
        }
        LinkRemapper links = new LinkRemapper(store.values, newIds::get);
        return StateTransforms.withLinks(StateTransforms.withIds(rest, links), links);
    }

    private static TableState unpinned(TableState table) {
        BitSet pinned = table.rowsWith(Mark.Status.PINNED);
        return pinned.isEmpty() ? table : table.select(table.rowsBesides(pinned));
    }

    private static TableState attached(TableState table) {
        Map<Mark, BitSet> marks = new LinkedHashMap<>(table.marks());
        marks.remove(Mark.Status.DETACHED);
        return table.with(table.components(), marks);
    }

    private void append(TableState rows, Table table, Map<BitLabel, Bit> labels) {
        table.reserve(rows.size());
        int base = table.size;
        for (int i = 0; i < table.blocks.length; i++) {
            TableResolver.blockOf(rows, table.components[i]).copyTo(0, table.blocks[i], base, rows.size());
        }
        for (int row = base; row < base + rows.size(); row++) {
            table.entities[row] = table.slots.allocate(table.id, row);
        }
        table.commit(rows.size());
        resolver.setBits(rows, base, labels, bit -> table.bits.column(bit.number), store.states);
    }

    /** These are ordinary edits, of which listeners are notified. They may destroy any entity meanwhile. */
    private void relate(WorldState state, long[] entities) {
        StateTransforms.attributesOf(state)
                .forEach(each -> editor.tree.setAttribute(each.entity(), each.key(), each.value()));
        state.names()
                .forEach(namesakes ->
                        forLiving(namesakes.entities(), entity -> editor.tree.setName(entity, namesakes.name())));
        forLiving(entities, entity -> listeners.notifyOf(Notification.SPAWNED, entity));
        for (WorldState.Family family : state.families()) {
            forLiving(family.children(), child -> {
                if (store.isAlive(family.parent())) {
                    editor.tree.setParent(child, family.parent());
                } else {
                    editor.destroyer.destroy(child);
                }
            });
        }
        LongStream detached = StateTransforms.entitiesWith(state, Mark.Status.DETACHED);
        forLiving(detached.toArray(), entity -> editor.tree.setDetached(entity, true));
    }

    private void forLiving(long[] entities, LongConsumer edit) {
        for (long entity : entities) {
            if (store.isAlive(entity)) {
                edit.accept(entity);
            }
        }
    }
}
