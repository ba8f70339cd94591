package dev.phalanx.bench.report;

import static dev.phalanx.bench.common.Contestant.ARTEMIS;
import static dev.phalanx.bench.common.Contestant.BARE;
import static dev.phalanx.bench.common.Contestant.PHALANX;
import static dev.phalanx.bench.common.Contestant.PHALANX_SCENE;
import static dev.phalanx.bench.common.Contestant.PHALANX_WATCHED;
import static dev.phalanx.bench.report.Catalogue.LARGE;
import static dev.phalanx.bench.report.Catalogue.USUAL;
import static dev.phalanx.bench.report.Target.atMost;
import static dev.phalanx.bench.report.Target.fasterThanPeers;
import static dev.phalanx.bench.report.Target.growth;
import static dev.phalanx.bench.report.Target.nearBare;
import static dev.phalanx.bench.report.Target.noGarbage;

import dev.phalanx.bench.history.SaveBenchmark;
import dev.phalanx.bench.history.SnapshotBenchmark;
import java.util.List;

/** The part of the {@link Catalogue} that is about snapshots and saves. */
final class HistoryWorkloads {
    private HistoryWorkloads() {}

    static List<Workload> all() {
        return List.of(snapshot(), save());
    }

    private static Workload snapshot() {
        Heat usual = Heat.of(SnapshotBenchmark.class, USUAL, PHALANX, PHALANX_WATCHED, PHALANX_SCENE, BARE);
        Heat large = Heat.of(SnapshotBenchmark.class, LARGE, PHALANX, BARE);
        return Workload.timed(
                "snapshot",
                List.of(usual, large),
                nearBare(usual, 2),
                noGarbage(usual, PHALANX),
                atMost(
                        1.5,
                        "time with a behaviour on each entity / none",
                        outcome -> outcome.ratio(usual, PHALANX_SCENE, PHALANX)),
                growth(usual, large));
    }

    private static Workload save() {
        Heat usual = Heat.of(SaveBenchmark.class, USUAL, PHALANX, BARE, ARTEMIS);
        Heat large = Heat.of(SaveBenchmark.class, LARGE, PHALANX, BARE);
        return Workload.timed(
                "save",
                List.of(usual, large),
                nearBare(usual, 2),
                fasterThanPeers(usual, PHALANX, 5),
                growth(usual, large));
    }
}
