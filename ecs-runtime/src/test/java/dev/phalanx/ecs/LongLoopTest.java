package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Fixtures.Frozen;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A long pass may change between the general path and a compiled loop at any row, which must not show. */
class LongLoopTest {
    record Visits(int count) {}

    record Extra(int value) {}

    record Left(int value) {}

    record Right(int value) {}

    record Burning() {}

    record Counters(int a, int b, int c, int d) {}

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

    /** Few rows have the tag, in long tables or in many short ones, and the set changes within and between passes. */
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void scatteredRowsComeOnceAndInOrderAndTheirWritesAreSeen(long seed) {
        try (World world = new World()) {
            Random random = new Random(seed);
            List<Long> all = new ArrayList<>();
            for (int left = seed % 2 == 0 ? 20_000 : 600; left > 0; left--) {
                long entity = world.spawn(new Visits(0));
                Stream.of(new Extra(0), new Left(0), new Right(0))
                        .filter(part -> random.nextBoolean())
                        .forEach(part -> world.set(entity, part));
                all.add(entity);
            }
            Aspect aspect = seed < 7
                    ? Aspect.all(Visits.class).tag("chosen").exclude(Frozen.class)
                    : Aspect.all(Visits.class).one(Frozen.class, Burning.class);
            LongPredicate matches = entity -> world.isAlive(entity)
                    && world.isAttached(entity)
                    && (seed < 7
                            ? world.hasTag(entity, "chosen") && !world.has(entity, Frozen.class)
                            : world.has(entity, Frozen.class) || world.has(entity, Burning.class));
            Query query = world.query(aspect);
            IntField count = world.mapper(Visits.class).intField("count");
            Watch watch = world.watch(Aspect.all(Visits.class)).changesOf(Visits.class);
            for (int pass = 0; pass < 60; pass++) {
                for (int left = pass == 0 ? 400 : random.nextInt(3); left > 0; left--) {
                    editAny(world, all, random);
                }
                long[] planned = query.toArray();
                assertThat(planned)
                        .containsExactlyInAnyOrder(
                                all.stream().mapToLong(id -> id).filter(matches).toArray());
                assertThat(query.count()).isEqualTo(planned.length);
                watch.clear();
                boolean edits = pass % 4 == 3;
                List<Long> due = LongStream.of(planned).boxed().collect(Collectors.toCollection(LinkedList::new));
                List<Long> seen = new ArrayList<>();
                query.forEach(row -> {
                    while (!matches.test(due.get(0))) {
                        due.remove(0);
                    }
                    seen.add(row.entity() - due.remove(0));
                    count.add(row, 1);
                    if (edits && random.nextInt(8) == 0) {
                        editAny(world, random.nextBoolean() || due.isEmpty() ? all : due, random);
                    }
                });
                assertThat(seen).isNotEmpty().containsOnly(0L);
                assertThat(due).noneMatch(matches::test);
                if (!edits) {
                    assertThat(watch.changed().toArray()).containsExactlyInAnyOrder(planned);
                }
            }
        }
    }

    /** The more columns a body writes, and the more rows are left out, the more the compiled loop's form changes. */
    @ParameterizedTest
    @ValueSource(doubles = {0.002, 0.05, 0.1, 0.3})
    void aBodyWithBranchesLeavesExcludedRowsAlone(double excluded) {
        try (World world = World.builder().compileLoops(LoopCompilation.ALWAYS).build()) {
            Random random = new Random(7);
            world.spawnMany(Template.of(new Counters(0, 0, 0, 0)), 9000);
            long[] all = world.query(Aspect.all(Counters.class)).toArray();
            for (int i = 0; i < all.length; i++) {
                // The first and the last row, and an entire word.
                if (random.nextDouble() < excluded || i == 0 || i == all.length - 1 || i / 64 == 20) {
                    world.set(all[i], new Frozen());
                }
            }
            Mapper<Counters> counters = world.mapper(Counters.class);
            Query query = world.query(Aspect.all(Counters.class).exclude(Frozen.class));
            Watch watch = world.watch(Aspect.all(Counters.class)).changesOf(Counters.class);
            watch.clear();

            for (int pass = 0; pass < 3; pass++) {
                query.forEach(row -> {
                    Counters old = counters.get(row);
                    counters.set(row, new Counters(old.a + 1, old.a > 0 ? old.b + 1 : 5, old.c - 1, old.d + 2));
                });
            }

            for (long entity : all) {
                assertThat(counters.get(entity))
                        .isEqualTo(
                                world.has(entity, Frozen.class) ? new Counters(0, 0, 0, 0) : new Counters(3, 7, -3, 6));
            }
            assertThat(watch.changed().toArray()).containsExactlyInAnyOrder(query.toArray());
        }
    }

    private static void editAny(World world, List<Long> among, Random random) {
        long entity = among.get(random.nextInt(among.size()));
        if (!world.isAlive(entity)) {
            return;
        }
        switch (random.nextInt(12)) {
            case 0 -> world.destroy(entity);
            case 1 -> world.set(entity, new Frozen());
            case 2 -> world.set(entity, new Burning());
            case 3 -> world.removeTag(entity, "chosen");
            case 4 -> world.detach(entity);
            case 5 -> world.set(entity, new Extra(1));
            default -> world.addTag(entity, "chosen");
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
