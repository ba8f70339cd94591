package dev.phalanx.bench.ordinary.common;

import dev.phalanx.bench.common.Contestant;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** One contestant's world, running its version of a system. */
public interface Simulation {
    void step();

    /** Each entity's values by their paths, such as {@code Position.x}; a component's name alone maps to true. */
    List<Map<String, Object>> entities();

    static Simulation of(Contestant contestant, Versions versions, int size) {
        RandomGenerator random = new SplittableRandom(size);
        int count = versions.count(size);
        List<List<Record>> start = IntStream.range(0, count)
                .mapToObj(number -> versions.entity(number, count, random))
                .toList();
        return switch (contestant) {
            case PHALANX -> new PhalanxSimulation(versions, start);
            case ARTEMIS -> new ArtemisSimulation(versions, start);
            case BARE -> new BareSimulation(versions, start);
            default -> throw contestant.notIn("ordinary");
        };
    }
}
