package dev.phalanx.ecs.internal.store;

import java.util.concurrent.TimeUnit;

/** Tells whether calls come thick and fast. Threads share it without a lock, since no result depends on it. */
public final class CallRate {
    /** Fewer than HotSpot takes to compile the caller. */
    private static final int CALLS = 2048;

    private static final long NANOS = TimeUnit.SECONDS.toNanos(1);

    private int calls;
    private long start;

    CallRate() {}

    /** Counts a call. True for the last of many that came in a short time. */
    public boolean countAndIsHot() {
        int count = calls++ & (CALLS - 1);
        if (count == 0) {
            start = System.nanoTime();
        }
        return count == CALLS - 1 && System.nanoTime() - start < NANOS;
    }
}
