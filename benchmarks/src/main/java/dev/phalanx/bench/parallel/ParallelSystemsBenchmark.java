package dev.phalanx.bench.parallel;

import java.util.List;
import org.joml.Matrix4f;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Warmup;

/** Two systems each invert their own matrices a hundred times. */
@Warmup(iterations = 3, time = 1) // passes are few, so the JIT rests before it has finished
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
