package dev.phalanx.engine.internal.screen;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/**
 * Keeps frames to a rate. Each is due one period after the last was due, however late the timer woke for that one, so
 * the rate is true on a timer that is coarser than the period.
 */
public final class FramePacer {
    /** Two ticks of Windows' timer. A longer delay is a stall, and is not made up for by a burst of frames. */
    private static final long MOST_LATENESS = TimeUnit.MILLISECONDS.toNanos(32);

    private final LongSupplier clock;
    private final LongConsumer sleep;
    private long due;

    /** Both count in nanoseconds. The sleep may end early or late. */
    FramePacer(LongSupplier clock, LongConsumer sleep) {
        this.clock = clock;
        this.sleep = sleep;
        restart();
    }

    public static FramePacer forThisMachine() {
        return new FramePacer(
                System::nanoTime,
                OperatingSystem.current() == OperatingSystem.WINDOWS
                        ? FramePacer::sleepBriefly
                        : LockSupport::parkNanos);
    }

    public void restart() {
        due = clock.getAsLong();
    }

    /** Waits for the end of a frame that is to take this long. An interrupt is left for the game to find. */
    public void await(long period) {
        long now = clock.getAsLong();
        due = period == 0 || now - (due + period) > MOST_LATENESS ? now : due + period;
        boolean interrupted = false;
        for (; due - now > 0; now = clock.getAsLong()) {
            // While the flag is set, no sleep would last.
            interrupted |= Thread.interrupted();
            sleep.accept(due - now);
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** HotSpot sets Windows' timer to 1 ms during a sleep that is no multiple of 10 ms. */
    static void sleepBriefly(long nanos) {
        try {
            Thread.sleep(Math.max(1, Math.min(9, TimeUnit.NANOSECONDS.toMillis(nanos))));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
