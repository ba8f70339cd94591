package dev.phalanx.bench.parallel;

import java.util.List;
import org.joml.Matrix4f;
import org.openjdk.jmh.annotations.Benchmark;

/** Two systems each invert their own matrices a hundred times. */
public class ParallelSystemsBenchmark extends InvertingBenchmark {
    @Override
    List<Matrix4f> secondGroup() {
        return Matrices.seeded(entities, 2);
    }

    @Benchmark
    public void parallelSystems() {
        inverting.pass();
    }
}
