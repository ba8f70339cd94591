package dev.phalanx.samples.survivors;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.WorldRandom;
import dev.phalanx.render.view.SpriteAnimation;
import dev.phalanx.samples.survivors.Parts.Enemy;
import dev.phalanx.spatial.Transform;
import dev.phalanx.spatial.Trig;

/** Keeps the horde at its size: each enemy that dies is replaced out of sight. */
final class Horde implements EntitySystem {
    static final int MOST = 200_000;

    private static final float AT_DUSK = 130;
    private static final float OUT_OF_SIGHT = 390;
    /** A larger horde covers more ground, at this many square pixels an enemy. */
    private static final float GROUND_EACH = 200;

    private final World world;
    private final long hero;
    private final Query enemies;
    private final FloatField x;
    private final FloatField y;
    private final FloatField gait;

    /** Spawns the whole horde, so that it stands behind the title. */
    Horde(SystemContext context, long hero) {
        world = context.world();
        this.hero = hero;
        enemies = context.query(Aspect.all(Enemy.class));
        x = context.write(Transform.class).floatField(Transform::x);
        y = context.write(Transform.class).floatField(Transform::y);
        gait = context.write(SpriteAnimation.class).floatField(SpriteAnimation::speed);
        fillBeyond(AT_DUSK);
    }

    @Override
    public void update(float delta) {
        fillBeyond(OUT_OF_SIGHT);
    }

    private void fillBeyond(float nearest) {
        WorldRandom random = world.random();
        int size = world.resource(Night.class).horde();
        for (int missing = size - enemies.count(); missing > 0; missing--) {
            float distance = (float) Math.sqrt(nearest * nearest + random.nextFloat() * size * GROUND_EACH / Math.PI);
            float angle = random.nextFloat() * 2 * (float) Math.PI;
            long enemy = world.spawn(kindFor(random.nextInt(200), distance, angle));
            x.set(enemy, x.get(hero) + distance * Trig.cos(angle));
            y.set(enemy, y.get(hero) + distance * Trig.sin(angle));
            gait.set(enemy, random.nextFloat(0.8f, 1.2f));
        }
    }

    /** Bats and ghouls come in spiral bands. */
    private static Template kindFor(int luck, float distance, float angle) {
        if (luck < 8) {
            return luck == 0 ? Cast.BRUTE : Cast.SKULL;
        }
        return Trig.sin(3 * angle + distance / 60) > 0 ? Cast.BAT : Cast.GHOUL;
    }
}
