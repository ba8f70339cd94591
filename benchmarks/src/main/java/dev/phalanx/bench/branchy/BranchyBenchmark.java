package dev.phalanx.bench.branchy;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Defaults;
import dev.phalanx.bench.common.Motion;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * One pass of a system that moves, bounces and ages nine entities in ten. The branches keep the loop from being
 * vectorised, on bare arrays too.
 */
public class BranchyBenchmark extends Defaults {
    @Param({"PHALANX", "PHALANX_CHUNKS", "BARE", "ARTEMIS", "DOMINION", "ASHLEY"})
    public Contestant contestant;

    private Bouncing bouncing;

    @Setup
    public void setUp() {
        bouncing = Bouncing.of(contestant, Motion.seeded(entities));
        packHeap();
    }

    @Benchmark
    public void branchy() {
        bouncing.pass();
    }
}
