package dev.phalanx.bench.ordinary.records;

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
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Optional components: {@code find} for armour, and {@code has} for a weakness and for a marker. The bare version keeps
 * all entities in one set of arrays, with an array of flags for each optional component.
 */
public final class Hazard implements Versions {
    private static final int DAMAGE = 4;

    record Armour(int blocks) {}

    public static final class ArmourComponent extends Component {
        public int blocks;
    }

    record Weakness(int extra) {}

    public static final class WeaknessComponent extends Component {
        public int extra;
    }

    record Invulnerable() {}

    public static final class InvulnerableComponent extends Component {}

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        List<Record> components = new ArrayList<>(List.of(Health.any(random)));
        if (random.nextInt(3) == 0) {
            components.add(new Armour(random.nextInt(1, DAMAGE)));
        }
        if (random.nextInt(10) == 0) {
            components.add(new Weakness(random.nextInt(1, DAMAGE)));
        }
        if (random.nextInt(20) == 0) {
            components.add(new Invulnerable());
        }
        return components;
    }

    @Override
    public void phalanx(World world, long[] ids) {
        world.addSystem(Phase.FIXED, Hazard::system);
    }

    private static EntitySystem system(SystemContext context) {
        Mapper<Health> healths = context.write(Health.class);
        Mapper<Armour> armours = context.read(Armour.class);
        Mapper<Weakness> weaknesses = context.read(Weakness.class);
        Mapper<Invulnerable> invulnerable = context.read(Invulnerable.class);
        Query living = context.query(Aspect.all(Health.class));
        return delta -> living.forEach(row -> {
            if (invulnerable.has(row)) {
                return;
            }
            int damage = DAMAGE;
            Armour armour = armours.find(row);
            if (armour != null) {
                damage -= armour.blocks();
            }
            if (weaknesses.has(row)) {
                damage += weaknesses.get(row).extra();
            }
            Health health = healths.get(row);
            healths.set(row, health.withPoints(health.points() > damage ? health.points() - damage : health.max()));
        });
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisSystem());
    }

    @All(HealthComponent.class)
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisSystem extends IteratingSystem {
        private ComponentMapper<HealthComponent> mHealth;
        private ComponentMapper<ArmourComponent> mArmour;
        private ComponentMapper<WeaknessComponent> mWeakness;
        private ComponentMapper<InvulnerableComponent> mInvulnerable;

        @Override
        protected void process(int id) {
            if (mInvulnerable.has(id)) {
                return;
            }
            int damage = DAMAGE;
            ArmourComponent armour = mArmour.get(id);
            if (armour != null) {
                damage -= armour.blocks;
            }
            if (mWeakness.has(id)) {
                damage += mWeakness.get(id).extra;
            }
            HealthComponent health = mHealth.get(id);
            health.points = health.points > damage ? health.points - damage : health.max;
        }
    }

    @Override
    public Step bare(BareWorld world) {
        Columns all = world.all();
        int size = all.size;
        int[] points = all.ints("Health.points");
        int[] max = all.ints("Health.max");
        int[] blocks = all.ints("Armour.blocks");
        int[] extra = all.ints("Weakness.extra");
        boolean[] armoured = all.flags(Armour.class);
        boolean[] weak = all.flags(Weakness.class);
        boolean[] invulnerable = all.flags(Invulnerable.class);
        return delta -> {
            for (int i = 0; i < size; i++) {
                if (invulnerable[i]) {
                    continue;
                }
                int damage = DAMAGE;
                if (armoured[i]) {
                    damage -= blocks[i];
                }
                if (weak[i]) {
                    damage += extra[i];
                }
                points[i] = points[i] > damage ? points[i] - damage : max[i];
            }
        };
    }
}
