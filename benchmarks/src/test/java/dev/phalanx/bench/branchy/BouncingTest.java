package dev.phalanx.bench.branchy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.bench.branchy.Bouncing.Ball;
import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Motion;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BouncingTest {
    private static final int PASSES = 60;

    @ParameterizedTest
    @EnumSource(names = {"PHALANX", "PHALANX_CHUNKS", "BARE", "ARTEMIS", "DOMINION", "ASHLEY"})
    void everyContestantBouncesOffEachWallAndLeavesEveryTenthAlone(Contestant contestant) {
        List<Motion> start = Motion.seeded(2000);
        Bouncing bouncing = Bouncing.of(contestant, start);
        for (int pass = 0; pass < PASSES; pass++) {
            bouncing.pass();
        }
        List<Ball> balls = bouncing.balls();
        assertThat(balls)
                .isEqualTo(IntStream.range(0, start.size())
                        .mapToObj(number -> after(number % 10 == 9 ? 0 : PASSES, start.get(number)))
                        .toList());
        assertThat(IntStream.range(0, start.size()))
                .as("balls that have turned at the left, right, bottom and top")
                .anyMatch(i -> start.get(i).vx() < 0 && balls.get(i).vx() > 0)
                .anyMatch(i -> start.get(i).vx() > 0 && balls.get(i).vx() < 0)
                .anyMatch(i -> start.get(i).vy() < 0 && balls.get(i).vy() > 0)
                .anyMatch(i -> start.get(i).vy() > 0 && balls.get(i).vy() < 0);
    }

    private static Ball after(int passes, Motion start) {
        Ball ball = new Ball(start.x(), start.y(), start.vx(), start.vy(), 0);
        for (int pass = 0; pass < passes; pass++) {
            float x = ball.x() + ball.vx() * Motion.DELTA;
            float y = ball.y() + ball.vy() * Motion.DELTA;
            float keptX = Math.max(0, Math.min(Bouncing.WIDTH, x));
            float keptY = Math.max(0, Math.min(Bouncing.HEIGHT, y));
            ball = new Ball(
                    keptX,
                    keptY,
                    keptX == x ? ball.vx() : -ball.vx(),
                    keptY == y ? ball.vy() : -ball.vy(),
                    ball.age() + Motion.DELTA);
        }
        return ball;
    }
}
