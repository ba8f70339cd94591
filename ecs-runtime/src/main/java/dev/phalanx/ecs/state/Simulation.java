package dev.phalanx.ecs.state;

import java.util.List;
import java.util.Map;

/**
 * What a world's later steps depend on, besides its entities.
 *
 * @param stepCount the number of steps that have ended
 * @param randomState the state of the world's generator
 * @param freeIds the ids that the free slots will give, in the order that they will
 * @param retiredSlots the slots whose generations are used up
 * @param resources the resources, by the type that each is held under
 * @param systems the FIXED systems that have a clock, a watch or an inbox, in the order that they were added
 */
@SuppressWarnings("ArrayRecordComponent") // bulk data, never compared
public record Simulation(
        long stepCount,
        long randomState,
        long[] freeIds,
        int[] retiredSlots,
        Map<Class<?>, Object> resources,
        List<SystemState> systems) {
    /** A copy with other resources and systems. */
    public Simulation with(Map<Class<?>, Object> newResources, List<SystemState> newSystems) {
        return new Simulation(stepCount, randomState, freeIds, retiredSlots, newResources, newSystems);
    }

    /** A copy with other free and retired slots. */
    public Simulation withIds(long[] newFreeIds, int[] newRetiredSlots) {
        return new Simulation(stepCount, randomState, newFreeIds, newRetiredSlots, resources, systems);
    }
}
