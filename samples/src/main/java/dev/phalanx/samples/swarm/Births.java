package dev.phalanx.samples.swarm;

import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Row;
import dev.phalanx.ecs.Time;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.WorldRandom;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.samples.swarm.Swarm.Life;
import dev.phalanx.samples.swarm.Swarm.Velocity;
import dev.phalanx.spatial.Transform;

/** Starts each new sprite in orbit on one of the spiral arms, which turn slowly. */
final class Births {
    private static final int ARMS = 3;
    private static final float RADIUS = 700;
    private static final float WINDING = 2.5f;
    private static final float ARM_SPEED = 0.18f;

    private final WorldRandom random;
    private final Time time;
    private final FloatField x;
    private final FloatField y;
    private final FloatField vx;
    private final FloatField vy;
    private final FloatField age;
    private final FloatField span;
    private final FloatField opacity;
    private final IntField tint;

    Births(World world) {
        random = world.random();
        time = world.time();
        x = world.mapper(Transform.class).floatField(Transform::x);
        y = world.mapper(Transform.class).floatField(Transform::y);
        vx = world.mapper(Velocity.class).floatField(Velocity::x);
        vy = world.mapper(Velocity.class).floatField(Velocity::y);
        age = world.mapper(Life.class).floatField(Life::age);
        span = world.mapper(Life.class).floatField(Life::span);
        opacity = world.mapper(Sprite.class).floatField(Sprite::opacity);
        tint = world.mapper(Sprite.class).intField(Sprite::tint);
    }

    void place(Row row, int alpha, boolean grownUp) {
        float reach = random.nextFloat() * random.nextFloat(0.85f, 1.15f);
        float radius = RADIUS * reach;
        int arm = random.nextInt(ARMS);
        // One in four strays between the arms.
        float scatter = bell() * (random.nextInt(4) == 0 ? 1.1f : 0.3f + 0.02f / (reach + 0.01f));
        double angle =
                arm * 2 * Math.PI / ARMS - WINDING * Math.log(0.12 + reach) + ARM_SPEED * time.elapsed() + scatter;
        float cos = (float) Math.cos(angle);
        float sin = (float) Math.sin(angle);
        float speed = Well.ORBIT_SPEED * radius / (float) Math.sqrt(radius * radius + Well.CORE * Well.CORE);
        float atX = Swarm.WIDTH / 2f + radius * cos;
        float atY = Swarm.HEIGHT / 2f + radius * sin * Well.TILT;
        if (atX < 0 || atX > Swarm.WIDTH || atY < 0 || atY > Swarm.HEIGHT) {
            place(row, alpha, grownUp);
            return;
        }
        float seconds = random.nextFloat(2, 5);
        float lived = grownUp ? random.nextFloat() : 0;

        x.set(row, atX);
        y.set(row, atY);
        vx.set(row, -speed * sin + 3 * bell());
        vy.set(row, speed * cos * Well.TILT + 3 * bell());
        span.set(row, seconds);
        age.set(row, lived * seconds);
        opacity.set(row, Ageing.glow(lived));
        tint.set(row, Art.colorOf(arm, reach + 0.1f * bell()) | alpha);
    }

    /** Between -1.5 and 1.5, and mostly near 0. */
    private float bell() {
        return random.nextFloat() + random.nextFloat() + random.nextFloat() - 1.5f;
    }
}
