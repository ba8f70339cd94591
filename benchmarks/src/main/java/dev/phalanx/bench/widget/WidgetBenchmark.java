package dev.phalanx.bench.widget;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Timing;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** One frame of widgets. A run fails unless exactly those that were given a new prop have rendered. */
public class WidgetBenchmark extends Timing {
    @Param("10000")
    public int entities;

    @Param({"PHALANX_IDLE", "PHALANX_ONE_PROP", "PHALANX_ONE_ROW", "PHALANX_ALL_PROPS"})
    public Contestant contestant;

    private Gauges gauges;

    @Setup
    public void setUp() {
        Gauges.Change change = switch (contestant) {
            case PHALANX_IDLE -> Gauges.Change.NONE;
            case PHALANX_ONE_PROP -> Gauges.Change.ONE;
            case PHALANX_ONE_ROW -> Gauges.Change.ONE_IN_A_LIST;
            case PHALANX_ALL_PROPS -> Gauges.Change.ALL;
            default -> throw contestant.notIn("widgets");
        };
        gauges = new Gauges(change, entities);
        packHeap();
    }

    @Benchmark
    public long widgets() {
        return gauges.tick();
    }

    @TearDown(Level.Iteration)
    public void checkRenders() {
        gauges.checkRenders();
    }
}
