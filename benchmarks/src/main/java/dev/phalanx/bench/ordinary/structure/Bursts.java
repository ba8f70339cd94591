package dev.phalanx.bench.ordinary.structure;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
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
import dev.phalanx.bench.ordinary.common.PeerRandom;
import dev.phalanx.bench.ordinary.common.Screen;
import dev.phalanx.bench.ordinary.common.Step;
import dev.phalanx.bench.ordinary.common.Versions;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.WorldRandom;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * The initialiser of {@code spawnMany}: each step destroys the last burst of sparks and spawns another, of a tenth of
 * the workload's size. Artemis-odb creates them from an archetype. The bare version has no ids, and writes over the old
 * rows.
 */
public final class Bursts implements Versions {
    private static final float SPEED = 200;
    private static final Template SPARK = Template.of(new Position(0, 0), new Velocity(0, 0));

    @Override
    public int count(int size) {
        return Math.max(1, size / 10);
    }

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        return Parts.mover(random);
    }

    @Override
    public void phalanx(World world, long[] ids) {
        world.addSystem(Phase.FIXED, context -> system(context, ids.length));
    }

    private static EntitySystem system(SystemContext context, int count) {
        World world = context.world();
        WorldRandom random = context.random();
        Mapper<Position> positions = context.write(Position.class);
        FloatField vx = context.write(Velocity.class).floatField(Velocity::x);
        FloatField vy = context.write(Velocity.class).floatField(Velocity::y);
        Query sparks = context.query(Aspect.all(Position.class, Velocity.class));
        return delta -> {
            sparks.destroyAll();
            float originX = random.nextFloat() * Screen.WIDTH;
            float originY = random.nextFloat() * Screen.HEIGHT;
            world.spawnMany(SPARK, count, row -> {
                positions.set(row, new Position(originX, originY));
                vx.set(row, (2 * random.nextFloat() - 1) * SPEED);
                vy.set(row, (2 * random.nextFloat() - 1) * SPEED);
            });
        };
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
        private final PeerRandom random = new PeerRandom();
        private Archetype spark;
        private int count;

        @Override
        protected void initialize() {
            spark = new ArchetypeBuilder()
                    .add(PositionComponent.class)
                    .add(VelocityComponent.class)
                    .build(world);
        }

        @Override
        protected void begin() {
            count = getEntityIds().size();
        }

        @Override
        protected void process(int id) {
            world.delete(id);
        }

        @Override
        protected void end() {
            float originX = random.nextFloat() * Screen.WIDTH;
            float originY = random.nextFloat() * Screen.HEIGHT;
            for (int i = 0; i < count; i++) {
                int id = world.create(spark);
                PositionComponent position = mPosition.get(id);
                position.x = originX;
                position.y = originY;
                VelocityComponent velocity = mVelocity.get(id);
                velocity.x = (2 * random.nextFloat() - 1) * SPEED;
                velocity.y = (2 * random.nextFloat() - 1) * SPEED;
            }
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
        PeerRandom random = new PeerRandom();
        return delta -> {
            float originX = random.nextFloat() * Screen.WIDTH;
            float originY = random.nextFloat() * Screen.HEIGHT;
            for (int i = 0; i < size; i++) {
                x[i] = originX;
                y[i] = originY;
                vx[i] = (2 * random.nextFloat() - 1) * SPEED;
                vy[i] = (2 * random.nextFloat() - 1) * SPEED;
            }
        };
    }
}
