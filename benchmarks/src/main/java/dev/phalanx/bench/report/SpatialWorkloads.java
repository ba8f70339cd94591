package dev.phalanx.bench.report;

import static dev.phalanx.bench.common.Contestant.ARTEMIS;
import static dev.phalanx.bench.common.Contestant.ASHLEY;
import static dev.phalanx.bench.common.Contestant.BARE;
import static dev.phalanx.bench.common.Contestant.DOMINION;
import static dev.phalanx.bench.common.Contestant.PHALANX;
import static dev.phalanx.bench.common.Contestant.PHALANX_FEW_MOVED;
import static dev.phalanx.bench.common.Contestant.PHALANX_OUTLIER;
import static dev.phalanx.bench.common.Contestant.PHALANX_VISITOR;
import static dev.phalanx.bench.report.Catalogue.USUAL;
import static dev.phalanx.bench.report.Target.atMost;
import static dev.phalanx.bench.report.Target.fasterThanPeers;
import static dev.phalanx.bench.report.Target.nearBare;
import static dev.phalanx.bench.report.Target.noGarbage;

import dev.phalanx.bench.game.GameBenchmark;
import dev.phalanx.bench.grid.GridBenchmark;
import dev.phalanx.bench.hierarchy.HierarchyBenchmark;
import java.util.List;

/** The part of the {@link Catalogue} that is about transforms and the grid. */
final class SpatialWorkloads {
    private SpatialWorkloads() {}

    static List<Workload> all() {
        return List.of(hierarchy(), game(), grid());
    }

    private static Workload hierarchy() {
        Heat heat = Heat.of(HierarchyBenchmark.class, USUAL, PHALANX, PHALANX_FEW_MOVED, ARTEMIS);
        return Workload.timed(
                "hierarchy",
                List.of(heat),
                fasterThanPeers(heat, PHALANX, 2),
                atMost(
                        0.2,
                        "time with 1% moved / all moved",
                        outcome -> outcome.ratio(heat, PHALANX_FEW_MOVED, PHALANX)),
                noGarbage(heat, PHALANX));
    }

    private static Workload game() {
        Heat heat = Heat.of(GameBenchmark.class, USUAL, PHALANX, BARE, ARTEMIS, DOMINION, ASHLEY);
        return Workload.timed("game", List.of(heat), fasterThanPeers(heat, PHALANX, 3), noGarbage(heat, PHALANX));
    }

    private static Workload grid() {
        Heat heat = Heat.of(GridBenchmark.class, USUAL, PHALANX, PHALANX_VISITOR, PHALANX_OUTLIER, BARE);
        return Workload.timed(
                "grid",
                List.of(heat),
                nearBare(heat, 1.5),
                atMost(
                        1.5,
                        "time with one far away / bare arrays",
                        outcome -> outcome.ratio(heat, PHALANX_OUTLIER, BARE)),
                noGarbage(heat, PHALANX));
    }
}
