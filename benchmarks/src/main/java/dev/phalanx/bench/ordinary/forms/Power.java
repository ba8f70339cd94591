package dev.phalanx.bench.ordinary.forms;

import com.artemis.BaseEntitySystem;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.utils.IntBag;
import dev.phalanx.bench.ordinary.common.BareWorld;
import dev.phalanx.bench.ordinary.common.Columns;
import dev.phalanx.bench.ordinary.common.Screen;
import dev.phalanx.bench.ordinary.common.Step;
import dev.phalanx.bench.ordinary.common.Versions;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A {@code forEachWhile} that runs machines until the supply is spent, which is after about three quarters of them. An
 * {@code IteratingSystem} cannot stop, so Artemis-odb loops over its ids and breaks, as the bare version does.
 */
public final class Power implements Versions {
    /** The mean demand is 20. */
    private static final int SUPPLY_PER_MACHINE = 15;

    record Machine(int demand, float speed, float progress) {}

    public static final class MachineComponent extends Component {
        public int demand;
        public float speed;
        public float progress;
    }

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        return List.of(new Machine(random.nextInt(10, 31), random.nextFloat(0.1f, 0.5f), random.nextFloat()));
    }

    @Override
    public void phalanx(World world, long[] ids) {
        world.addSystem(Phase.FIXED, PhalanxSystem::new);
    }

    private static final class PhalanxSystem implements EntitySystem {
        private final IntField demand;
        private final FloatField speed;
        private final FloatField progress;
        private final Query machines;
        private int supply;

        PhalanxSystem(SystemContext context) {
            demand = context.write(Machine.class).intField(Machine::demand);
            speed = context.write(Machine.class).floatField(Machine::speed);
            progress = context.write(Machine.class).floatField(Machine::progress);
            machines = context.query(Aspect.all(Machine.class));
        }

        @Override
        public void update(float delta) {
            supply = SUPPLY_PER_MACHINE * machines.count();
            machines.forEachWhile(row -> {
                if (demand.get(row) > supply) {
                    return false;
                }
                supply -= demand.get(row);
                progress.set(row, Screen.wrap(progress.get(row) + speed.get(row) * delta, 1));
                return true;
            });
        }
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisSystem());
    }

    @All(MachineComponent.class)
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisSystem extends BaseEntitySystem {
        private ComponentMapper<MachineComponent> mMachine;

        @Override
        protected void processSystem() {
            IntBag machines = getEntityIds();
            int[] ids = machines.getData();
            int size = machines.size();
            int supply = SUPPLY_PER_MACHINE * size;
            for (int i = 0; i < size; i++) {
                MachineComponent machine = mMachine.get(ids[i]);
                if (machine.demand > supply) {
                    break;
                }
                supply -= machine.demand;
                machine.progress = Screen.wrap(machine.progress + machine.speed * world.getDelta(), 1);
            }
        }
    }

    @Override
    public Step bare(BareWorld world) {
        Columns all = world.all();
        int size = all.size;
        int[] demand = all.ints("Machine.demand");
        float[] speed = all.floats("Machine.speed");
        float[] progress = all.floats("Machine.progress");
        return delta -> {
            int supply = SUPPLY_PER_MACHINE * size;
            for (int i = 0; i < size; i++) {
                if (demand[i] > supply) {
                    break;
                }
                supply -= demand[i];
                progress[i] = Screen.wrap(progress[i] + speed[i] * delta, 1);
            }
        };
    }
}
