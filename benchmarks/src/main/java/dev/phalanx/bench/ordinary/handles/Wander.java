package dev.phalanx.bench.ordinary.handles;

import com.artemis.BaseSystem;
import com.artemis.Component;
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
import dev.phalanx.bench.ordinary.common.PeerRandom;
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
import dev.phalanx.ecs.WorldRandom;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Draws the world's random numbers when a timer runs out. Artemis-odb and the bare version draw the same numbers from
 * the JDK's generator.
 */
public final class Wander implements Versions {
    private static final float SPEED = 80;

    record Whim(float seconds) {}

    public static final class WhimComponent extends Component {
        public float seconds;
    }

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        return Parts.mover(random, new Whim(random.nextFloat(2)));
    }

    @Override
    public void phalanx(World world, long[] ids) {
        world.addSystem(Phase.FIXED, Wander::system);
    }

    private static EntitySystem system(SystemContext context) {
        WorldRandom random = context.random();
        FloatField x = context.write(Position.class).floatField(Position::x);
        FloatField y = context.write(Position.class).floatField(Position::y);
        FloatField vx = context.write(Velocity.class).floatField(Velocity::x);
        FloatField vy = context.write(Velocity.class).floatField(Velocity::y);
        FloatField seconds = context.write(Whim.class).floatField(Whim::seconds);
        Query animals = context.query(Aspect.all(Position.class, Velocity.class, Whim.class));
        return delta -> animals.forEach(row -> {
            seconds.add(row, -delta);
            if (seconds.get(row) <= 0) {
                seconds.set(row, 0.5f + 2 * random.nextFloat());
                vx.set(row, (2 * random.nextFloat() - 1) * SPEED);
                vy.set(row, (2 * random.nextFloat() - 1) * SPEED);
            }
            x.set(row, Screen.wrap(x.get(row) + vx.get(row) * delta, Screen.WIDTH));
            y.set(row, Screen.wrap(y.get(row) + vy.get(row) * delta, Screen.HEIGHT));
        });
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisSystem());
    }

    @All({PositionComponent.class, VelocityComponent.class, WhimComponent.class})
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisSystem extends IteratingSystem {
        private ComponentMapper<PositionComponent> mPosition;
        private ComponentMapper<VelocityComponent> mVelocity;
        private ComponentMapper<WhimComponent> mWhim;
        private final PeerRandom random = new PeerRandom();

        @Override
        protected void process(int id) {
            PositionComponent position = mPosition.get(id);
            VelocityComponent velocity = mVelocity.get(id);
            WhimComponent whim = mWhim.get(id);
            whim.seconds -= world.getDelta();
            if (whim.seconds <= 0) {
                whim.seconds = 0.5f + 2 * random.nextFloat();
                velocity.x = (2 * random.nextFloat() - 1) * SPEED;
                velocity.y = (2 * random.nextFloat() - 1) * SPEED;
            }
            position.x = Screen.wrap(position.x + velocity.x * world.getDelta(), Screen.WIDTH);
            position.y = Screen.wrap(position.y + velocity.y * world.getDelta(), Screen.HEIGHT);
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
        float[] seconds = all.floats("Whim.seconds");
        PeerRandom random = new PeerRandom();
        return delta -> {
            for (int i = 0; i < size; i++) {
                seconds[i] -= delta;
                if (seconds[i] <= 0) {
                    seconds[i] = 0.5f + 2 * random.nextFloat();
                    vx[i] = (2 * random.nextFloat() - 1) * SPEED;
                    vy[i] = (2 * random.nextFloat() - 1) * SPEED;
                }
                x[i] = Screen.wrap(x[i] + vx[i] * delta, Screen.WIDTH);
                y[i] = Screen.wrap(y[i] + vy[i] * delta, Screen.HEIGHT);
            }
        };
    }
}
