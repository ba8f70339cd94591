package dev.phalanx.ecs.internal.snapshot;

import dev.phalanx.ecs.internal.schedule.ScheduledSystem;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/**
 * The parts of a simulation that belong to no entity.
 *
 * @param resources the live map, by type
 * @param simulatedSystems the live list of FIXED systems, in the order that they were added
 */
public record WorldSingletons(
        Map<Class<?>, Object> resources,
        List<ScheduledSystem> simulatedSystems,
        LongSupplier randomState,
        LongConsumer setRandomState) {}
