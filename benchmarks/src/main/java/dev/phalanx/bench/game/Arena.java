package dev.phalanx.bench.game;

import dev.phalanx.bench.common.Motion;
import java.util.SplittableRandom;

/**
 * The rules that all contestants share, and the newcomers in the order that they arrive. No result depends on the order
 * in which a contestant visits its entities.
 *
 * <p>Bullets go through enemies and end at walls. If a crowd could use up the bullets around it, it would grow, and a
 * contestant that plays more steps in its time would have fewer deaths in each.
 */
final class Arena {
    static final float HIT_RADIUS = 4.8f;

    private static final float SIDE_PER_ENTITY = 16;
    private static final int ENTITIES_PER_BULLET = 20;
    private static final float ENEMY_SPEED = 60;
    private static final float BULLET_SPEED = 600;
    private static final float TILE = 16;
    private static final int TILES_PER_WALL = 32;
    private static final float TURN = 0.1f;

    /** The side of the square. It grows with the number of entities, so that 1% of them die in a step at any size. */
    final float side;

    /** Where the player stands, on both axes. */
    final float centre;

    final int bullets;
    final int enemies;
    private final SplittableRandom enemyDice = new SplittableRandom(1);
    private final SplittableRandom bulletDice = new SplittableRandom(2);

    /** An enemy, and the state that all contestants must agree on. */
    record Enemy(float x, float y, float vx, float vy, int health, int bounty) {}

    Arena(int entities) {
        side = SIDE_PER_ENTITY * (float) Math.sqrt(entities);
        centre = side / 2;
        bullets = entities / ENTITIES_PER_BULLET;
        enemies = entities - bullets;
    }

    Enemy nextEnemy() {
        return new Enemy(place(enemyDice), place(enemyDice), 0, 0, 1 + enemyDice.nextInt(2), 1 + enemyDice.nextInt(8));
    }

    Motion nextBullet() {
        float dx = bulletDice.nextFloat() - 0.5f;
        float dy = bulletDice.nextFloat() - 0.5f;
        float scale = BULLET_SPEED / (float) Math.sqrt(dx * dx + dy * dy + Float.MIN_NORMAL);
        return new Motion(place(bulletDice), place(bulletDice), dx * scale, dy * scale);
    }

    /** Whether a point is outside, or on one of the tiles that are walls. */
    boolean stopsBullet(float x, float y) {
        return x < 0
                || x > side
                || y < 0
                || y > side
                || (7 * (int) (x / TILE) + (int) (y / TILE)) % TILES_PER_WALL == 0;
    }

    /** What the way to the player is multiplied by to give the velocity that an enemy wants. */
    static float pull(float dx, float dy) {
        return ENEMY_SPEED / (float) Math.sqrt(dx * dx + dy * dy + 1);
    }

    /** A speed along one axis, turned part of the way to the wanted one. */
    static float turned(float speed, float wanted) {
        return speed + (wanted - speed) * TURN;
    }

    private float place(SplittableRandom dice) {
        return dice.nextFloat() * side;
    }
}
