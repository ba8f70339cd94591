package dev.phalanx.save;

import dev.phalanx.ecs.state.Mark;
import dev.phalanx.ecs.state.Simulation;
import dev.phalanx.ecs.state.WorldState;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that a file holds, with no class of the game's. Objects are {@link Value values}. */
@SuppressWarnings("ArrayRecordComponent") // bulk data, never compared
record SaveFile(
        List<StoredType> types,
        List<Table> tables,
        List<WorldState.Family> families,
        List<WorldState.Namesakes> names,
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

    record FixedSystem(String name, double due, double covered, List<Unread> watches, List<List<Object>> inboxes) {}

    record Unread(long[] added, long[] changed, List<Table> removed, BitSet tracked) {}
}
