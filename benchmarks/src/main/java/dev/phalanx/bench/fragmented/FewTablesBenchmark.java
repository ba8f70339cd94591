package dev.phalanx.bench.fragmented;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Timing;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * One pass over 26 tables of 20 entities. The floats soon overflow, which costs no time. Planning the pass and entering
 * each table's loop cost Phalanx more than so few rows do.
 */
public class FewTablesBenchmark extends Timing {
    @Param("520")
    public int entities;

    @Param({"PHALANX", "BARE", "ARTEMIS", "DOMINION", "ASHLEY"})
    public Contestant contestant;

    private Doubling doubling;

    @Setup
    public void setUp() {
        doubling = Doubling.of(contestant, Shape.FEW, entities);
        packHeap();
    }

    @Benchmark
    public void fewTables() {
        doubling.pass();
    }
}
