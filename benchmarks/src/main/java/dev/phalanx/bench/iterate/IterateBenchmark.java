package dev.phalanx.bench.iterate;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Defaults;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One pass of a movement system, called as a game would call it. */
public class IterateBenchmark extends Defaults {
    @Param({"PHALANX", "LIMIT", "ARTEMIS", "DOMINION", "ASHLEY"})
    public Contestant contestant;

    private Iteration iteration;

    @Setup
    public void setUp() {
        iteration = Iteration.of(contestant, entities);
        // Objects are then packed as in a game that has run a while, which favours the peers.
        System.gc();
    }

    @Benchmark
    public void iterate() {
        iteration.pass();
    }
}
