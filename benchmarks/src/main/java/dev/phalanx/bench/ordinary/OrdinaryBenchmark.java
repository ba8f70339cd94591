package dev.phalanx.bench.ordinary;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Timing;
import dev.phalanx.bench.ordinary.common.Simulation;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** One step of a world that runs one of the systems. There are many entries, so each gets little time. */
@Warmup(iterations = 3, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 100, timeUnit = TimeUnit.MILLISECONDS)
public class OrdinaryBenchmark extends Timing {
    @Param
    public OrdinarySystem system;

    @Param({"PHALANX", "BARE", "ARTEMIS"})
    public Contestant contestant;

    @Param({"10000", "100000"})
    public int entities;

    private Simulation simulation;

    @Setup
    public void setUp(BenchmarkParams params) {
        simulation = Simulation.of(contestant, system.newVersions(), entities);
        packHeap();
        if (params.getWarmup().getCount() > 0) {
            CompilerWait.runUntilQuiet(simulation::step);
        }
    }

    @Benchmark
    public void ordinary() {
        simulation.step();
    }
}
