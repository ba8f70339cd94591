package dev.phalanx.bench.game;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Defaults;
import dev.phalanx.bench.common.PhalanxParts;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One step of the shooter. */
public class GameBenchmark extends Defaults {
    @Param({"PHALANX", "LIMIT", "ARTEMIS", "DOMINION", "ASHLEY"})
    public Contestant contestant;

    private Shooter shooter;

    @Setup
    public void setUp() {
        if (contestant.isPhalanx()) {
            PhalanxParts.warmUp();
        }
        shooter = Shooter.of(contestant, entities);
        packHeap();
    }

    @Benchmark
    public void game() {
        shooter.step();
    }
}
