package dev.phalanx.save;

import dev.phalanx.ecs.state.Mark;
import dev.phalanx.ecs.state.Simulation;
import dev.phalanx.ecs.state.WorldState;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that a file holds, with no class of the game's. Objects are {@link Value values}, and keys strings. */
@SuppressWarnings("ArrayRecordComponent") // bulk data, never compared
record SaveFile(
        int version,
        List<StoredType> types,
        List<Table> tables,
        List<WorldState.Family> families,
        List<WorldState.Namesakes> names,
        List<WorldState.Attribute> attributes,
        @Nullable Rest rest) {
    /**
     * Each component has an array per field of its type. Arrays may be longer than the size. {@code marks} holds all
     * but the markers.
     */
    record Table(
            int size,
            long[] entities,
            Map<StoredType, List<Object>> components,
            Map<StoredType, BitSet> markers,
            Map<Mark, BitSet> marks,
            int @Nullable [] states) {}

    /** What only the save of a whole world has. {@code counters} has no resources and no systems. */
    record Rest(Simulation counters, Map<StoredType, Object> resources, List<FixedSystem> systems) {}

    /** A file of format 1 has no declaration. */
    record FixedSystem(
            String name,
            @Nullable Declaration declaration,
            double due,
            double covered,
            List<Unread> watches,
            List<List<Object>> inboxes) {}

    record Declaration(float period, List<Subject> watches, List<Subject> inboxes) {}

    record Subject(int count, List<StoredType> registered) {}

    record Unread(long[] added, long[] changed, List<Table> removed, BitSet tracked) {}
}
