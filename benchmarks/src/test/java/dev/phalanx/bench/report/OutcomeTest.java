package dev.phalanx.bench.report;

import static dev.phalanx.bench.common.Contestant.ARTEMIS;
import static dev.phalanx.bench.common.Contestant.ASHLEY;
import static dev.phalanx.bench.common.Contestant.BARE;
import static dev.phalanx.bench.common.Contestant.DOMINION;
import static dev.phalanx.bench.common.Contestant.PHALANX;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.bench.iterate.IterateBenchmark;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OutcomeTest {
    @Test
    void onlyAPeerFarBehindTheBestPeerIsNoContender() {
        Heat heat = Heat.of(IterateBenchmark.class, 10, PHALANX, ARTEMIS, DOMINION, ASHLEY);
        Outcome outcome = new Outcome(
                Workload.timed("iterate", List.of(heat), Target.fasterThanPeers(heat, PHALANX, 1)),
                Map.of(
                        heat.entry(PHALANX), costing(100),
                        heat.entry(ARTEMIS), costing(19),
                        heat.entry(DOMINION), costing(10),
                        heat.entry(ASHLEY), costing(21)));
        assertThat(outcome.contenders()).extracting(Entry::contestant).containsExactly(PHALANX, ARTEMIS, DOMINION);
    }

    @Test
    void whatNeitherATargetNorTheChartDependsOnIsNoContender() {
        Heat judged = Heat.of(IterateBenchmark.class, 10, PHALANX, BARE, ARTEMIS);
        Heat shown = Heat.of(IterateBenchmark.class, 20, PHALANX, BARE, ARTEMIS, ASHLEY);
        Workload workload = Workload.timed("iterate", List.of(judged, shown), Target.nearBare(judged, 1));
        Outcome outcome = new Outcome(
                workload,
                workload.entries().stream()
                        .collect(toMap(entry -> entry, entry -> costing(entry.contestant() == ASHLEY ? 11 : 10))));
        assertThat(outcome.contenders())
                .containsExactly(
                        judged.entry(PHALANX),
                        judged.entry(BARE),
                        judged.entry(ARTEMIS),
                        shown.entry(PHALANX),
                        shown.entry(ARTEMIS));
    }

    private static Measurement costing(double cost) {
        return Measurement.of(List.of(new Launch(cost, 0)));
    }
}
