package dev.phalanx.bench.frame;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Defaults;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * The frame of {@link FrameCpuBenchmark}, with each sprite and tile at an angle and a scale of its own. The peer works
 * out once how far each reaches, which Phalanx does in every frame.
 */
public class FrameTurnedBenchmark extends Defaults {
    @Param({"PHALANX", "ARTEMIS_GDX"})
    public Contestant contestant;

    private Drawing drawing;

    @Setup
    public void setUp() {
        drawing = Drawing.of(contestant, Stage.turned(Stage.actors(entities)));
        drawing.frame();
        packHeap();
    }

    @Benchmark
    public void frameTurned() {
        drawing.frame();
    }
}
