package dev.phalanx.samples.survivors;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import dev.phalanx.samples.survivors.Parts.Fleeting;
import dev.phalanx.samples.survivors.Parts.Velocity;
import dev.phalanx.spatial.Transform;

/** Moves all that has a velocity, and ends all whose time is up. */
final class Movement implements EntitySystem {
    private final World world;
    private final Query moving;
    private final Query fleeting;
    private final FloatField x;
    private final FloatField y;
    private final FloatField vx;
    private final FloatField vy;
    private final FloatField left;

    Movement(SystemContext context) {
        world = context.world();
        moving = context.query(Aspect.all(Transform.class, Velocity.class));
        fleeting = context.query(Aspect.all(Fleeting.class));
        x = context.write(Transform.class).floatField(Transform::x);
        y = context.write(Transform.class).floatField(Transform::y);
        vx = context.read(Velocity.class).floatField(Velocity::x);
        vy = context.read(Velocity.class).floatField(Velocity::y);
        left = context.write(Fleeting.class).floatField(Fleeting::left);
    }

    @Override
    public void update(float delta) {
        moving.forEach(row -> {
            x.add(row, vx.get(row) * delta);
            y.add(row, vy.get(row) * delta);
        });
        fleeting.forEach(row -> {
            left.add(row, -delta);
            if (left.get(row) <= 0) {
                world.destroy(row.entity());
            }
        });
    }
}
