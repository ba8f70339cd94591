package dev.phalanx.bench.report;

import static dev.phalanx.bench.common.Contestant.ARTEMIS;
import static dev.phalanx.bench.common.Contestant.ASHLEY;
import static dev.phalanx.bench.common.Contestant.BARE;
import static dev.phalanx.bench.common.Contestant.DOMINION;
import static dev.phalanx.bench.common.Contestant.PHALANX;
import static dev.phalanx.bench.common.Contestant.PHALANX_OUTLIER;
import static dev.phalanx.bench.common.Contestant.PHALANX_VISITOR;
import static dev.phalanx.bench.report.Catalogue.USUAL;
import static dev.phalanx.bench.report.Target.fasterThanPeers;
import static dev.phalanx.bench.report.Target.nearBare;
import static dev.phalanx.bench.report.Target.noGarbage;

import dev.phalanx.bench.game.GameBenchmark;
import dev.phalanx.bench.grid.GridBenchmark;
import java.util.List;

/** The part of the {@link Catalogue} that is about transforms and the grid. */
final class SpatialWorkloads {
    private SpatialWorkloads() {}

    static List<Workload> all() {
        return List.of(game(), grid());
    }

    private static Workload game() {
        Heat heat = Heat.of(GameBenchmark.class, USUAL, PHALANX, BARE, ARTEMIS, DOMINION, ASHLEY);
        return Workload.timed("game", List.of(heat), fasterThanPeers(heat, PHALANX, 3));
    }

    private static Workload grid() {
        Heat heat = Heat.of(GridBenchmark.class, USUAL, PHALANX, PHALANX_VISITOR, PHALANX_OUTLIER, BARE);
        return Workload.timed("grid", List.of(heat), nearBare(heat, 2), noGarbage(heat, PHALANX));
    }
}
