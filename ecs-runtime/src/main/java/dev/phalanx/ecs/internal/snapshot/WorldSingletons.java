package dev.phalanx.ecs.internal.snapshot;

import dev.phalanx.ecs.internal.schedule.ScheduledSystem;
import java.util.List;
import java.util.Map;

/** The parts of a simulation that the public classes hold. */
public interface WorldSingletons {
    long randomState();

    void setRandomState(long state);

    /** The live map, by type. */
    Map<Class<?>, Object> resources();

    /** The FIXED systems, in the order that they were added. */
    List<ScheduledSystem> simulatedSystems();
}
