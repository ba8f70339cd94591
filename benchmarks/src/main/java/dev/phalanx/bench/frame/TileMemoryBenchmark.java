package dev.phalanx.bench.frame;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.memory.MemoryBenchmark;
import java.lang.ref.Reference;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Weighs all that draws a {@link TileLevel}, after one frame. The result is the counter; the time means nothing. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@Warmup(iterations = 0)
@Measurement(iterations = 1) // JMH adds up the counters of several
@Fork(1)
public class TileMemoryBenchmark {
    /** The cells of all layers. */
    @Param("3145728")
    public int entities;

    @Param({"PHALANX", "GDX"})
    public Contestant contestant;

    @Benchmark
    public void tileMemory(MemoryBenchmark.Weight weight) {
        // What a library sets up once for the process is no cost of a cell.
        TileDrawing.of(contestant, new TileLevel(1)).frame(0, 0);
        long before = MemoryBenchmark.usedHeap();
        TileLevel level = TileLevel.ofCells(entities);
        TileDrawing drawing = TileDrawing.of(contestant, level);
        try {
            drawing.frame(level.cameraX(0), level.cameraY(0));
            weight.bytesPerEntity = (double) (MemoryBenchmark.usedHeap() - before) / entities;
        } finally {
            Reference.reachabilityFence(drawing);
        }
    }
}
