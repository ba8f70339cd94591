package dev.phalanx.ecs.state;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A world's ordinary entities as plain data. Its arrays and lists are shared, not copied, and must not be written.
 *
 * @param tables in visiting order, empty ones included; two may have the same components
 * @param families every parent with its children
 * @param names every name with its bearers
 * @param attributes by slot; null if the state is from a source that knows of none, so that pinned entities keep theirs
 * @param simulation all else that later steps depend on; null if these are only some of a world's entities
 */
public record WorldState(
        List<TableState> tables,
        List<Family> families,
        List<Namesakes> names,
        @Nullable List<Attribute> attributes,
        @Nullable Simulation simulation) {
    /** A copy with another simulation. */
    public WorldState with(@Nullable Simulation newSimulation) {
        return new WorldState(tables, families, names, attributes, newSimulation);
    }

    /** The number of entities. */
    public int size() {
        return tables.stream().mapToInt(TableState::size).sum();
    }

    /** The entities, in visiting order, in a new array. */
    public long[] entities() {
        return tables.stream()
                .flatMapToLong(table -> Arrays.stream(table.entities(), 0, table.size()))
                .toArray();
    }

    /** A parent and its children, in order. */
    @SuppressWarnings("ArrayRecordComponent") // bulk data, never compared
    public record Family(long parent, long[] children) {}

    /** A name and the entities that have it, oldest first. */
    @SuppressWarnings("ArrayRecordComponent") // bulk data, never compared
    public record Namesakes(String name, long[] entities) {}

    /** A value that an entity has under a key, whose text is its name in files. */
    public record Attribute(long entity, Object key, Object value) {}
}
