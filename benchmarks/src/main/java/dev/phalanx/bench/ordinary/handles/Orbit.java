package dev.phalanx.bench.ordinary.handles;

import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import dev.phalanx.bench.ordinary.common.BareWorld;
import dev.phalanx.bench.ordinary.common.Columns;
import dev.phalanx.bench.ordinary.common.Parts;
import dev.phalanx.bench.ordinary.common.Parts.Position;
import dev.phalanx.bench.ordinary.common.Parts.PositionComponent;
import dev.phalanx.bench.ordinary.common.Parts.Velocity;
import dev.phalanx.bench.ordinary.common.Parts.VelocityComponent;
import dev.phalanx.bench.ordinary.common.Step;
import dev.phalanx.bench.ordinary.common.Versions;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Four statements with eight uses of captured handles: a spring to the origin. The bare version is the same statements
 * on four arrays.
 */
public final class Orbit implements Versions {
    private static final float STIFFNESS = 0.5f;

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        return Parts.mover(random);
    }

    @Override
    public void phalanx(World world, long[] ids) {
        world.addSystem(Phase.FIXED, Orbit::system);
    }

    private static EntitySystem system(SystemContext context) {
        FloatField x = context.write(Position.class).floatField(Position::x);
        FloatField y = context.write(Position.class).floatField(Position::y);
        FloatField vx = context.write(Velocity.class).floatField(Velocity::x);
        FloatField vy = context.write(Velocity.class).floatField(Velocity::y);
        Query bodies = context.query(Aspect.all(Position.class, Velocity.class));
        return delta -> bodies.forEach(row -> {
            vx.add(row, -x.get(row) * STIFFNESS * delta);
            vy.add(row, -y.get(row) * STIFFNESS * delta);
            x.add(row, vx.get(row) * delta);
            y.add(row, vy.get(row) * delta);
        });
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisSystem());
    }

    @All({PositionComponent.class, VelocityComponent.class})
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisSystem extends IteratingSystem {
        private ComponentMapper<PositionComponent> mPosition;
        private ComponentMapper<VelocityComponent> mVelocity;

        @Override
        protected void process(int id) {
            PositionComponent position = mPosition.get(id);
            VelocityComponent velocity = mVelocity.get(id);
            float delta = world.getDelta();
            velocity.x += -position.x * STIFFNESS * delta;
            velocity.y += -position.y * STIFFNESS * delta;
            position.x += velocity.x * delta;
            position.y += velocity.y * delta;
        }
    }

    @Override
    public Step bare(BareWorld world) {
        Columns all = world.all();
        int size = all.size;
        float[] x = all.floats("Position.x");
        float[] y = all.floats("Position.y");
        float[] vx = all.floats("Velocity.x");
        float[] vy = all.floats("Velocity.y");
        return delta -> {
            for (int i = 0; i < size; i++) {
                vx[i] += -x[i] * STIFFNESS * delta;
                vy[i] += -y[i] * STIFFNESS * delta;
                x[i] += vx[i] * delta;
                y[i] += vy[i] * delta;
            }
        };
    }
}
