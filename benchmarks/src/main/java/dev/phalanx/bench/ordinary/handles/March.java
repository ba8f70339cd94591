package dev.phalanx.bench.ordinary.handles;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.annotations.Exclude;
import com.artemis.systems.IteratingSystem;
import dev.phalanx.bench.common.Shuffle;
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
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * A query that excludes a tag and a marker, each on a scattered twentieth of the entities. Artemis-odb excludes two
 * components, and the bare version tests two arrays of flags.
 */
public final class March implements Versions {
    private static final String ASLEEP = "asleep";

    record Frozen() {}

    public static final class FrozenComponent extends Component {}

    public static final class AsleepComponent extends Component {}

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        return random.nextInt(20) == 0 ? Parts.mover(random, new Frozen()) : Parts.mover(random);
    }

    private static IntStream sleepers(int count) {
        return Arrays.stream(Shuffle.indexes(count), 0, count / 20);
    }

    @Override
    public void phalanx(World world, long[] ids) {
        sleepers(ids.length).forEach(number -> world.addTag(ids[number], ASLEEP));
        world.addSystem(Phase.FIXED, March::system);
    }

    private static EntitySystem system(SystemContext context) {
        FloatField x = context.write(Position.class).floatField(Position::x);
        FloatField y = context.write(Position.class).floatField(Position::y);
        FloatField vx = context.read(Velocity.class).floatField(Velocity::x);
        FloatField vy = context.read(Velocity.class).floatField(Velocity::y);
        Query awake = context.query(
                Aspect.all(Position.class, Velocity.class).exclude(Frozen.class).withoutTag(ASLEEP));
        return delta -> awake.forEach(row -> {
            x.set(row, Screen.wrap(x.get(row) + vx.get(row) * delta, Screen.WIDTH));
            y.set(row, Screen.wrap(y.get(row) + vy.get(row) * delta, Screen.HEIGHT));
        });
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisSystem());
    }

    @Override
    public void prepareArtemis(com.artemis.World world, int count) {
        sleepers(count).forEach(id -> world.getMapper(AsleepComponent.class).create(id));
    }

    @All({PositionComponent.class, VelocityComponent.class})
    @Exclude({FrozenComponent.class, AsleepComponent.class})
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisSystem extends IteratingSystem {
        private ComponentMapper<PositionComponent> mPosition;
        private ComponentMapper<VelocityComponent> mVelocity;

        @Override
        protected void process(int id) {
            PositionComponent position = mPosition.get(id);
            VelocityComponent velocity = mVelocity.get(id);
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
        boolean[] frozen = all.flags(Frozen.class);
        boolean[] asleep = new boolean[size];
        sleepers(size).forEach(number -> asleep[number] = true);
        return delta -> {
            for (int i = 0; i < size; i++) {
                if (!frozen[i] && !asleep[i]) {
                    x[i] = Screen.wrap(x[i] + vx[i] * delta, Screen.WIDTH);
                    y[i] = Screen.wrap(y[i] + vy[i] * delta, Screen.HEIGHT);
                }
            }
        };
    }
}
