package dev.phalanx.bench.cliffs;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Timing;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * One frame of fifty systems. Each of Phalanx's has code of its own, as in a game, while the other contestants run ten
 * loops five times each. Reading every entity from a watch costs about as much as all fifty systems.
 */
public class ManySystemsBenchmark extends Timing {
    /** The JIT takes seconds over Phalanx's fifty loops; the others have ten. Start-up is measured elsewhere. */
    private static final int SETTLING_FRAMES = 700;

    @Param("10000")
    public int entities;

    @Param({"PHALANX", "PHALANX_WATCH_READ", "BARE", "ARTEMIS"})
    public Contestant contestant;

    private Particles particles;

    @Setup
    public void setUp() {
        particles = Particles.of(contestant, entities);
        for (int frame = 0; contestant.isPhalanx() && frame < SETTLING_FRAMES; frame++) {
            particles.frame();
        }
        packHeap();
    }

    @Benchmark
    public void manySystems() {
        particles.frame();
    }
}
