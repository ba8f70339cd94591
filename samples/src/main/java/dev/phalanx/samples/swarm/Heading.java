package dev.phalanx.samples.swarm;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.samples.swarm.Swarm.Streamlined;
import dev.phalanx.samples.swarm.Swarm.Velocity;
import dev.phalanx.spatial.Transform;

/** Turns the darts to where they are going. */
final class Heading implements EntitySystem {
    private final Query darts;
    private final FloatField rotation;
    private final FloatField vx;
    private final FloatField vy;

    Heading(SystemContext context) {
        rotation = context.write(Transform.class).floatField(Transform::rotation);
        vx = context.read(Velocity.class).floatField(Velocity::x);
        vy = context.read(Velocity.class).floatField(Velocity::y);
        darts = context.query(Aspect.all(Transform.class, Velocity.class, Streamlined.class));
    }

    @Override
    public void update(float delta) {
        darts.forEach(row -> rotation.set(row, (float) Math.atan2(vy.get(row), vx.get(row))));
    }
}
