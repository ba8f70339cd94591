package dev.phalanx.samples.swarm;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.samples.swarm.Swarm.Velocity;
import dev.phalanx.spatial.Transform;

/** Moves everything, and bounces it off the edges. */
final class Movement implements EntitySystem {
    private final Query moving;
    private final FloatField x;
    private final FloatField y;
    private final FloatField vx;
    private final FloatField vy;

    Movement(SystemContext context) {
        Mapper<Transform> transform = context.write(Transform.class);
        Mapper<Velocity> velocity = context.write(Velocity.class);
        x = transform.floatField(Transform::x);
        y = transform.floatField(Transform::y);
        vx = velocity.floatField(Velocity::x);
        vy = velocity.floatField(Velocity::y);
        moving = context.query(Aspect.all(Transform.class, Velocity.class));
    }

    @Override
    public void update(float delta) {
        moving.forEach(row -> {
            x.add(row, vx.get(row) * delta);
            y.add(row, vy.get(row) * delta);
        });
        bounce(x, vx, Swarm.WIDTH);
        bounce(y, vy, Swarm.HEIGHT);
    }

    private void bounce(FloatField position, FloatField velocity, float limit) {
        moving.forEachChunk(chunk -> {
            float[] positions = position.write(chunk);
            float[] velocities = velocity.write(chunk);
            for (int i = chunk.from(), to = chunk.to(); i < to; i++) {
                if (positions[i] < 0 || positions[i] > limit) {
                    positions[i] = positions[i] < 0 ? 0 : limit;
                    velocities[i] = -velocities[i];
                }
            }
        });
    }
}
