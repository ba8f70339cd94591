package dev.phalanx.bench.ordinary;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * Makes a short warm-up safe on a busy machine, where the compilers' threads can be seconds behind: it runs a step
 * until they have nothing left to do.
 */
final class CompilerWait {
    private static final long SLICE = TimeUnit.MILLISECONDS.toNanos(150);

    /** A collector that never rests looks like a compiler. */
    private static final int MOST_SLICES = 40;

    private CompilerWait() {}

    /** Returns after a slice in which the JVM's other threads took under a quarter of this one's processor time. */
    static void runUntilQuiet(Runnable step) {
        for (int slice = 0; slice < MOST_SLICES; slice++) {
            long own = ownNanos();
            long all = allNanos();
            for (long start = System.nanoTime(); System.nanoTime() - start < SLICE; ) {
                step.run();
            }
            if (allNanos() - all < 1.25 * (ownNanos() - own)) {
                return;
            }
        }
    }

    private static long ownNanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    private static long allNanos() {
        return ProcessHandle.current()
                .info()
                .totalCpuDuration()
                .orElse(Duration.ZERO)
                .toNanos();
    }
}
