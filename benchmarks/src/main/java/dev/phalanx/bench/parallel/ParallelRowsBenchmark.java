package dev.phalanx.bench.parallel;

import java.util.List;
import org.joml.Matrix4f;
import org.openjdk.jmh.annotations.Benchmark;

/** One system inverts each entity's matrix a hundred times. */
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
