package dev.phalanx.bench.iterate;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Defaults;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One pass of a movement system, called as a game would. Other workloads use it too. */
public class IterateBenchmark extends Defaults {
    @Param({
        "PHALANX",
        "PHALANX_MAPPERS",
        "PHALANX_REFERENCE",
        "PHALANX_CALLING",
        "PHALANX_SCENE",
        "PHALANX_WATCHED",
        "PHALANX_WATCH_READ",
        "BARE",
        "ARTEMIS",
        "DOMINION",
        "ASHLEY"
    })
    public Contestant contestant;

    private Iteration iteration;

    @Setup
    public void setUp() {
        iteration = Iteration.of(contestant, entities);
        packHeap();
    }

    @Benchmark
    public void iterate() {
        iteration.pass();
    }
}
