package dev.phalanx.bench.random;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Defaults;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Sums the x of all positions, each found by its entity's id, in shuffled order. The entities are of three kinds in
 * equal numbers, so Phalanx keeps the positions in three tables.
 *
 * <p>Phalanx checks the generation in the id index, and then reads the column of the table that the index names.
 * Artemis-odb checks nothing.
 */
public class RandomBenchmark extends Defaults {
    @Param({"PHALANX", "PHALANX_MAPPERS", "PHALANX_WORLD", "BARE", "ARTEMIS", "DOMINION", "ASHLEY"})
    public Contestant contestant;

    private Lookup lookup;

    @Setup
    public void setUp() {
        lookup = Lookup.shuffled(contestant, entities);
        packHeap();
    }

    @Benchmark
    public float random() {
        return lookup.sumOfX();
    }
}
