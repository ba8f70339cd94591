package dev.phalanx.bench.random;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Defaults;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Reads and then writes every position by id, in the world and the order of {@link RandomBenchmark}. */
public class RandomWriteBenchmark extends Defaults {
    @Param({"PHALANX", "PHALANX_MAPPERS", "PHALANX_WORLD", "BARE", "ARTEMIS"})
    public Contestant contestant;

    private Lookup lookup;

    @Setup
    public void setUp() {
        lookup = Lookup.shuffled(contestant, entities);
        packHeap();
    }

    @Benchmark
    public void randomWrite() {
        lookup.mirror();
    }
}
