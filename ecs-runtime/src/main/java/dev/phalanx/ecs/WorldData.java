package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.store.EntityDescriber;
import dev.phalanx.ecs.state.InvalidStateException;
import dev.phalanx.ecs.state.Merged;
import dev.phalanx.ecs.state.WorldState;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a world holds, as columns and plain data, from {@link Extensions#data()}. */
public final class WorldData {
    private final Editor editor;
    private final SnapshotGate snapshotGate;

    WorldData(Editor editor, SnapshotGate snapshotGate) {
        this.editor = editor;
        this.snapshotGate = snapshotGate;
    }

    /** The tables that have rows, in visiting order. Throws inside a loop, where rows may be waiting to move. */
    public List<TableView> tables() {
        if (editor.loops.isRunning()) {
            throw new IllegalStateException("tables cannot be called inside a loop or parallel work");
        }
        editor.loops.settle();
        return Stream.of(editor.store.ordinary, editor.store.local)
                .flatMap(
                        partition -> IntStream.range(0, partition.rankedCount()).mapToObj(partition::ranked))
                .filter(table -> table.size > 0)
                .map(TableView::new)
                .toList();
    }

    /** The slots, generations and free list of the ordinary entities. */
    public IdIndex ids() {
        return new IdIndex(editor.store.ordinary.slots);
    }

    /**
     * The simulation as a save holds it: without transient types, and with links to local entities cut. Its arrays are
     * the world's own, and valid until the next edit. Like the other calls that give or take a state, it throws
     * {@link IllegalStateException} in a loop or hook.
     */
    public WorldState export() {
        return snapshotGate.state();
    }

    /** A copy of only these ordinary entities. Parents and links that lead to any other entity are cut. */
    public WorldState export(long[] entities) {
        return snapshotGate.state(entities);
    }

    /** The same for the ordinary entities that match a query. */
    public WorldState export(Query query) {
        if (!query.belongsTo(editor)) {
            throw new IllegalArgumentException(query + " belongs to another world");
        }
        return export(Arrays.stream(query.toArray())
                .filter(entity -> !Entity.isLocal(entity))
                .toArray());
    }

    /**
     * Replaces the simulation as {@link World#restore} does, and keeps the ids. If an entity's slot is a pinned one's,
     * it gets a new id and the links to it follow. If the state holds only some of a world's entities, the clock and
     * resources stay.
     *
     * @throws InvalidStateException before anything has changed
     */
    public void load(WorldState state) {
        snapshotGate.load(state);
    }

    /**
     * Spawns a state's entities, except the pinned. Parents and links follow their new ids, or are cut.
     *
     * @throws InvalidStateException before anything has changed
     */
    public Merged merge(WorldState state) {
        return snapshotGate.merge(state);
    }

    /** The types that the resources are held under, sorted by name. */
    public List<Class<?>> resourceTypes() {
        return snapshotGate.singletons.resources().keySet().stream()
                .sorted(EntityDescriber.BY_NAME)
                .toList();
    }

    /** Which types are transient, and which have a codec. */
    public TypeRules typeRules() {
        return snapshotGate.rules;
    }
}
