package dev.phalanx.bench.frame;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Defaults;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * One frame, up to the calls that would hand it to OpenGL. It moves three layers of sprites, then places, culls, sorts
 * and packs those and a tile grid. There are 200 images, and half of all sprites are off the screen.
 *
 * <p>Phalanx makes the quad of every view again in each frame, whether it has moved or not. The peer runs a real
 * {@code SpriteBatch} over a GL that does nothing, which includes the batch's copy into a direct buffer. Phalanx's copy
 * is part of the upload, and is left out like every GL call.
 */
public class FrameCpuBenchmark extends Defaults {
    @Param({"PHALANX", "BARE", "ARTEMIS_GDX"})
    public Contestant contestant;

    private Drawing drawing;

    @Setup
    public void setUp() {
        drawing = Drawing.of(contestant, Stage.actors(entities));
        drawing.frame();
        packHeap();
    }

    @Benchmark
    public void frameCpu() {
        drawing.frame();
    }
}
