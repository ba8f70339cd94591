package dev.phalanx.bench.ordinary.records;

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
import dev.phalanx.bench.ordinary.common.Targets;
import dev.phalanx.bench.ordinary.common.Targets.Target;
import dev.phalanx.bench.ordinary.common.Targets.TargetComponent;
import dev.phalanx.bench.ordinary.common.Versions;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Whole records, and a target's record found by id, where the target may be dead. A missile that arrives starts again,
 * and one without a target hovers. The bare version has arrays for targets and for missiles, and names a target by its
 * slot and generation.
 */
public final class Homing implements Versions {
    private static final float BLAST = 10;
    private static final float AGILITY = 4;

    record Missile(float launchX, float launchY, float speed) {}

    public static final class MissileComponent extends Component {
        public float launchX;
        public float launchY;
        public float speed;
    }

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        if (Targets.isTarget(number, count)) {
            return List.of(Position.onScreen(random));
        }
        Position launcher = Position.onScreen(random);
        return Parts.mover(random, new Missile(launcher.x(), launcher.y(), random.nextFloat(150, 300)));
    }

    @Override
    public void phalanx(World world, long[] ids) {
        Targets.link(world, ids);
        world.addSystem(Phase.FIXED, Homing::system);
    }

    private static EntitySystem system(SystemContext context) {
        Mapper<Position> positions = context.write(Position.class);
        Mapper<Velocity> velocities = context.write(Velocity.class);
        Mapper<Missile> missiles = context.read(Missile.class);
        Mapper<Target> targets = context.read(Target.class);
        Query flying = context.query(Aspect.all(Position.class, Velocity.class, Missile.class, Target.class));
        return delta -> flying.forEach(row -> {
            Position goal = positions.find(targets.get(row).entity());
            if (goal == null) {
                return;
            }
            Position position = positions.get(row);
            Missile missile = missiles.get(row);
            float dx = goal.x() - position.x();
            float dy = goal.y() - position.y();
            float distance = (float) Math.sqrt(dx * dx + dy * dy);
            if (distance < BLAST) {
                positions.set(row, new Position(missile.launchX(), missile.launchY()));
                return;
            }
            float scale = missile.speed() / distance;
            Velocity old = velocities.get(row);
            Velocity velocity = new Velocity(
                    old.x() + (dx * scale - old.x()) * AGILITY * delta,
                    old.y() + (dy * scale - old.y()) * AGILITY * delta);
            velocities.set(row, velocity);
            positions.set(row, new Position(position.x() + velocity.x() * delta, position.y() + velocity.y() * delta));
        });
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisSystem());
    }

    @Override
    public void prepareArtemis(com.artemis.World world, int count) {
        Targets.link(world, count);
    }

    @All({PositionComponent.class, VelocityComponent.class, MissileComponent.class, TargetComponent.class})
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisSystem extends IteratingSystem {
        private ComponentMapper<PositionComponent> mPosition;
        private ComponentMapper<VelocityComponent> mVelocity;
        private ComponentMapper<MissileComponent> mMissile;
        private ComponentMapper<TargetComponent> mTarget;

        @Override
        protected void process(int id) {
            PositionComponent goal = mPosition.get(mTarget.get(id).entity);
            if (goal == null) {
                return;
            }
            PositionComponent position = mPosition.get(id);
            MissileComponent missile = mMissile.get(id);
            float dx = goal.x - position.x;
            float dy = goal.y - position.y;
            float distance = (float) Math.sqrt(dx * dx + dy * dy);
            if (distance < BLAST) {
                position.x = missile.launchX;
                position.y = missile.launchY;
                return;
            }
            float delta = world.getDelta();
            float scale = missile.speed / distance;
            VelocityComponent velocity = mVelocity.get(id);
            velocity.x += (dx * scale - velocity.x) * AGILITY * delta;
            velocity.y += (dy * scale - velocity.y) * AGILITY * delta;
            position.x += velocity.x * delta;
            position.y += velocity.y * delta;
        }
    }

    @Override
    public Step bare(BareWorld world) {
        List<Columns> kinds = world.byKind();
        Columns targets = kinds.get(0);
        Columns missiles = kinds.get(1);
        int size = missiles.size;
        float[] goalX = targets.floats("Position.x");
        float[] goalY = targets.floats("Position.y");
        float[] x = missiles.floats("Position.x");
        float[] y = missiles.floats("Position.y");
        float[] vx = missiles.floats("Velocity.x");
        float[] vy = missiles.floats("Velocity.y");
        float[] launchX = missiles.floats("Missile.launchX");
        float[] launchY = missiles.floats("Missile.launchY");
        float[] speed = missiles.floats("Missile.speed");
        Targets.Slots slots = Targets.link(targets, missiles);
        int[] slot = slots.slot;
        int[] generation = slots.generation;
        int[] generationOfSlot = slots.generationOfSlot;
        return delta -> {
            for (int i = 0; i < size; i++) {
                int goal = slot[i];
                if (generationOfSlot[goal] != generation[i]) {
                    continue;
                }
                float dx = goalX[goal] - x[i];
                float dy = goalY[goal] - y[i];
                float distance = (float) Math.sqrt(dx * dx + dy * dy);
                if (distance < BLAST) {
                    x[i] = launchX[i];
                    y[i] = launchY[i];
                    continue;
                }
                float scale = speed[i] / distance;
                vx[i] += (dx * scale - vx[i]) * AGILITY * delta;
                vy[i] += (dy * scale - vy[i]) * AGILITY * delta;
                x[i] += vx[i] * delta;
                y[i] += vy[i] * delta;
            }
        };
    }
}
