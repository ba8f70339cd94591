package dev.phalanx.bench.parallel;

import java.util.List;
import org.joml.Matrix4f;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Warmup;

/** One system inverts each entity's matrix a hundred times. */
@Warmup(iterations = 3, time = 1) // passes are few, so the JIT rests before it has finished
public class ParallelRowsBenchmark extends InvertingBenchmark {
    @Override
    List<Matrix4f> secondGroup() {
        return List.of();
    }

    @Benchmark
    public void parallelRows() {
        inverting.pass();
    }
}
