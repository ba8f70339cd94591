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
import dev.phalanx.bench.ordinary.common.Screen;
import dev.phalanx.bench.ordinary.common.Step;
import dev.phalanx.bench.ordinary.common.Targets;
import dev.phalanx.bench.ordinary.common.Targets.Target;
import dev.phalanx.bench.ordinary.common.Targets.TargetComponent;
import dev.phalanx.bench.ordinary.common.Versions;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entities;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.LongField;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Reads a leader's position by id through handles, where the leader may be dead. A first loop moves the leaders. The
 * bare version has arrays for leaders and for followers, and names a leader by its slot and generation. Phalanx must
 * also find each id's table.
 */
public final class Follow implements Versions {
    private static final float EAGERNESS = 2;

    record Offset(float x, float y) {}

    public static final class OffsetComponent extends Component {
        public float x;
        public float y;
    }

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        return Targets.isTarget(number, count)
                ? Parts.mover(random)
                : List.of(Position.onScreen(random), new Offset(random.nextFloat(-30, 30), random.nextFloat(-30, 30)));
    }

    @Override
    public void phalanx(World world, long[] ids) {
        Targets.link(world, ids);
        world.addSystem(Phase.FIXED, Follow::system);
    }

    private static EntitySystem system(SystemContext context) {
        Entities entities = context.entities();
        FloatField x = context.write(Position.class).floatField(Position::x);
        FloatField y = context.write(Position.class).floatField(Position::y);
        FloatField vx = context.read(Velocity.class).floatField(Velocity::x);
        FloatField offsetX = context.read(Offset.class).floatField(Offset::x);
        FloatField offsetY = context.read(Offset.class).floatField(Offset::y);
        LongField target = context.read(Target.class).longField(Target::entity);
        Query leaders = context.query(Aspect.all(Position.class, Velocity.class));
        Query followers = context.query(Aspect.all(Position.class, Offset.class, Target.class));
        return delta -> {
            leaders.forEach(row -> x.set(row, Screen.wrap(x.get(row) + vx.get(row) * delta, Screen.WIDTH)));
            followers.forEach(row -> {
                long leader = target.get(row);
                if (entities.isAlive(leader)) {
                    x.add(row, (x.get(leader) + offsetX.get(row) - x.get(row)) * EAGERNESS * delta);
                    y.add(row, (y.get(leader) + offsetY.get(row) - y.get(row)) * EAGERNESS * delta);
                }
            });
        };
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisLeaders(), new ArtemisFollowers());
    }

    @Override
    public void prepareArtemis(com.artemis.World world, int count) {
        Targets.link(world, count);
    }

    @All({PositionComponent.class, VelocityComponent.class})
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisLeaders extends IteratingSystem {
        private ComponentMapper<PositionComponent> mPosition;
        private ComponentMapper<VelocityComponent> mVelocity;

        @Override
        protected void process(int id) {
            PositionComponent position = mPosition.get(id);
            position.x = Screen.wrap(position.x + mVelocity.get(id).x * world.getDelta(), Screen.WIDTH);
        }
    }

    @All({PositionComponent.class, OffsetComponent.class, TargetComponent.class})
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisFollowers extends IteratingSystem {
        private ComponentMapper<PositionComponent> mPosition;
        private ComponentMapper<OffsetComponent> mOffset;
        private ComponentMapper<TargetComponent> mTarget;

        @Override
        protected void process(int id) {
            PositionComponent leader = mPosition.get(mTarget.get(id).entity);
            if (leader != null) {
                PositionComponent position = mPosition.get(id);
                OffsetComponent offset = mOffset.get(id);
                position.x += (leader.x + offset.x - position.x) * EAGERNESS * world.getDelta();
                position.y += (leader.y + offset.y - position.y) * EAGERNESS * world.getDelta();
            }
        }
    }

    @Override
    public Step bare(BareWorld world) {
        List<Columns> kinds = world.byKind();
        Columns leaders = kinds.get(0);
        Columns followers = kinds.get(1);
        float[] leaderX = leaders.floats("Position.x");
        float[] leaderY = leaders.floats("Position.y");
        float[] vx = leaders.floats("Velocity.x");
        float[] x = followers.floats("Position.x");
        float[] y = followers.floats("Position.y");
        float[] offsetX = followers.floats("Offset.x");
        float[] offsetY = followers.floats("Offset.y");
        Targets.Slots slots = Targets.link(leaders, followers);
        int[] slot = slots.slot;
        int[] generation = slots.generation;
        int[] generationOfSlot = slots.generationOfSlot;
        return delta -> {
            for (int i = 0, size = leaders.size; i < size; i++) {
                leaderX[i] = Screen.wrap(leaderX[i] + vx[i] * delta, Screen.WIDTH);
            }
            for (int i = 0, size = followers.size; i < size; i++) {
                int leader = slot[i];
                if (generationOfSlot[leader] == generation[i]) {
                    x[i] += (leaderX[leader] + offsetX[i] - x[i]) * EAGERNESS * delta;
                    y[i] += (leaderY[leader] + offsetY[i] - y[i]) * EAGERNESS * delta;
                }
            }
        };
    }
}
