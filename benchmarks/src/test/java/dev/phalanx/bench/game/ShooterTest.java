package dev.phalanx.bench.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.game.Arena.Enemy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ShooterTest {
    /** More than one of Dominion's chunks holds. */
    private static final int ENTITIES = 5000;

    private static final int STEPS = 60;
    private static final Model EXPECTED = new Model();

    @ParameterizedTest
    @EnumSource(names = {"PHALANX", "BARE", "ARTEMIS", "DOMINION", "ASHLEY"})
    void everyContestantEndsAsAGameWithNoGridDoes(Contestant contestant) {
        Shooter shooter = Shooter.of(contestant, ENTITIES);
        for (int step = 0; step < STEPS; step++) {
            shooter.step();
        }
        assertThat(shooter.score()).isPositive().isEqualTo(EXPECTED.score);
        assertThat(sorted(shooter.enemies())).isEqualTo(sorted(EXPECTED.enemies));
        assertThat(sorted(shooter.bullets())).isEqualTo(sorted(EXPECTED.bullets));
    }

    @Test
    void aboutOneInAHundredDiesInAStep() {
        assertThat((double) EXPECTED.deaths / STEPS / ENTITIES).isBetween(0.009, 0.011);
    }

    @Test
    void lateStepsAreAsDeadlyAsEarlyOnes() {
        Shooter shooter = Shooter.of(Contestant.BARE, ENTITIES);
        long[] gains = new long[10];
        for (int period = 0; period < gains.length; period++) {
            long before = shooter.score();
            for (int step = 0; step < 300; step++) {
                shooter.step();
            }
            gains[period] = shooter.score() - before;
        }
        assertThat(gains[9]).isCloseTo(gains[1], withinPercentage(5));
    }

    private static List<String> sorted(List<?> states) {
        return states.stream().map(Object::toString).sorted().toList();
    }

    /** The game on lists of records, with every bullet tried against every enemy. */
    private static final class Model {
        final Arena arena = new Arena(ENTITIES);
        final List<Enemy> enemies = new ArrayList<>();
        final List<Motion> bullets = new ArrayList<>();
        long score;
        int deaths;

        Model() {
            refill();
            for (int step = 0; step < STEPS; step++) {
                enemies.replaceAll(this::advanced);
                bullets.replaceAll(old -> new Motion(
                        old.x() + old.vx() * Motion.DELTA, old.y() + old.vy() * Motion.DELTA, old.vx(), old.vy()));
                bullets.removeIf(bullet -> arena.stopsBullet(bullet.x(), bullet.y()));
                enemies.replaceAll(this::hit);
                score += enemies.stream()
                        .filter(enemy -> enemy.health() <= 0)
                        .mapToInt(Enemy::bounty)
                        .sum();
                enemies.removeIf(enemy -> enemy.health() <= 0);
                deaths += ENTITIES - enemies.size() - bullets.size();
                refill();
            }
        }

        private Enemy advanced(Enemy old) {
            float dx = arena.centre - old.x();
            float dy = arena.centre - old.y();
            float vx = Arena.turned(old.vx(), dx * Arena.pull(dx, dy));
            float vy = Arena.turned(old.vy(), dy * Arena.pull(dx, dy));
            return new Enemy(
                    old.x() + vx * Motion.DELTA, old.y() + vy * Motion.DELTA, vx, vy, old.health(), old.bounty());
        }

        private Enemy hit(Enemy enemy) {
            int health = enemy.health();
            for (Motion bullet : bullets) {
                float dx = bullet.x() - enemy.x();
                float dy = bullet.y() - enemy.y();
                if (dx * dx + dy * dy < Arena.HIT_RADIUS * Arena.HIT_RADIUS) {
                    health--;
                }
            }
            return new Enemy(enemy.x(), enemy.y(), enemy.vx(), enemy.vy(), health, enemy.bounty());
        }

        private void refill() {
            while (enemies.size() < arena.enemies) {
                enemies.add(arena.nextEnemy());
            }
            while (bullets.size() < arena.bullets) {
                bullets.add(arena.nextBullet());
            }
        }
    }
}
