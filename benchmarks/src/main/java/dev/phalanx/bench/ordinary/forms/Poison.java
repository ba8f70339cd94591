package dev.phalanx.bench.ordinary.forms;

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
import dev.phalanx.ecs.Each;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.World;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A system of one statement over four components, with branches and no delta. Whoever dies starts anew. The bare
 * version is the same statements on five arrays.
 */
public final class Poison implements Versions {
    record Dose(int damage) {}

    record Resistance(int blocks) {}

    record Recovery(int points) {}

    public static final class DoseComponent extends Component {
        public int damage;
    }

    public static final class ResistanceComponent extends Component {
        public int blocks;
    }

    public static final class RecoveryComponent extends Component {
        public int points;
    }

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        return List.of(
                Health.any(random),
                new Dose(random.nextInt(3, 9)),
                new Resistance(random.nextInt(5)),
                new Recovery(random.nextInt(2)));
    }

    @Override
    public void phalanx(World world, long[] ids) {
        world.addSystem(
                Phase.FIXED, Each.update((Health health, Dose dose, Resistance resistance, Recovery recovery) -> {
                    int left = health.points() - Math.max(2, dose.damage() - resistance.blocks()) + recovery.points();
                    return left > 0 ? health.withPoints(left) : health.withPoints(health.max());
                }));
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisSystem());
    }

    @All({HealthComponent.class, DoseComponent.class, ResistanceComponent.class, RecoveryComponent.class})
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisSystem extends IteratingSystem {
        private ComponentMapper<HealthComponent> mHealth;
        private ComponentMapper<DoseComponent> mDose;
        private ComponentMapper<ResistanceComponent> mResistance;
        private ComponentMapper<RecoveryComponent> mRecovery;

        @Override
        protected void process(int id) {
            HealthComponent health = mHealth.get(id);
            int damage = Math.max(2, mDose.get(id).damage - mResistance.get(id).blocks);
            int left = health.points - damage + mRecovery.get(id).points;
            health.points = left > 0 ? left : health.max;
        }
    }

    @Override
    public Step bare(BareWorld world) {
        Columns all = world.all();
        int size = all.size;
        int[] points = all.ints("Health.points");
        int[] max = all.ints("Health.max");
        int[] damage = all.ints("Dose.damage");
        int[] blocks = all.ints("Resistance.blocks");
        int[] recovery = all.ints("Recovery.points");
        return delta -> {
            for (int i = 0; i < size; i++) {
                int left = points[i] - Math.max(2, damage[i] - blocks[i]) + recovery[i];
                points[i] = left > 0 ? left : max[i];
            }
        };
    }
}
