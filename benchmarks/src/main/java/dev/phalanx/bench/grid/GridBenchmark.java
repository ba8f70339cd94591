package dev.phalanx.bench.grid;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Defaults;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Rebuilds a grid, and searches a radius around each entity. No peer has a grid. */
public class GridBenchmark extends Defaults {
    @Param({"PHALANX", "PHALANX_VISITOR", "PHALANX_OUTLIER", "LIMIT"})
    public Contestant contestant;

    private Separation separation;

    static Separation of(Contestant contestant, Crowd crowd) {
        return switch (contestant) {
            case PHALANX -> new PhalanxSeparation(crowd, PhalanxSeparation.ByList::new);
            case PHALANX_VISITOR -> new PhalanxSeparation(crowd, PhalanxSeparation.ByVisitor::new);
            case PHALANX_OUTLIER -> new PhalanxSeparation(crowd, PhalanxSeparation.ByList::new).withOutlier();
            case LIMIT -> new BareSeparation(crowd);
            default -> throw contestant.notIn("grid");
        };
    }

    @Setup
    public void setUp() {
        separation = of(contestant, new Crowd(entities));
    }

    @Benchmark
    public void grid() {
        separation.pass();
    }
}
