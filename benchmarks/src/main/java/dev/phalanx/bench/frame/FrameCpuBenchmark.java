package dev.phalanx.bench.frame;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Defaults;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One frame, up to the calls that would hand it to OpenGL. */
public class FrameCpuBenchmark extends Defaults {
    @Param({"PHALANX", "LIMIT", "ARTEMIS_GDX"})
    public Contestant contestant;

    private Drawing drawing;

    @Setup
    public void setUp() {
        drawing = Drawing.of(contestant, entities);
        drawing.frame();
        packHeap();
    }

    @Benchmark
    public void frameCpu() {
        drawing.frame();
    }
}
