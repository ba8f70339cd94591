package dev.phalanx.bench.game;

import dev.phalanx.bench.common.Contestant;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** In a JVM that has run nothing else: makes the shooter's world and plays the steps of its first second. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
@Fork(3)
public class ColdStartBenchmark {
    private static final int STEPS = 60;

    @Param("10000")
    public int entities;

    @Param({"PHALANX", "ARTEMIS", "DOMINION", "ASHLEY"})
    public Contestant contestant;

    @Benchmark
    public long coldStart() {
        Shooter shooter = Shooter.of(contestant, entities);
        for (int step = 0; step < STEPS; step++) {
            shooter.step();
        }
        return shooter.score();
    }
}
