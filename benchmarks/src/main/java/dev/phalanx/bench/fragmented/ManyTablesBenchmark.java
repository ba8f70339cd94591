package dev.phalanx.bench.fragmented;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Defaults;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One pass over 1,000 tables of 100 entities. */
public class ManyTablesBenchmark extends Defaults {
    @Param({"PHALANX", "BARE", "ARTEMIS", "DOMINION", "ASHLEY"})
    public Contestant contestant;

    private Doubling doubling;

    @Setup
    public void setUp() {
        doubling = Doubling.of(contestant, Shape.MANY, entities);
        packHeap();
    }

    @Benchmark
    public void manyTables() {
        doubling.pass();
    }
}
