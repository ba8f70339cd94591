package dev.phalanx.bench.iterate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.ecs.Aspect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class IterationTest {
    @ParameterizedTest
    @EnumSource(
            names = {
                "PHALANX",
                "PHALANX_MAPPERS",
                "PHALANX_REFERENCE",
                "PHALANX_CALLING",
                "PHALANX_SCENE",
                "PHALANX_WATCHED",
                "PHALANX_WATCH_READ",
                "BARE",
                "ARTEMIS",
                "DOMINION",
                "ASHLEY"
            })
    void everyContestantReachesTheSameState(Contestant contestant) {
        Iteration iteration = Iteration.of(contestant, 500);
        List<Motion> expected = Motion.seeded(500);
        for (int pass = 0; pass < 3; pass++) {
            iteration.pass();
            expected = expected.stream().map(IterationTest::moved).toList();
        }
        assertThat(iteration.motions()).containsExactlyInAnyOrderElementsOf(expected);
    }

    @ParameterizedTest
    @EnumSource(names = {"PHALANX", "ARTEMIS", "DOMINION"})
    void everyContestantLeavesTheExcludedHalfAlone(Contestant contestant) {
        List<Motion> start = Motion.seeded(500);
        int[] excluded = HalfExcludedBenchmark.half(500);
        assertThat(excluded).hasSize(250).doesNotHaveDuplicates();
        Iteration iteration = HalfExcludedBenchmark.iteration(contestant, start, excluded);
        iteration.pass();
        List<Motion> expected = new ArrayList<>(start);
        expected.replaceAll(IterationTest::moved);
        Arrays.stream(excluded).forEach(number -> expected.set(number, start.get(number)));
        assertThat(iteration.motions()).containsExactlyInAnyOrderElementsOf(expected);
    }

    @Test
    void theUnreadWatchCollectsEveryWrite() {
        PhalanxWatchedIteration iteration = new PhalanxWatchedIteration(Motion.seeded(500), false);
        assertThat(iteration.watch.changed().size()).isZero();
        iteration.pass();
        assertThat(iteration.watch.changed().size()).isEqualTo(500);
    }

    @Test
    void theReadWatchGivesEveryEntityInEachPass() {
        PhalanxWatchedIteration iteration = new PhalanxWatchedIteration(Motion.seeded(500), true);
        iteration.pass();
        iteration.pass();
        long[] ids = iteration.world.query(Aspect.all()).toArray();
        assertThat(iteration.idsRead).isEqualTo(2 * LongStream.of(ids).sum());
        assertThat(iteration.watch.changed().size()).isZero();
    }

    private static Motion moved(Motion m) {
        return new Motion(m.x() + m.vx() * Motion.DELTA, m.y() + m.vy() * Motion.DELTA, m.vx(), m.vy());
    }
}
