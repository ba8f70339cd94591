package dev.phalanx.bench.random;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Defaults;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.Shuffle;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Sums the x of all positions, each found by its entity's id, in shuffled order. All entities are in one table.
 *
 * <p>Phalanx checks the generation in the id index and then reads the column, so it waits for two cache misses with
 * more work between them than Artemis-odb, which checks nothing. It is slower still for a component that is spread over
 * several large tables.
 */
public class RandomBenchmark extends Defaults {
    @Param({"PHALANX", "BARE", "ARTEMIS", "DOMINION", "ASHLEY"})
    public Contestant contestant;

    private Lookup lookup;

    @Setup
    public void setUp() {
        lookup = Lookup.of(contestant, Motion.seeded(entities), Shuffle.indexes(entities));
        packHeap();
    }

    @Benchmark
    public float random() {
        return lookup.sumOfX();
    }
}
