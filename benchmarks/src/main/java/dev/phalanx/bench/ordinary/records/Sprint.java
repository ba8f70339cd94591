package dev.phalanx.bench.ordinary.records;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import dev.phalanx.bench.ordinary.common.BareWorld;
import dev.phalanx.bench.ordinary.common.Columns;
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
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A record whose constructor checks its fields. Artemis-odb and the bare version make the same check on each value that
 * they write. Phalanx runs the constructor on a read as well.
 */
public final class Sprint implements Versions {
    record Stamina(float value, float max) {
        Stamina {
            check(value, max);
        }

        Stamina plus(float amount) {
            return new Stamina(Screen.clamp(value + amount, max), max);
        }
    }

    public static final class StaminaComponent extends Component {
        public float value;
        public float max;
    }

    record Effort(float rate) {}

    public static final class EffortComponent extends Component {
        public float rate;
    }

    private static void check(float value, float max) {
        if (value < 0 || value > max) {
            throw new IllegalArgumentException("stamina " + value + " is not between 0 and " + max);
        }
    }

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        float max = random.nextFloat(50, 150);
        float rate = random.nextFloat(10, 40);
        return List.of(new Stamina(random.nextFloat(max), max), new Effort(random.nextBoolean() ? rate : -rate));
    }

    @Override
    public void phalanx(World world, long[] ids) {
        world.addSystem(Phase.FIXED, Sprint::system);
    }

    private static EntitySystem system(SystemContext context) {
        Mapper<Stamina> staminas = context.write(Stamina.class);
        Mapper<Effort> efforts = context.write(Effort.class);
        Query runners = context.query(Aspect.all(Stamina.class, Effort.class));
        return delta -> runners.forEach(row -> {
            Effort effort = efforts.get(row);
            Stamina stamina = staminas.get(row).plus(effort.rate() * delta);
            staminas.set(row, stamina);
            if (stamina.value() == 0 || stamina.value() == stamina.max()) {
                efforts.set(row, new Effort(-effort.rate()));
            }
        });
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisSystem());
    }

    @All({StaminaComponent.class, EffortComponent.class})
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisSystem extends IteratingSystem {
        private ComponentMapper<StaminaComponent> mStamina;
        private ComponentMapper<EffortComponent> mEffort;

        @Override
        protected void process(int id) {
            StaminaComponent stamina = mStamina.get(id);
            EffortComponent effort = mEffort.get(id);
            float value = Screen.clamp(stamina.value + effort.rate * world.getDelta(), stamina.max);
            check(value, stamina.max);
            stamina.value = value;
            if (value == 0 || value == stamina.max) {
                effort.rate = -effort.rate;
            }
        }
    }

    @Override
    public Step bare(BareWorld world) {
        Columns all = world.all();
        int size = all.size;
        float[] values = all.floats("Stamina.value");
        float[] max = all.floats("Stamina.max");
        float[] rate = all.floats("Effort.rate");
        return delta -> {
            for (int i = 0; i < size; i++) {
                float value = Screen.clamp(values[i] + rate[i] * delta, max[i]);
                check(value, max[i]);
                values[i] = value;
                if (value == 0 || value == max[i]) {
                    rate[i] = -rate[i];
                }
            }
        };
    }
}
