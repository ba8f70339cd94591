package dev.phalanx.samples.swarm;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.samples.swarm.Swarm.Velocity;
import dev.phalanx.spatial.Transform;
import java.util.List;

/** Pulls everything towards the wells. It shows the raw-array way in, for loops that are all arithmetic. */
final class Attraction implements EntitySystem {
    private final List<Well> wells;
    private final Query moving;
    private final FloatField x;
    private final FloatField y;
    private final FloatField vx;
    private final FloatField vy;

    Attraction(SystemContext context, List<Well> wells) {
        this.wells = wells;
        x = context.read(Transform.class).floatField(Transform::x);
        y = context.read(Transform.class).floatField(Transform::y);
        vx = context.write(Velocity.class).floatField(Velocity::x);
        vy = context.write(Velocity.class).floatField(Velocity::y);
        moving = context.query(Aspect.all(Transform.class, Velocity.class));
    }

    @Override
    public void update(float delta) {
        for (Well well : wells) {
            if (well.speed > 0) {
                moving.forEachChunk(chunk -> pull(chunk, well.x, well.y, well.speed * well.speed * delta));
            }
        }
    }

    private void pull(Chunk chunk, float wellX, float wellY, float strength) {
        float[] xs = x.read(chunk);
        float[] ys = y.read(chunk);
        float[] vxs = vx.write(chunk);
        float[] vys = vy.write(chunk);
        for (int i = chunk.from(), to = chunk.to(); i < to; i++) {
            float dx = wellX - xs[i];
            float dy = wellY - ys[i];
            float pull = strength / (dx * dx + dy * dy * (1 / (Well.TILT * Well.TILT)) + Well.CORE * Well.CORE);
            vxs[i] += dx * pull;
            vys[i] += dy * pull;
        }
    }
}
