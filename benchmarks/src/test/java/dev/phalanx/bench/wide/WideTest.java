package dev.phalanx.bench.wide;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.Pose;
import dev.phalanx.bench.common.Posing;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WideTest {
    @ParameterizedTest
    @EnumSource(names = {"PHALANX", "PHALANX_CHUNKS", "BARE", "ARTEMIS", "DOMINION", "ASHLEY"})
    void everyContestantAdvancesAllFiveFields(Contestant contestant) {
        List<Motion> start = Motion.seeded(500);
        Posing posing = WideBenchmark.posing(contestant, start);
        posing.pass();
        posing.pass();
        assertThat(posing.poses())
                .containsExactlyInAnyOrderElementsOf(start.stream()
                        .map(motion -> advanced(advanced(Pose.of(motion), Rates.of(motion)), Rates.of(motion)))
                        .toList());
    }

    private static Pose advanced(Pose pose, Rates rates) {
        return new Pose(
                pose.x() + rates.x() * Motion.DELTA,
                pose.y() + rates.y() * Motion.DELTA,
                pose.angle() + rates.angle() * Motion.DELTA,
                pose.scaleX() + rates.scaleX() * Motion.DELTA,
                pose.scaleY() + rates.scaleY() * Motion.DELTA);
    }
}
