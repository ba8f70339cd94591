package dev.phalanx.bench.game;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Defaults;
import dev.phalanx.bench.common.PhalanxParts;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * One step of the shooter. At the usual size it has 95,000 enemies and 5,000 bullets, and replaces the 1% that die. All
 * contestants share the code of the rules and of the grid, whose search for hits is most of Phalanx's step.
 */
public class GameBenchmark extends Defaults {
    @Param({"PHALANX", "BARE", "ARTEMIS", "DOMINION", "ASHLEY"})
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
