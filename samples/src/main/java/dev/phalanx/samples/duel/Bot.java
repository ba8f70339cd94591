package dev.phalanx.samples.duel;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.input.StepInput;
import dev.phalanx.samples.duel.Arena.Gun;
import dev.phalanx.samples.duel.Arena.Shot;
import java.util.Random;

/** Circles its rival, fires in bursts and parries. It is outside the simulation, so it has a generator of its own. */
final class Bot implements Pilot {
    private static final float LIKED_DISTANCE = 85;

    private final Random random;
    private final float alertness;
    private int turn = 1;
    private int stepsLeft;
    private float moveX;
    private float moveY;
    private boolean firing;

    /** {@code alertness} is its chance, in each step, to notice a shot that is about to hit. */
    Bot(long seed, float alertness) {
        random = new Random(seed);
        this.alertness = alertness;
    }

    @Override
    public StepInput decide(Arena arena, int side) {
        Body me = arena.get(side, Body.class);
        boolean wasFiring = firing;
        if (--stepsLeft <= 0) {
            stepsLeft = 10 + random.nextInt(14);
            chooseCourse(me, arena.get(1 - side, Body.class));
            firing = arena.get(side, Gun.class).energy() >= (firing ? 1 : 2) * Gun.COST;
        }
        StepInput.Builder input = StepInput.builder(Controls.ALONE).vector("move", moveX, moveY);
        if (firing && wasFiring) {
            input.hold("fire");
        } else if (firing) {
            input.press("fire");
        } else if (wasFiring) {
            input.release("fire");
        }
        if (isThreatened(arena, side, me) && random.nextFloat() < alertness) {
            input.tap("parry");
        }
        return input.build();
    }

    private void chooseCourse(Body me, Body rival) {
        if (random.nextInt(5) == 0 || me.speed() < 30) {
            turn = -turn;
        }
        Body toward = me.aimedAt(rival, 1);
        float approach = Math.max(-1, Math.min(1, (me.distanceTo(rival) - LIKED_DISTANCE) / 50));
        // The last term keeps it off the walls.
        moveX = toward.vx() * approach - toward.vy() * turn + (0.5f - me.x() / Arena.WIDTH);
        moveY = toward.vy() * approach + toward.vx() * turn + 2 * (0.5f - me.y() / Arena.HEIGHT);
    }

    private static boolean isThreatened(Arena arena, int side, Body me) {
        Body mySoon = me.moved(0.1f, 0);
        for (long shot : arena.world.query(Aspect.all(Shot.class)).toArray()) {
            if (arena.world.get(shot, Shot.class).side() != side
                    && arena.world.get(shot, Body.class).moved(0.1f, 0).distanceTo(mySoon) < Combat.SHIELD_RADIUS) {
                return true;
            }
        }
        return false;
    }
}
