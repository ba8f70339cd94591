package dev.phalanx.bench.iterate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Motion;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class IterationTest {
    @ParameterizedTest
    @EnumSource(names = {"PHALANX", "LIMIT", "ARTEMIS", "DOMINION", "ASHLEY"})
    void everyContestantReachesTheSameState(Contestant contestant) {
        Iteration iteration = Iteration.of(contestant, 500);
        List<Motion> expected = Motion.seeded(500);
        for (int pass = 0; pass < 3; pass++) {
            iteration.pass();
            expected = expected.stream()
                    .map(m -> new Motion(m.x() + m.vx() * Motion.DELTA, m.y() + m.vy() * Motion.DELTA, m.vx(), m.vy()))
                    .toList();
        }
        assertThat(iteration.motions()).containsExactlyInAnyOrderElementsOf(expected);
    }
}
