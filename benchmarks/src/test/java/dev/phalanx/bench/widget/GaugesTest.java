package dev.phalanx.bench.widget;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.phalanx.bench.widget.Gauges.Change;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GaugesTest {
    private static final int COUNT = 10_000;

    @ParameterizedTest
    @EnumSource(names = {"ONE", "ONE_IN_A_LIST"})
    void oneChangedPropRendersOneGauge(Change change) {
        Gauges gauges = new Gauges(change, COUNT);
        for (int tick = 1; tick <= 3; tick++) {
            assertThat(gauges.tick()).isEqualTo(tick);
        }
        gauges.checkRenders();
        assertThat(gauges.levels()).hasSize(COUNT).startsWith(1, 2, 3, 0);
    }

    @Test
    void allChangedPropsRenderAll() {
        Gauges gauges = new Gauges(Change.ALL, COUNT);
        assertThat(gauges.tick()).isEqualTo(COUNT);
        gauges.checkRenders();
        assertThat(gauges.levels()).hasSize(COUNT).containsOnly(1);
    }

    @Test
    void anIdleTickRendersAndAllocatesNothing() {
        Gauges gauges = new Gauges(Change.NONE, 1000);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        // The least of several, since lists grow at first and the compiler's work is now and then charged here.
        for (int round = 0; round < 5; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 100; i++) {
                gauges.tick();
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
        assertThat(gauges.tick()).isZero();
        assertThat(gauges.levels()).hasSize(1000);
    }
}
