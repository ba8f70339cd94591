package dev.phalanx.save.internal.file;

import dev.phalanx.ecs.state.Mark;
import dev.phalanx.ecs.state.Simulation;
import dev.phalanx.ecs.state.WorldState;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that a file holds, with no class of the game's. Objects are {@link StoredValue values}, and keys strings. */
@SuppressWarnings("ArrayRecordComponent") // bulk data, never compared
public record SaveContents(
        int version,
        List<StoredType> types,
        List<Table> tables,
        List<WorldState.Family> families,
        List<WorldState.Namesakes> names,
        List<WorldState.Attribute> attributes,
        @Nullable StoredSimulation simulation) {
    /**
     * Each component has an array per field of its type. Arrays may be longer than the size. {@code marks} holds all
     * but the markers.
     */
    public record Table(
            int size,
            long[] entities,
            Map<StoredType, List<Object>> components,
            Map<StoredType, BitSet> markers,
            Map<Mark, BitSet> marks,
            int @Nullable [] states) {}

    /** What only the save of an entire world has. {@code counters} has no resources and no systems. */
    public record StoredSimulation(Simulation counters, Map<StoredType, Object> resources, List<FixedSystem> systems) {}

    /** A file of format 1 has no declaration. */
    public record FixedSystem(
            String name,
            @Nullable Declaration declaration,
            double due,
            double covered,
            List<Unread> watches,
            List<List<Object>> inboxes) {}

    public record Declaration(float period, List<Subject> watches, List<Subject> inboxes) {}

    public record Subject(int count, List<StoredType> registered) {}

    public record Unread(long[] added, long[] changed, List<Table> removed, BitSet tracked) {}
}
