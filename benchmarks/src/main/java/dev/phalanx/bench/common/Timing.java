package dev.phalanx.bench.common;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The settings that every timed benchmark inherits. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public abstract class Timing {
    private static final int COLLECTIONS = 6;
    private static final int MOST_MEGABYTES = 4096;

    /** Where garbage goes, so that the JIT must make it. */
    static byte @Nullable [] garbage;

    /**
     * Makes garbage until it has been collected a few times. The system takes far longer to hand over a page of memory
     * than any contestant takes to fill it, so one that allocates would otherwise be measured on that.
     */
    protected static void useHeap() {
        long enough = collections() + COLLECTIONS;
        // A collector may have no count.
        for (int megabytes = 0; megabytes < MOST_MEGABYTES && collections() < enough; megabytes++) {
            for (int piece = 0; piece < 64; piece++) {
                garbage = new byte[1 << 14];
            }
        }
    }

    private static long collections() {
        return ManagementFactory.getGarbageCollectorMXBeans().stream()
                .mapToLong(GarbageCollectorMXBean::getCollectionCount)
                .sum();
    }

    /** Packs objects as in a game that has run a while, which favours the peers. */
    protected static void packHeap() {
        System.gc();
    }
}
