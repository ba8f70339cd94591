package dev.phalanx.bench.iterate;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Defaults;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.Shuffle;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** {@code iterate} while a tag excludes half of the entities, chosen at random. */
public class HalfExcludedBenchmark extends Defaults {
    @Param({"PHALANX", "ARTEMIS", "DOMINION"})
    public Contestant contestant;

    private Iteration iteration;

    static Iteration iteration(Contestant contestant, List<Motion> start, int[] excluded) {
        return switch (contestant) {
            case PHALANX -> PhalanxIteration.excluding(start, excluded);
            case ARTEMIS -> new ArtemisIteration(start, excluded);
            case DOMINION -> new DominionIteration(start, excluded);
            default -> throw contestant.notIn("cliffs");
        };
    }

    static int[] half(int entities) {
        return Arrays.copyOf(Shuffle.indexes(entities), entities / 2);
    }

    @Setup
    public void setUp() {
        iteration = iteration(contestant, Motion.seeded(entities), half(entities));
        packHeap();
    }

    @Benchmark
    public void halfExcluded() {
        iteration.pass();
    }
}
