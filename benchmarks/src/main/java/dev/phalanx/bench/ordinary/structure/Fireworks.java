package dev.phalanx.bench.ordinary.structure;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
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
import dev.phalanx.bench.ordinary.common.Step;
import dev.phalanx.bench.ordinary.common.Versions;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.BooleanField;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A loop that sometimes spawns and destroys. When its fuse ends an entity dies, and a rocket leaves a spark and a new
 * rocket, so the two kinds stay about as many. The bare version has no ids: it appends, and fills a gap with the last
 * row.
 */
public final class Fireworks implements Versions {
    record Fuse(float left, float length, boolean rocket) {}

    public static final class FuseComponent extends Component {
        public float left;
        public float length;
        public boolean rocket;
    }

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        float length = random.nextFloat(1, 3);
        return Parts.mover(random, new Fuse(random.nextFloat(length), length, number % 2 == 0));
    }

    @Override
    public void phalanx(World world, long[] ids) {
        world.addSystem(Phase.FIXED, Fireworks::system);
    }

    private static EntitySystem system(SystemContext context) {
        World world = context.world();
        FloatField x = context.write(Position.class).floatField(Position::x);
        FloatField y = context.write(Position.class).floatField(Position::y);
        FloatField vx = context.read(Velocity.class).floatField(Velocity::x);
        FloatField vy = context.read(Velocity.class).floatField(Velocity::y);
        FloatField left = context.write(Fuse.class).floatField(Fuse::left);
        FloatField length = context.write(Fuse.class).floatField(Fuse::length);
        BooleanField rocket = context.write(Fuse.class).booleanField(Fuse::rocket);
        Query flying = context.query(Aspect.all(Position.class, Velocity.class, Fuse.class));
        return delta -> flying.forEach(row -> {
            x.add(row, vx.get(row) * delta);
            y.add(row, vy.get(row) * delta);
            left.add(row, -delta);
            if (left.get(row) <= 0) {
                if (rocket.get(row)) {
                    Position at = new Position(x.get(row), y.get(row));
                    float seconds = length.get(row);
                    world.spawn(at, new Velocity(-vx.get(row), -vy.get(row)), new Fuse(seconds, seconds, true));
                    world.spawn(at, new Velocity(vy.get(row), vx.get(row)), new Fuse(seconds, seconds, false));
                }
                world.destroy(row.entity());
            }
        });
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisSystem());
    }

    @All({PositionComponent.class, VelocityComponent.class, FuseComponent.class})
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisSystem extends IteratingSystem {
        private ComponentMapper<PositionComponent> mPosition;
        private ComponentMapper<VelocityComponent> mVelocity;
        private ComponentMapper<FuseComponent> mFuse;
        private Archetype firework;

        @Override
        protected void initialize() {
            firework = new ArchetypeBuilder()
                    .add(PositionComponent.class)
                    .add(VelocityComponent.class)
                    .add(FuseComponent.class)
                    .build(world);
        }

        @Override
        protected void process(int id) {
            PositionComponent position = mPosition.get(id);
            VelocityComponent velocity = mVelocity.get(id);
            FuseComponent fuse = mFuse.get(id);
            position.x += velocity.x * world.getDelta();
            position.y += velocity.y * world.getDelta();
            fuse.left -= world.getDelta();
            if (fuse.left <= 0) {
                if (fuse.rocket) {
                    spawn(position, -velocity.x, -velocity.y, fuse.length, true);
                    spawn(position, velocity.y, velocity.x, fuse.length, false);
                }
                world.delete(id);
            }
        }

        private void spawn(PositionComponent at, float vx, float vy, float seconds, boolean rocket) {
            int id = world.create(firework);
            PositionComponent position = mPosition.get(id);
            position.x = at.x;
            position.y = at.y;
            VelocityComponent velocity = mVelocity.get(id);
            velocity.x = vx;
            velocity.y = vy;
            FuseComponent fuse = mFuse.get(id);
            fuse.left = seconds;
            fuse.length = seconds;
            fuse.rocket = rocket;
        }
    }

    @Override
    public Step bare(BareWorld world) {
        Columns all = world.all(2);
        float[] x = all.floats("Position.x");
        float[] y = all.floats("Position.y");
        float[] vx = all.floats("Velocity.x");
        float[] vy = all.floats("Velocity.y");
        float[] left = all.floats("Fuse.left");
        float[] length = all.floats("Fuse.length");
        boolean[] rocket = all.array("Fuse.rocket", boolean[].class);
        return delta -> {
            int size = all.size;
            // Backwards, so that what is appended or moved into a gap is not visited.
            for (int i = size - 1; i >= 0; i--) {
                x[i] += vx[i] * delta;
                y[i] += vy[i] * delta;
                left[i] -= delta;
                if (left[i] > 0) {
                    continue;
                }
                for (int child = 0; rocket[i] && child < 2; child++) {
                    x[size] = x[i];
                    y[size] = y[i];
                    vx[size] = child == 0 ? -vx[i] : vy[i];
                    vy[size] = child == 0 ? -vy[i] : vx[i];
                    left[size] = length[i];
                    length[size] = length[i];
                    rocket[size++] = child == 0;
                }
                size--;
                x[i] = x[size];
                y[i] = y[size];
                vx[i] = vx[size];
                vy[i] = vy[size];
                left[i] = left[size];
                length[i] = length[size];
                rocket[i] = rocket[size];
            }
            all.size = size;
        };
    }
}
