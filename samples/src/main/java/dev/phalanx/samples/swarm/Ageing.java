package dev.phalanx.samples.swarm;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.samples.swarm.Swarm.Life;

/** Fades each sprite in and out, and destroys it at the end of its span, from inside the loop. */
final class Ageing implements EntitySystem {
    private final World world;
    private final Query living;
    private final FloatField age;
    private final FloatField span;
    private final FloatField opacity;

    Ageing(SystemContext context) {
        world = context.world();
        age = context.write(Life.class).floatField(Life::age);
        span = context.read(Life.class).floatField(Life::span);
        opacity = context.write(Sprite.class).floatField(Sprite::opacity);
        living = context.query(Aspect.all(Life.class, Sprite.class));
    }

    /** Rises from 0 to 1 and falls again as the share of a life goes from 0 to 1. */
    static float glow(float lived) {
        return 4 * lived * (1 - lived);
    }

    @Override
    public void update(float delta) {
        living.forEach(row -> {
            age.add(row, delta);
            opacity.set(row, glow(age.get(row) / span.get(row)));
            if (age.get(row) >= span.get(row)) {
                world.destroy(row.entity());
            }
        });
    }
}
