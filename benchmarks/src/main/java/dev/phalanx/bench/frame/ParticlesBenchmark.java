package dev.phalanx.bench.frame;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Timing;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * One frame of a hundred {@link Fountains}, up to the calls that would hand it to OpenGL. About one particle in ninety
 * is born, as many die, and all are moved and packed. Phalanx also culls each, and sorts the fountains.
 *
 * <p>As in {@link FrameCpuBenchmark}, the peer runs a real {@code SpriteBatch} over a GL that does nothing, which
 * includes its copy into a direct buffer. Phalanx's copy is part of the upload, and is left out.
 */
public class ParticlesBenchmark extends Timing {
    /** The number of particles. */
    @Param("200000")
    public int entities;

    @Param({"PHALANX", "GDX"})
    public Contestant contestant;

    private Fountains fountains;

    @Setup
    public void setUp() {
        fountains = Fountains.of(contestant, entities);
        for (int i = 0; i < Fountains.FRAMES_TO_FILL; i++) {
            fountains.frame();
        }
        packHeap();
    }

    @Benchmark
    public void particles() {
        fountains.frame();
    }
}
