package dev.phalanx.bench.ordinary.structure;

import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import dev.phalanx.bench.common.Shuffle;
import dev.phalanx.bench.ordinary.common.BareWorld;
import dev.phalanx.bench.ordinary.common.Columns;
import dev.phalanx.bench.ordinary.common.Parts.Health;
import dev.phalanx.bench.ordinary.common.Parts.HealthComponent;
import dev.phalanx.bench.ordinary.common.Step;
import dev.phalanx.bench.ordinary.common.Versions;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.World;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * {@code world.get} and {@code world.set} by id, outside any loop over rows: a list of hits names each entity once, in
 * shuffled order. No victim is dead, so the bare version's list holds plain indexes.
 */
public final class Hits implements Versions {
    private static final int DAMAGE = 3;

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        return List.of(Health.any(random));
    }

    @Override
    public void phalanx(World world, long[] ids) {
        long[] victims = Arrays.stream(Shuffle.indexes(ids.length))
                .mapToLong(number -> ids[number])
                .toArray();
        world.addExclusiveSystem(Phase.FIXED, delta -> {
            for (long victim : victims) {
                Health health = world.get(victim, Health.class);
                world.set(
                        victim, health.withPoints(health.points() > DAMAGE ? health.points() - DAMAGE : health.max()));
            }
        });
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisSystem());
    }

    @Override
    public void prepareArtemis(com.artemis.World world, int count) {
        world.getSystem(ArtemisSystem.class).victims = Shuffle.indexes(count);
    }

    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisSystem extends BaseSystem {
        private ComponentMapper<HealthComponent> mHealth;
        private int[] victims;

        @Override
        protected void processSystem() {
            for (int victim : victims) {
                HealthComponent health = mHealth.get(victim);
                health.points = health.points > DAMAGE ? health.points - DAMAGE : health.max;
            }
        }
    }

    @Override
    public Step bare(BareWorld world) {
        Columns all = world.all();
        int[] points = all.ints("Health.points");
        int[] max = all.ints("Health.max");
        int[] victims = Shuffle.indexes(all.size);
        return delta -> {
            for (int victim : victims) {
                points[victim] = points[victim] > DAMAGE ? points[victim] - DAMAGE : max[victim];
            }
        };
    }
}
