package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Fixtures.Frozen;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A long pass may change between the general path and a compiled loop at any row, which must not show. */
class LongLoopTest {
    record Visits(int count) {}

    record Extra(int value) {}

    /** Stretches that are whole, scattered or left out, in two tables. */
    private static Query populate(World world, Random random) {
        for (int stretch = 0; stretch < 12; stretch++) {
            double frozen = new double[] {0, 0, 0.03, 0.5, 1}[random.nextInt(5)];
            boolean extra = random.nextBoolean();
            for (int left = random.nextInt(9000); left > 0; left--) {
                long entity = extra ? world.spawn(new Visits(0), new Extra(0)) : world.spawn(new Visits(0));
                if (random.nextDouble() < frozen) {
                    world.set(entity, new Frozen());
                }
            }
        }
        return world.query(Aspect.all(Visits.class).exclude(Frozen.class));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void rowsComeOnceAndInOrderUnlessTheyStoppedMatching(long seed) {
        try (World world = new World()) {
            Random random = new Random(seed);
            Query query = populate(world, random);
            for (int pass = 0; pass < 4; pass++) {
                long[] planned = query.toArray();
                Set<Long> skipped = new HashSet<>();
                List<Long> seen = new ArrayList<>();
                query.forEach(row -> {
                    seen.add(row.entity());
                    int next = seen.size() + skipped.size();
                    if (next < planned.length && random.nextInt(3) == 0) {
                        skipped.add(planned[next]);
                        world.destroy(planned[next]);
                    }
                });

                assertThat(seen)
                        .isEqualTo(LongStream.of(planned)
                                .filter(entity -> !skipped.contains(entity))
                                .boxed()
                                .toList());
            }
        }
    }

    @Test
    void aParallelLoopWritesEachRowOnce() {
        try (World world = World.builder().threads(2).build()) {
            world.spawnMany(Template.of(new Visits(0)), 600_000);
            Query query = world.query(Aspect.all(Visits.class));
            IntField count = world.mapper(Visits.class).intField("count");

            query.forEachParallel(row -> count.set(row.entity(), count.get(row) + 1));

            assertThat(LongStream.of(query.toArray()).filter(entity -> count.get(entity) != 1))
                    .isEmpty();
        }
    }

    @Test
    void everyRowThatWasKeptIsRefusedAfterItsLoop() {
        try (World world = new World()) {
            Set<Row> kept = new HashSet<>();
            populate(world, new Random(1)).forEach(kept::add);

            assertThat(kept)
                    .isNotEmpty()
                    .allSatisfy(row -> assertThatThrownBy(row::entity).hasMessageContaining("after its loop"));
        }
    }
}
