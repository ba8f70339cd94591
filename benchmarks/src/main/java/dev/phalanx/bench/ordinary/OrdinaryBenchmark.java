package dev.phalanx.bench.ordinary;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Timing;
import dev.phalanx.bench.ordinary.common.Simulation;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One step of a world that runs one of the systems. */
public class OrdinaryBenchmark extends Timing {
    @Param
    public OrdinarySystem system;

    @Param({"PHALANX", "BARE", "ARTEMIS"})
    public Contestant contestant;

    @Param({"10000", "100000"})
    public int entities;

    private Simulation simulation;

    @Setup
    public void setUp() {
        simulation = Simulation.of(contestant, system.newVersions(), entities);
        packHeap();
    }

    @Benchmark
    public void ordinary() {
        simulation.step();
    }
}
