package dev.phalanx.engine.internal.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The clock is a model, so the timer can be as coarse as that of Windows. */
class FramePacerTest {
    private static final long MILLI = 1_000_000;
    private static final long SECOND = 1000 * MILLI;

    /** It overflows during each test, as System.nanoTime may. */
    private static final long START = Long.MAX_VALUE - 20 * MILLI;

    private long elapsed;

    @ParameterizedTest
    @CsvSource({"15625, 30", "15625, 60", "15625, 120", "15625, 500", "1000, 144", "1, 60"})
    void theRateIsTrueOnAnyTimer(long tickMicros, int rate) {
        FramePacer pacer = pacer(tickMicros * 1000);
        for (int frame = 1; frame <= 10 * rate; frame++) {
            elapsed += MILLI;
            pacer.await(SECOND / rate);
            assertThat(elapsed).isGreaterThanOrEqualTo(frame * (SECOND / rate));
        }

        assertThat(elapsed).isCloseTo(10 * SECOND, within(35 * MILLI));
    }

    @Test
    void aStallIsNotMadeUpFor() {
        FramePacer pacer = pacer(1);
        elapsed += SECOND;
        pacer.await(10 * MILLI);
        assertThat(elapsed).isEqualTo(SECOND);
        pacer.await(10 * MILLI);
        assertThat(elapsed).isEqualTo(SECOND + 10 * MILLI);
    }

    @Test
    void framesWithNoPeriodWaitForNothingAndSaveNothingUp() {
        FramePacer pacer = pacer(1);
        elapsed += 25 * MILLI;
        pacer.await(0);
        assertThat(elapsed).isEqualTo(25 * MILLI);
        pacer.await(10 * MILLI);
        assertThat(elapsed).isEqualTo(35 * MILLI);
    }

    /** Only a lower bound, which a slow machine cannot break. */
    @Test
    void bothRealSleepsWaitOnAnInterruptedThreadAndKeepTheInterrupt() {
        for (LongConsumer sleep : List.<LongConsumer>of(LockSupport::parkNanos, FramePacer::sleepBriefly)) {
            int[] calls = {0};
            long start = System.nanoTime();
            FramePacer pacer = new FramePacer(System::nanoTime, sleep.andThen(nanos -> calls[0]++));
            Thread.currentThread().interrupt();
            pacer.await(50 * MILLI);

            assertThat(Thread.interrupted()).isTrue();
            assertThat(System.nanoTime() - start).isGreaterThanOrEqualTo(50 * MILLI);
            assertThat(calls[0]).as("sleeps, as against a busy wait").isLessThanOrEqualTo(50);
        }
    }

    /** A sleep ends at the first tick after its time. */
    private FramePacer pacer(long tick) {
        return new FramePacer(() -> START + elapsed, nanos -> elapsed = (elapsed + nanos + tick - 1) / tick * tick);
    }
}
