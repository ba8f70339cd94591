package dev.phalanx.bench.grid;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Defaults;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Rebuilds a grid, and sums each entity's offsets from the six or so within a radius. No peer has a grid.
 *
 * <p>The rebuild is about a tenth of the pass. Unlike the bare version, a search finds its cells in a world with no
 * edge, compares in doubles, and checks its arguments.
 */
public class GridBenchmark extends Defaults {
    @Param({"PHALANX", "PHALANX_VISITOR", "PHALANX_OUTLIER", "BARE"})
    public Contestant contestant;

    private Separation separation;

    static Separation of(Contestant contestant, Crowd crowd) {
        return switch (contestant) {
            case PHALANX -> new PhalanxSeparation(crowd, PhalanxSeparation.ByList::new);
            case PHALANX_VISITOR -> new PhalanxSeparation(crowd, PhalanxSeparation.ByVisitor::new);
            case PHALANX_OUTLIER -> new PhalanxSeparation(crowd, PhalanxSeparation.ByList::new).withOutlier();
            case BARE -> new BareSeparation(crowd);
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
