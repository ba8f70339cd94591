package dev.phalanx.bench.records;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.Pose;
import dev.phalanx.bench.common.Posing;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RecordsTest {
    @ParameterizedTest
    @EnumSource(names = {"PHALANX_MAPPERS", "BARE", "ARTEMIS", "DOMINION", "ASHLEY"})
    void everyContestantMovesThePoseAndKeepsItsOtherFields(Contestant contestant) {
        List<Motion> start = Motion.seeded(500);
        Posing posing = RecordsBenchmark.posing(contestant, start);
        posing.pass();
        posing.pass();
        assertThat(posing.poses())
                .containsExactlyInAnyOrderElementsOf(start.stream()
                        .map(motion -> moved(moved(Pose.of(motion), motion), motion))
                        .toList());
    }

    private static Pose moved(Pose pose, Motion motion) {
        return new Pose(
                pose.x() + motion.vx() * Motion.DELTA,
                pose.y() + motion.vy() * Motion.DELTA,
                pose.angle(),
                pose.scaleX(),
                pose.scaleY());
    }
}
