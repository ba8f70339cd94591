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
import dev.phalanx.bench.ordinary.common.Screen;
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
 * Moves a herd, and sums its positions into a captured array. Artemis-odb sums into fields, and the bare version into
 * locals.
 */
public final class Centre implements Versions {
    private float centreX;
    private float centreY;

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        return Parts.mover(random);
    }

    @Override
    public List<Number> totals() {
        return List.of(centreX, centreY);
    }

    @Override
    public void phalanx(World world, long[] ids) {
        world.addSystem(Phase.FIXED, this::system);
    }

    private EntitySystem system(SystemContext context) {
        FloatField x = context.write(Position.class).floatField(Position::x);
        FloatField y = context.write(Position.class).floatField(Position::y);
        FloatField vx = context.read(Velocity.class).floatField(Velocity::x);
        Query herd = context.query(Aspect.all(Position.class, Velocity.class));
        return delta -> {
            float[] sum = new float[2];
            herd.forEach(row -> {
                x.set(row, Screen.wrap(x.get(row) + vx.get(row) * delta, Screen.WIDTH));
                sum[0] += x.get(row);
                sum[1] += y.get(row);
            });
            centreX = sum[0] / herd.count();
            centreY = sum[1] / herd.count();
        };
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisSystem());
    }

    @All({PositionComponent.class, VelocityComponent.class})
    @SuppressWarnings("NullAway.Init")
    private final class ArtemisSystem extends IteratingSystem {
        private ComponentMapper<PositionComponent> mPosition;
        private ComponentMapper<VelocityComponent> mVelocity;
        private float sumX;
        private float sumY;

        @Override
        protected void begin() {
            sumX = 0;
            sumY = 0;
        }

        @Override
        protected void process(int id) {
            PositionComponent position = mPosition.get(id);
            position.x = Screen.wrap(position.x + mVelocity.get(id).x * world.getDelta(), Screen.WIDTH);
            sumX += position.x;
            sumY += position.y;
        }

        @Override
        protected void end() {
            centreX = sumX / getEntityIds().size();
            centreY = sumY / getEntityIds().size();
        }
    }

    @Override
    public Step bare(BareWorld world) {
        Columns all = world.all();
        int size = all.size;
        float[] x = all.floats("Position.x");
        float[] y = all.floats("Position.y");
        float[] vx = all.floats("Velocity.x");
        return delta -> {
            float sumX = 0;
            float sumY = 0;
            for (int i = 0; i < size; i++) {
                x[i] = Screen.wrap(x[i] + vx[i] * delta, Screen.WIDTH);
                sumX += x[i];
                sumY += y[i];
            }
            centreX = sumX / size;
            centreY = sumY / size;
        };
    }
}
