package dev.phalanx.bench.ordinary.handles;

import com.artemis.BaseSystem;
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
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import java.util.List;
import java.util.random.RandomGenerator;

/** Only reads, and sums into fields of the system. The bare version sums into locals. */
public final class Census implements Versions {
    private long pointsSeen;
    private long woundedSeen;

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        Health health = Health.any(random);
        return List.of(random.nextInt(10) == 0 ? health : health.withPoints(health.max()));
    }

    @Override
    public List<Number> totals() {
        return List.of(pointsSeen, woundedSeen);
    }

    private void report(int points, int wounded) {
        pointsSeen += points;
        woundedSeen += wounded;
    }

    @Override
    public void phalanx(World world, long[] ids) {
        world.addSystem(Phase.FIXED, PhalanxSystem::new);
    }

    private final class PhalanxSystem implements EntitySystem {
        private final IntField points;
        private final IntField max;
        private final Query army;
        private int total;
        private int wounded;

        PhalanxSystem(SystemContext context) {
            points = context.read(Health.class).intField(Health::points);
            max = context.read(Health.class).intField(Health::max);
            army = context.query(Aspect.all(Health.class));
        }

        @Override
        public void update(float delta) {
            total = 0;
            wounded = 0;
            army.forEach(row -> {
                total += points.get(row);
                if (points.get(row) < max.get(row)) {
                    wounded++;
                }
            });
            report(total, wounded);
        }
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisSystem());
    }

    @All(HealthComponent.class)
    @SuppressWarnings("NullAway.Init")
    private final class ArtemisSystem extends IteratingSystem {
        private ComponentMapper<HealthComponent> mHealth;
        private int total;
        private int wounded;

        @Override
        protected void begin() {
            total = 0;
            wounded = 0;
        }

        @Override
        protected void process(int id) {
            HealthComponent health = mHealth.get(id);
            total += health.points;
            if (health.points < health.max) {
                wounded++;
            }
        }

        @Override
        protected void end() {
            report(total, wounded);
        }
    }

    @Override
    public Step bare(BareWorld world) {
        Columns all = world.all();
        int size = all.size;
        int[] points = all.ints("Health.points");
        int[] max = all.ints("Health.max");
        return delta -> {
            int total = 0;
            int wounded = 0;
            for (int i = 0; i < size; i++) {
                total += points[i];
                if (points[i] < max[i]) {
                    wounded++;
                }
            }
            report(total, wounded);
        };
    }
}
