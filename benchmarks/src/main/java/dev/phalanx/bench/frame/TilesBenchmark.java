package dev.phalanx.bench.frame;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Timing;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * One frame of a {@link TileLevel} under a moving camera, up to the calls that would hand it to OpenGL. As in {@link
 * FrameCpuBenchmark}, the peer's batch copies its vertices into a direct buffer, while Phalanx's copy is part of the
 * upload and left out.
 */
public class TilesBenchmark extends Timing {
    /** The frames after which the camera starts again, before a float would round its way. */
    private static final int LAP = 1 << 16;

    /** The cells of all layers. */
    @Param("3145728")
    public int entities;

    @Param({"PHALANX", "GDX"})
    public Contestant contestant;

    private TileLevel level;
    private TileDrawing drawing;
    private int frames;

    @Setup
    public void setUp() {
        level = TileLevel.ofCells(entities);
        drawing = TileDrawing.of(contestant, level);
        tiles();
        packHeap();
    }

    @Benchmark
    public void tiles() {
        frames = (frames + 1) % LAP;
        drawing.frame(level.cameraX(frames), level.cameraY(frames));
    }
}
