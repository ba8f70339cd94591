package dev.phalanx.bench.ordinary.forms;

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
 * A {@code forEachParallel} in a world with the default of one thread: insects are pulled to the middle of the screen.
 * The bare version is the same statements on four arrays, on one thread.
 */
public final class Swarm implements Versions {
    private static final float PULL = 150;

    /** Keeps the pull smooth in the middle, so that passing through it adds no energy. */
    private static final float SOFTENING = 400;

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        return Parts.mover(random);
    }

    @Override
    public void phalanx(World world, long[] ids) {
        world.addSystem(Phase.FIXED, Swarm::system);
    }

    private static EntitySystem system(SystemContext context) {
        FloatField x = context.write(Position.class).floatField(Position::x);
        FloatField y = context.write(Position.class).floatField(Position::y);
        FloatField vx = context.write(Velocity.class).floatField(Velocity::x);
        FloatField vy = context.write(Velocity.class).floatField(Velocity::y);
        Query insects = context.query(Aspect.all(Position.class, Velocity.class));
        return delta -> insects.forEachParallel(row -> {
            float dx = Screen.WIDTH / 2 - x.get(row);
            float dy = Screen.HEIGHT / 2 - y.get(row);
            float pull = PULL * delta / (float) Math.sqrt(dx * dx + dy * dy + SOFTENING);
            vx.add(row, dx * pull);
            vy.add(row, dy * pull);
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
            float dx = Screen.WIDTH / 2 - position.x;
            float dy = Screen.HEIGHT / 2 - position.y;
            float pull = PULL * delta / (float) Math.sqrt(dx * dx + dy * dy + SOFTENING);
            velocity.x += dx * pull;
            velocity.y += dy * pull;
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
                float dx = Screen.WIDTH / 2 - x[i];
                float dy = Screen.HEIGHT / 2 - y[i];
                float pull = PULL * delta / (float) Math.sqrt(dx * dx + dy * dy + SOFTENING);
                vx[i] += dx * pull;
                vy[i] += dy * pull;
                x[i] += vx[i] * delta;
                y[i] += vy[i] * delta;
            }
        };
    }
}
