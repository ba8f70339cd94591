package dev.phalanx.bench.report;

import static dev.phalanx.bench.common.Contestant.ARTEMIS;
import static dev.phalanx.bench.common.Contestant.ASHLEY;
import static dev.phalanx.bench.common.Contestant.DOMINION;
import static dev.phalanx.bench.common.Contestant.PHALANX;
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
                Workload.timed("iterate", List.of(heat)),
                Map.of(
                        heat.entry(PHALANX), costing(100),
                        heat.entry(ARTEMIS), costing(29),
                        heat.entry(DOMINION), costing(10),
                        heat.entry(ASHLEY), costing(31)));
        assertThat(outcome.contenders()).extracting(Entry::contestant).containsExactly(PHALANX, ARTEMIS, DOMINION);
    }

    private static Measurement costing(double cost) {
        return new Measurement(new Estimate(cost, 0), 0);
    }
}
