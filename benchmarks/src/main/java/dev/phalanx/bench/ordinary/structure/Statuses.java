package dev.phalanx.bench.ordinary.structure;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import dev.phalanx.bench.ordinary.common.BareWorld;
import dev.phalanx.bench.ordinary.common.Columns;
import dev.phalanx.bench.ordinary.common.Parts.Health;
import dev.phalanx.bench.ordinary.common.Parts.HealthComponent;
import dev.phalanx.bench.ordinary.common.Step;
import dev.phalanx.bench.ordinary.common.Versions;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.BooleanField;
import dev.phalanx.ecs.Commands;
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
 * Status effects that are added and removed. One system gives burning and chill in turn, through the world; a system
 * for each takes it away, one through the world and one by a command. The bare version has an array of flags for each
 * effect, and scans it.
 */
public final class Statuses implements Versions {
    private static final float BURN_SECONDS = 1;
    private static final float CHILL_SECONDS = 1.5f;

    record Exposure(float left, float interval, boolean toFire) {}

    public static final class ExposureComponent extends Component {
        public float left;
        public float interval;
        public boolean toFire;
    }

    record Burning(float seconds) {}

    public static final class BurningComponent extends Component {
        public float seconds;
    }

    record Chilled(float seconds) {}

    public static final class ChilledComponent extends Component {
        public float seconds;
    }

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        float interval = random.nextFloat(3, 9);
        Exposure exposure = new Exposure(random.nextFloat(interval), interval, random.nextBoolean());
        return switch (random.nextInt(10)) {
            case 0 -> List.of(Health.any(random), exposure, new Burning(random.nextFloat(BURN_SECONDS)));
            case 1 -> List.of(Health.any(random), exposure, new Chilled(random.nextFloat(CHILL_SECONDS)));
            default -> List.of(Health.any(random), exposure);
        };
    }

    @Override
    public void phalanx(World world, long[] ids) {
        world.addSystem(Phase.FIXED, Statuses::afflict);
        world.addSystem(Phase.FIXED, Statuses::burn);
        world.addSystem(Phase.FIXED, Statuses::thaw);
    }

    private static EntitySystem afflict(SystemContext context) {
        World world = context.world();
        FloatField left = context.write(Exposure.class).floatField(Exposure::left);
        FloatField interval = context.write(Exposure.class).floatField(Exposure::interval);
        BooleanField toFire = context.write(Exposure.class).booleanField(Exposure::toFire);
        Query exposed = context.query(Aspect.all(Exposure.class));
        return delta -> exposed.forEach(row -> {
            left.add(row, -delta);
            if (left.get(row) <= 0) {
                left.set(row, interval.get(row));
                if (toFire.get(row)) {
                    world.set(row.entity(), new Burning(BURN_SECONDS));
                } else {
                    world.set(row.entity(), new Chilled(CHILL_SECONDS));
                }
                toFire.set(row, !toFire.get(row));
            }
        });
    }

    private static EntitySystem burn(SystemContext context) {
        World world = context.world();
        FloatField seconds = context.write(Burning.class).floatField(Burning::seconds);
        IntField points = context.write(Health.class).intField(Health::points);
        IntField max = context.write(Health.class).intField(Health::max);
        Query burning = context.query(Aspect.all(Health.class, Burning.class));
        return delta -> burning.forEach(row -> {
            points.set(row, points.get(row) > 1 ? points.get(row) - 1 : max.get(row));
            seconds.add(row, -delta);
            if (seconds.get(row) <= 0) {
                world.remove(row.entity(), Burning.class);
            }
        });
    }

    private static EntitySystem thaw(SystemContext context) {
        Commands commands = context.commands();
        FloatField seconds = context.write(Chilled.class).floatField(Chilled::seconds);
        Query chilled = context.query(Aspect.all(Chilled.class));
        return delta -> chilled.forEach(row -> {
            seconds.add(row, -delta);
            if (seconds.get(row) <= 0) {
                commands.remove(row.entity(), Chilled.class);
            }
        });
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisAfflict(), new ArtemisBurn(), new ArtemisThaw());
    }

    @All(ExposureComponent.class)
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisAfflict extends IteratingSystem {
        private ComponentMapper<ExposureComponent> mExposure;
        private ComponentMapper<BurningComponent> mBurning;
        private ComponentMapper<ChilledComponent> mChilled;

        @Override
        protected void process(int id) {
            ExposureComponent exposure = mExposure.get(id);
            exposure.left -= world.getDelta();
            if (exposure.left <= 0) {
                exposure.left = exposure.interval;
                if (exposure.toFire) {
                    mBurning.create(id).seconds = BURN_SECONDS;
                } else {
                    mChilled.create(id).seconds = CHILL_SECONDS;
                }
                exposure.toFire = !exposure.toFire;
            }
        }
    }

    @All({HealthComponent.class, BurningComponent.class})
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisBurn extends IteratingSystem {
        private ComponentMapper<HealthComponent> mHealth;
        private ComponentMapper<BurningComponent> mBurning;

        @Override
        protected void process(int id) {
            HealthComponent health = mHealth.get(id);
            BurningComponent burning = mBurning.get(id);
            health.points = health.points > 1 ? health.points - 1 : health.max;
            burning.seconds -= world.getDelta();
            if (burning.seconds <= 0) {
                mBurning.remove(id);
            }
        }
    }

    @All(ChilledComponent.class)
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisThaw extends IteratingSystem {
        private ComponentMapper<ChilledComponent> mChilled;

        @Override
        protected void process(int id) {
            ChilledComponent chilled = mChilled.get(id);
            chilled.seconds -= world.getDelta();
            if (chilled.seconds <= 0) {
                mChilled.remove(id);
            }
        }
    }

    @Override
    public Step bare(BareWorld world) {
        Columns all = world.all();
        int size = all.size;
        int[] points = all.ints("Health.points");
        int[] max = all.ints("Health.max");
        float[] left = all.floats("Exposure.left");
        float[] interval = all.floats("Exposure.interval");
        boolean[] toFire = all.array("Exposure.toFire", boolean[].class);
        float[] burnSeconds = all.floats("Burning.seconds");
        float[] chillSeconds = all.floats("Chilled.seconds");
        boolean[] burning = all.flags(Burning.class);
        boolean[] chilled = all.flags(Chilled.class);
        return delta -> {
            for (int i = 0; i < size; i++) {
                left[i] -= delta;
                if (left[i] <= 0) {
                    left[i] = interval[i];
                    if (toFire[i]) {
                        burning[i] = true;
                        burnSeconds[i] = BURN_SECONDS;
                    } else {
                        chilled[i] = true;
                        chillSeconds[i] = CHILL_SECONDS;
                    }
                    toFire[i] = !toFire[i];
                }
            }
            for (int i = 0; i < size; i++) {
                if (burning[i]) {
                    points[i] = points[i] > 1 ? points[i] - 1 : max[i];
                    burnSeconds[i] -= delta;
                    burning[i] = burnSeconds[i] > 0;
                }
            }
            for (int i = 0; i < size; i++) {
                if (chilled[i]) {
                    chillSeconds[i] -= delta;
                    chilled[i] = chillSeconds[i] > 0;
                }
            }
        };
    }
}
