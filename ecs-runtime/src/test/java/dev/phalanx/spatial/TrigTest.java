package dev.phalanx.spatial;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrigTest {
    /** With {@code -Dphalanx.trigStride=1} it tries every float up to two million, which takes minutes. */
    private static final int STRIDE = Integer.getInteger("phalanx.trigStride", 4099);

    @Test
    void floatsOfEverySizeGiveTheBitsOfStrictMath() {
        assertThat(IntStream.rangeClosed(0, Float.floatToIntBits(2e6f) / STRIDE)
                        .parallel()
                        .filter(i -> !isExact(Float.intBitsToFloat(i * STRIDE))
                                || !isExact(-Float.intBitsToFloat(i * STRIDE)))
                        .findAny())
                .isEmpty();
    }

    @Test
    void soDoThoseAroundEachEighthOfATurn() {
        for (int eighths = -20_000; eighths <= 20_000; eighths++) {
            float angle = (float) (eighths * Math.PI / 4);
            assertThat(isExact(Math.nextDown(angle)) && isExact(angle) && isExact(Math.nextUp(angle)))
                    .as("around %s", angle)
                    .isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(
            floats = {0f, -0f, Float.MIN_VALUE, 1e6f, -1e6f, 1e9f, Float.MAX_VALUE, Float.NEGATIVE_INFINITY, Float.NaN})
    void soDoTheEdges(float angle) {
        assertThat(isExact(angle)).isTrue();
    }

    @Test
    void itMakesNoGarbage() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 5; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            float squares = 0;
            for (int angle = 0; angle < 1000; angle++) {
                squares += Trig.sin(angle) * Trig.sin(angle) + Trig.cos(angle) * Trig.cos(angle);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            assertThat(squares).isBetween(999.9f, 1000.1f);
        }
        assertThat(least).isZero();
    }

    private static boolean isExact(float angle) {
        return Float.compare(Trig.sin(angle), (float) StrictMath.sin(angle)) == 0
                && Float.compare(Trig.cos(angle), (float) StrictMath.cos(angle)) == 0;
    }
}
