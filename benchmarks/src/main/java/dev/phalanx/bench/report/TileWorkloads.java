package dev.phalanx.bench.report;

import static dev.phalanx.bench.common.Contestant.GDX;
import static dev.phalanx.bench.common.Contestant.PHALANX;
import static dev.phalanx.bench.report.Target.atMost;
import static dev.phalanx.bench.report.Target.fasterThanPeers;
import static dev.phalanx.bench.report.Target.noGarbage;

import dev.phalanx.bench.frame.TileMemoryBenchmark;
import dev.phalanx.bench.frame.TilesBenchmark;
import java.util.List;

/** The part of the {@link Catalogue} that is about tile maps. Each cell of each layer counts as an entity. */
final class TileWorkloads {
    private static final int LARGE_MAP = 3 * 1024 * 1024;
    private static final int SMALL_MAP = 3 * 64 * 64;

    private TileWorkloads() {}

    static List<Workload> all() {
        Heat large = Heat.of(TilesBenchmark.class, LARGE_MAP, PHALANX, GDX).named("1,024 x 1,024");
        Heat small = Heat.of(TilesBenchmark.class, SMALL_MAP, PHALANX).named("64 x 64");
        Heat weighed = Heat.of(TileMemoryBenchmark.class, LARGE_MAP, PHALANX, GDX);
        return List.of(
                Workload.timed(
                        "tiles",
                        List.of(large, small),
                        fasterThanPeers(large, PHALANX, 3),
                        atMost(
                                1.1,
                                "time / that of a 64 x 64 map",
                                outcome -> outcome.cost(large, PHALANX).over(outcome.cost(small, PHALANX))),
                        noGarbage(large, PHALANX)),
                new Workload(
                        "tiles-memory",
                        Unit.BYTES,
                        List.of(weighed),
                        List.of(atMost(5, "bytes a cell", outcome -> outcome.cost(weighed, PHALANX)))));
    }
}
