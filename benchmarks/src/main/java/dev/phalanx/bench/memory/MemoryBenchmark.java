package dev.phalanx.bench.memory;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.iterate.Iteration;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Weighs the world of {@code iterate} after one pass. The result is the counter; the time means nothing. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@Warmup(iterations = 0)
@Measurement(iterations = 1) // JMH adds up the counters of several
@Fork(1)
public class MemoryBenchmark {
    /** The name of the field of {@link Weight}. */
    public static final String COUNTER = "bytesPerEntity";

    @Param("1000000")
    public int entities;

    @Param({"PHALANX", "BARE", "ARTEMIS", "DOMINION", "ASHLEY"})
    public Contestant contestant;

    /** What JMH reports beside the time. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Weight {
        public double bytesPerEntity;
    }

    @Benchmark
    public void memory(Weight weight) {
        weight.bytesPerEntity = bytesPerEntity(contestant, entities);
    }

    /** The growth of the used heap, which takes in spare capacity and the collector's rounding of large arrays. */
    static double bytesPerEntity(Contestant contestant, int entities) {
        // What a library sets up once for the process is no cost of an entity.
        Iteration.of(contestant, 1).pass();
        long before = usedHeap();
        Iteration world = Iteration.of(contestant, entities);
        try {
            world.pass();
            return (double) (usedHeap() - before) / entities;
        } finally {
            Reference.reachabilityFence(world);
        }
    }

    /** After full collections. */
    public static long usedHeap() {
        // The second collection takes what the first only released from weak references.
        System.gc();
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
