package dev.phalanx.bench.ordinary.records;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import dev.phalanx.bench.ordinary.common.BareWorld;
import dev.phalanx.bench.ordinary.common.Columns;
import dev.phalanx.bench.ordinary.common.Parts.Position;
import dev.phalanx.bench.ordinary.common.Parts.TransformComponent;
import dev.phalanx.bench.ordinary.common.Parts.Velocity;
import dev.phalanx.bench.ordinary.common.Parts.VelocityComponent;
import dev.phalanx.bench.ordinary.common.Screen;
import dev.phalanx.bench.ordinary.common.Step;
import dev.phalanx.bench.ordinary.common.Versions;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import dev.phalanx.spatial.Transform;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Four whole records with withers, through mappers in final fields. The bare version writes only the fields that
 * change.
 */
public final class Ships implements Versions {
    private static final float BOOST = 2;
    private static final float RECHARGE = 20;

    record Thruster(float turnRate, float cost, boolean boosting) {
        Thruster withBoosting(boolean newBoosting) {
            return new Thruster(turnRate, cost, newBoosting);
        }
    }

    record Battery(float charge, float capacity) {
        Battery withCharge(float newCharge) {
            return new Battery(newCharge, capacity);
        }
    }

    public static final class ThrusterComponent extends Component {
        public float turnRate;
        public float cost;
        public boolean boosting;
    }

    public static final class BatteryComponent extends Component {
        public float charge;
        public float capacity;
    }

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        Position at = Position.onScreen(random);
        float capacity = random.nextFloat(100, 200);
        return List.of(
                Transform.at(at.x(), at.y()).withRotation(random.nextFloat(Screen.FULL_TURN)),
                Velocity.any(random),
                new Thruster(random.nextFloat(-2, 2), random.nextFloat(100, 200), false),
                new Battery(random.nextFloat(capacity), capacity));
    }

    @Override
    public void phalanx(World world, long[] ids) {
        world.addSystem(Phase.FIXED, PhalanxSystem::new);
    }

    private static final class PhalanxSystem implements EntitySystem {
        private final Mapper<Transform> transforms;
        private final Mapper<Velocity> velocities;
        private final Mapper<Thruster> thrusters;
        private final Mapper<Battery> batteries;
        private final Query ships;

        PhalanxSystem(SystemContext context) {
            transforms = context.write(Transform.class);
            velocities = context.read(Velocity.class);
            thrusters = context.write(Thruster.class);
            batteries = context.write(Battery.class);
            ships = context.query(Aspect.all(Transform.class, Velocity.class, Thruster.class, Battery.class));
        }

        @Override
        public void update(float delta) {
            ships.forEach(row -> {
                Transform transform = transforms.get(row);
                Velocity velocity = velocities.get(row);
                Thruster thruster = thrusters.get(row);
                Battery battery = batteries.get(row);
                float time = thruster.boosting() ? BOOST * delta : delta;
                float charge = battery.charge() + (thruster.boosting() ? -thruster.cost() : RECHARGE) * delta;
                transforms.set(
                        row,
                        transform
                                .withPosition(
                                        Screen.wrap(transform.x() + velocity.x() * time, Screen.WIDTH),
                                        Screen.wrap(transform.y() + velocity.y() * time, Screen.HEIGHT))
                                .withRotation(Screen.wrap(
                                        transform.rotation() + thruster.turnRate() * delta, Screen.FULL_TURN)));
                batteries.set(row, battery.withCharge(charge));
                if (charge <= 0 || charge >= battery.capacity()) {
                    thrusters.set(row, thruster.withBoosting(charge > 0));
                }
            });
        }
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisSystem());
    }

    @All({TransformComponent.class, VelocityComponent.class, ThrusterComponent.class, BatteryComponent.class})
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisSystem extends IteratingSystem {
        private ComponentMapper<TransformComponent> mTransform;
        private ComponentMapper<VelocityComponent> mVelocity;
        private ComponentMapper<ThrusterComponent> mThruster;
        private ComponentMapper<BatteryComponent> mBattery;

        @Override
        protected void process(int id) {
            TransformComponent transform = mTransform.get(id);
            VelocityComponent velocity = mVelocity.get(id);
            ThrusterComponent thruster = mThruster.get(id);
            BatteryComponent battery = mBattery.get(id);
            float delta = world.getDelta();
            float time = thruster.boosting ? BOOST * delta : delta;
            battery.charge += (thruster.boosting ? -thruster.cost : RECHARGE) * delta;
            transform.x = Screen.wrap(transform.x + velocity.x * time, Screen.WIDTH);
            transform.y = Screen.wrap(transform.y + velocity.y * time, Screen.HEIGHT);
            transform.rotation = Screen.wrap(transform.rotation + thruster.turnRate * delta, Screen.FULL_TURN);
            if (battery.charge <= 0 || battery.charge >= battery.capacity) {
                thruster.boosting = battery.charge > 0;
            }
        }
    }

    @Override
    public Step bare(BareWorld world) {
        Columns all = world.all();
        int size = all.size;
        float[] x = all.floats("Transform.x");
        float[] y = all.floats("Transform.y");
        float[] rotation = all.floats("Transform.rotation");
        float[] vx = all.floats("Velocity.x");
        float[] vy = all.floats("Velocity.y");
        float[] turnRate = all.floats("Thruster.turnRate");
        float[] cost = all.floats("Thruster.cost");
        boolean[] boosting = all.array("Thruster.boosting", boolean[].class);
        float[] charge = all.floats("Battery.charge");
        float[] capacity = all.floats("Battery.capacity");
        return delta -> {
            for (int i = 0; i < size; i++) {
                float time = boosting[i] ? BOOST * delta : delta;
                charge[i] += (boosting[i] ? -cost[i] : RECHARGE) * delta;
                x[i] = Screen.wrap(x[i] + vx[i] * time, Screen.WIDTH);
                y[i] = Screen.wrap(y[i] + vy[i] * time, Screen.HEIGHT);
                rotation[i] = Screen.wrap(rotation[i] + turnRate[i] * delta, Screen.FULL_TURN);
                if (charge[i] <= 0 || charge[i] >= capacity[i]) {
                    boosting[i] = charge[i] > 0;
                }
            }
        };
    }
}
