package dev.phalanx.bench.game;

import dev.phalanx.bench.common.BareColumns;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.game.Arena.Enemy;
import java.util.List;
import java.util.stream.IntStream;

/** Arrays with no ids. A newcomer takes the row of one that has died. */
final class BareShooter implements Shooter {
    private final Arena arena;
    private final Grid grid;
    private final BareColumns enemies;
    private final BareColumns bullets;
    private final int[] health;
    private final int[] bounty;
    private long score;

    BareShooter(Arena arena) {
        this.arena = arena;
        grid = new Grid(arena);
        enemies = new BareColumns(arena.enemies);
        bullets = new BareColumns(arena.bullets);
        health = new int[arena.enemies];
        bounty = new int[arena.enemies];
        enemies.size = arena.enemies;
        bullets.size = arena.bullets;
        IntStream.range(0, enemies.size).forEach(this::placeEnemy);
        IntStream.range(0, bullets.size).forEach(this::placeBullet);
    }

    @Override
    public void step() {
        steer(enemies.x, enemies.y, enemies.vx, enemies.vy);
        enemies.move();
        bullets.move();
        grid.clear();
        for (int i = 0; i < bullets.size; i++) {
            if (arena.stopsBullet(bullets.x[i], bullets.y[i])) {
                placeBullet(i);
            } else {
                grid.add(bullets.x[i], bullets.y[i]);
            }
        }
        hit(enemies.x, enemies.y);
    }

    @Override
    public long score() {
        return score;
    }

    @Override
    public List<Enemy> enemies() {
        return IntStream.range(0, enemies.size)
                .mapToObj(
                        i -> new Enemy(enemies.x[i], enemies.y[i], enemies.vx[i], enemies.vy[i], health[i], bounty[i]))
                .toList();
    }

    @Override
    public List<Motion> bullets() {
        return bullets.motions();
    }

    private void steer(float[] x, float[] y, float[] vx, float[] vy) {
        float centre = arena.centre;
        for (int i = 0, size = enemies.size; i < size; i++) {
            float dx = centre - x[i];
            float dy = centre - y[i];
            float pull = Arena.pull(dx, dy);
            vx[i] = Arena.turned(vx[i], dx * pull);
            vy[i] = Arena.turned(vy[i], dy * pull);
        }
    }

    private void hit(float[] x, float[] y) {
        for (int i = 0, size = enemies.size; i < size; i++) {
            int hits = grid.hitsAt(x[i], y[i]);
            if (hits > 0) {
                health[i] -= hits;
                if (health[i] <= 0) {
                    score += bounty[i];
                    placeEnemy(i);
                }
            }
        }
    }

    private void placeEnemy(int row) {
        Enemy enemy = arena.nextEnemy();
        enemies.set(row, new Motion(enemy.x(), enemy.y(), enemy.vx(), enemy.vy()));
        health[row] = enemy.health();
        bounty[row] = enemy.bounty();
    }

    private void placeBullet(int row) {
        bullets.set(row, arena.nextBullet());
    }
}
