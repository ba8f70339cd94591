package dev.phalanx.samples.village;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.Time;
import dev.phalanx.ecs.World;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.spatial.Transform;
import java.util.Random;

/** Lets fireflies circle and blink. They may be very many, so this is a system and they have no behaviour. */
final class Fireflies implements EntitySystem {
    record Firefly(float homeX, float homeY, float phase) {}

    private final Time time;
    private final Query all;
    private final FloatField homeX;
    private final FloatField homeY;
    private final FloatField phase;
    private final FloatField x;
    private final FloatField y;
    private final FloatField opacity;

    Fireflies(SystemContext context) {
        time = context.time();
        all = context.query(Aspect.all(Firefly.class, Transform.class, Sprite.class));
        homeX = context.read(Firefly.class).floatField(Firefly::homeX);
        homeY = context.read(Firefly.class).floatField(Firefly::homeY);
        phase = context.read(Firefly.class).floatField(Firefly::phase);
        x = context.write(Transform.class).floatField(Transform::x);
        y = context.write(Transform.class).floatField(Transform::y);
        opacity = context.write(Sprite.class).floatField(Sprite::opacity);
    }

    static void spawn(World world, int count) {
        // The same numbers each time, so that the world's are left to the story.
        Random random = new Random(0);
        Template firefly = Template.of(
                        Transform.IDENTITY,
                        Sprite.of("firefly").withLayer("glow").withBlend(Blend.ADD))
                .with(
                        Firefly.class,
                        () -> new Firefly(
                                random.nextFloat(Outdoors.MAP.width()),
                                random.nextFloat(Outdoors.MAP.height()),
                                random.nextFloat(100)));
        world.spawnMany(firefly, count);
    }

    @Override
    public void update(float delta) {
        double now = time.elapsed();
        all.forEach(row -> {
            double own = now + phase.get(row);
            x.set(row, homeX.get(row) + 14 * (float) Math.sin(own * 0.5));
            y.set(row, homeY.get(row) + 8 * (float) Math.sin(own * 0.8));
            opacity.set(row, (float) Math.max(0, Math.sin(own * 1.3)));
        });
    }
}
