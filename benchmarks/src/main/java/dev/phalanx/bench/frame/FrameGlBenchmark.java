package dev.phalanx.bench.frame;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Defaults;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * One frame of {@link FrameCpuBenchmark}, drawn and finished on real OpenGL at 1280 x 720. With a software driver,
 * nearly all the time is the driver's. An iteration holds few frames, so it warms up for longer.
 */
@Warmup(iterations = 5, time = 1)
public class FrameGlBenchmark extends Defaults {
    @Param({"PHALANX", "ARTEMIS_GDX"})
    public Contestant contestant;

    private GlDrawing drawing;

    @Setup
    public void setUp() {
        drawing = new GlDrawing(contestant, entities);
        drawing.frame();
        packHeap();
    }

    @Benchmark
    public void frameGl() {
        drawing.frame();
    }

    @TearDown
    public void close() {
        drawing.close();
    }
}
