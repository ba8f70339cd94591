package dev.phalanx.bench.ordinary.tables;

import com.artemis.BaseSystem;
import com.artemis.Component;
import dev.phalanx.bench.common.Shuffle;
import dev.phalanx.bench.ordinary.common.BareWorld;
import dev.phalanx.bench.ordinary.common.Columns;
import dev.phalanx.bench.ordinary.common.Parts.Position;
import dev.phalanx.bench.ordinary.common.Step;
import dev.phalanx.bench.ordinary.common.Versions;
import dev.phalanx.ecs.World;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Forty systems over sixty tables, with a fifth of the workload's size: 2,000 entities at 10,000. An entity has a
 * position and some of four gauges and four abilities, and each ability draws on one gauge. Ten kinds of system are
 * added for each of the four pairs. The bare version keeps arrays for each kind of entity.
 *
 * <p>Planning a pass and entering each table's loop cost Phalanx more than a few dozen rows do.
 */
public final class Village implements Versions {
    static final float COST = 30;
    static final float SWAMP_EDGE = 200;
    static final float SWAMP_DRAIN = 25;
    static final float BAR_EASE = 5;

    private static final int KINDS = 60;

    record Health(float value, float max, float rate, float fill, float shown) {}

    record Mana(float value, float max, float rate, float fill, float shown) {}

    record Stamina(float value, float max, float rate, float fill, float shown) {}

    record Food(float value, float max, float rate, float fill, float shown) {}

    record Fight(float left, float period, float readiness) {}

    record Cast(float left, float period, float readiness) {}

    record Dash(float left, float period, float readiness) {}

    record Work(float left, float period, float readiness) {}

    public abstract static class Gauge extends Component {
        public float value;
        public float max;
        public float rate;
        public float fill;
        public float shown;
    }

    public abstract static class Ability extends Component {
        public float left;
        public float period;
        public float readiness;
    }

    public static final class HealthComponent extends Gauge {}

    public static final class ManaComponent extends Gauge {}

    public static final class StaminaComponent extends Gauge {}

    public static final class FoodComponent extends Gauge {}

    public static final class FightComponent extends Ability {}

    public static final class CastComponent extends Ability {}

    public static final class DashComponent extends Ability {}

    public static final class WorkComponent extends Ability {}

    private static final List<Class<?>> GAUGES = List.of(Health.class, Mana.class, Stamina.class, Food.class);
    private static final List<Class<?>> ABILITIES = List.of(Fight.class, Cast.class, Dash.class, Work.class);

    /** For each kind of entity, a bit for each of the eight components. */
    private final int[] kinds = Shuffle.indexes(256);

    @Override
    public int count(int size) {
        return Math.max(KINDS, size / 5);
    }

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        float max = random.nextFloat(80, 160);
        float value = random.nextFloat(max);
        float rate = random.nextFloat(5, 20);
        float period = random.nextFloat(1, 5);
        float left = random.nextFloat(period);
        List<Record> optional = List.of(
                new Health(value, max, rate, 1, 1),
                new Mana(value, max, rate / 2, 1, 1),
                new Stamina(value, max, rate * 2, 1, 1),
                new Food(value, max, rate / 4, 1, 1),
                new Fight(left, period, 0),
                new Cast(left * 2, period * 2, 0),
                new Dash(left / 2, period / 2, 0),
                new Work(left * 3, period * 3, 0));
        int kind = kinds[number % KINDS];
        return Stream.concat(
                        Stream.of(Position.onScreen(random)),
                        IntStream.range(0, optional.size())
                                .filter(bit -> (kind >> bit & 1) != 0)
                                .mapToObj(optional::get))
                .toList();
    }

    @Override
    public void phalanx(World world, long[] ids) {
        for (int pair = 0; pair < GAUGES.size(); pair++) {
            new PhalanxVillage(GAUGES.get(pair), ABILITIES.get(pair)).addTo(world);
        }
    }

    @Override
    public List<BaseSystem> artemis() {
        return ArtemisVillage.systems();
    }

    @Override
    public Step bare(BareWorld world) {
        List<Columns> tables = world.byKind();
        BareVillage[] pairs = IntStream.range(0, GAUGES.size())
                .mapToObj(pair -> new BareVillage(tables, GAUGES.get(pair), ABILITIES.get(pair)))
                .toArray(BareVillage[]::new);
        return delta -> {
            for (BareVillage pair : pairs) {
                pair.run(delta);
            }
        };
    }
}
