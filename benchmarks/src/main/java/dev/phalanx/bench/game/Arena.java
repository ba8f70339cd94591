package dev.phalanx.bench.game;

import dev.phalanx.bench.common.Motion;
import java.util.SplittableRandom;

/**
 * The rules that all contestants share, and the newcomers in the order that they arrive. No result depends on the order
 * in which a contestant visits its entities.
 */
final class Arena {
    static final float HIT_RADIUS = 4;

    private static final float SIDE_PER_ENTITY = 16;
    private static final int ENTITIES_PER_BULLET = 20;
    private static final float ENEMY_SPEED = 60;
    private static final float BULLET_SPEED = 400;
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
        return new Motion(place(bulletDice), place(bulletDice), speed(bulletDice), speed(bulletDice));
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

    private static float speed(SplittableRandom dice) {
        return (2 * dice.nextFloat() - 1) * BULLET_SPEED;
    }
}
