package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Fixtures.Health;
import dev.phalanx.spatial.Neighbours;
import dev.phalanx.spatial.SpatialGrid;
import dev.phalanx.spatial.Transform;
import dev.phalanx.spatial.WorldTransforms;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.joml.Matrix3x2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What would be a race is refused, or right, on any number of threads and whether or not the loop is compiled. */
class RacesTest {
    record Heat(int now, int next, @EntityId long other) {}

    private static final int ROWS = 500;

    static Stream<World.Builder> worlds() {
        return Stream.of(1, 4)
                .flatMap(threads -> Stream.of(LoopCompilation.ALWAYS, LoopCompilation.NEVER)
                        .map(when -> World.builder().threads(threads).compileLoops(when)));
    }

    @ParameterizedTest
    @MethodSource("worlds")
    void aParallelBodyThatReadsFromOthersWhatItWritesIsRefusedByEveryRoute(World.Builder builder) {
        try (World world = ring(builder)) {
            Mapper<Heat> heats = world.mapper(Heat.class);
            IntField now = heats.intField(Heat::now);
            LongField other = heats.longField(Heat::other);
            Query all = world.query(Aspect.all(Heat.class));
            long checksum = world.checksum();
            List<RowBody> bodies = List.of(
                    row -> now.set(row, now.get(other.get(row))),
                    row -> now.add(row, heats.get(other.get(row)).now()),
                    row -> now.set(
                            row.entity(), world.get(other.get(row), Heat.class).now()),
                    row -> heats.set(row, new Heat(now.get(other.get(row)), 0, 0)),
                    row -> {
                        int[] sum = {0};
                        all.forEach(inner -> sum[0] += now.get(inner));
                        now.set(row, sum[0]);
                    },
                    row -> {
                        int[] last = {0};
                        all.forEachChunk(chunk -> last[0] = now.read(chunk)[chunk.from()]);
                        now.set(row, last[0]);
                    });

            for (RowBody body : bodies) {
                assertThatThrownBy(() -> all.forEachParallel(body))
                        .hasMessageContainingAll("Heat.now", "another entity", "another field");
                assertThat(world.checksum()).isEqualTo(checksum);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("worlds")
    void itIsRefusedIfOneRowReadsAndADistantOneWrites(World.Builder builder) {
        try (World world = ring(builder)) {
            Mapper<Heat> heats = world.mapper(Heat.class);
            IntField now = heats.intField(Heat::now);
            IntField next = heats.intField(Heat::next);
            LongField other = heats.longField(Heat::other);

            assertThatThrownBy(() -> world.query(Aspect.all(Heat.class)).forEachParallel(row -> {
                        if (next.get(row) == ROWS - 1) {
                            now.set(row, -1);
                        } else if (next.get(row) == 0) {
                            next.set(row, now.get(other.get(row)));
                        }
                    }))
                    .hasMessageContaining("Heat.now");
        }
    }

    @ParameterizedTest
    @MethodSource("worlds")
    void readingAnotherFieldItsOwnEntityOrOneOutsideTheLoopIsFine(World.Builder builder) {
        try (World world = ring(builder)) {
            Mapper<Heat> heats = world.mapper(Heat.class);
            IntField now = heats.intField(Heat::now);
            IntField next = heats.intField(Heat::next);
            LongField other = heats.longField(Heat::other);
            long sun = world.spawn(new Heat(1000, 0, 0));
            world.addTag(sun, "sun");
            Query rest = world.query(Aspect.all(Heat.class).withoutTag("sun"));

            rest.forEachParallel(row -> next.set(row, now.get(other.get(row))));
            rest.forEachParallel(
                    row -> now.set(row, now.get(row.entity()) + heats.get(sun).now()));

            long[] entities = rest.toArray();
            for (int i = 0; i < ROWS; i++) {
                assertThat(heats.get(entities[i]))
                        .isEqualTo(new Heat(1000 + i, (i + 1) % ROWS, entities[(i + 1) % ROWS]));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("worlds")
    void aKeptMapperWritesNothingThatItsSystemHasNotDeclared(World.Builder builder) {
        try (World world = ring(builder)) {
            Mapper<Heat> heats = world.mapper(Heat.class);
            IntField now = heats.intField(Heat::now);
            Query all = world.query(Aspect.all(Heat.class));
            RowBody warm = row -> now.add(row, 1);
            // The same body has run where it may write.
            all.forEach(warm);
            long checksum = sumOf(world, now);
            List<Runnable> writes = List.of(
                    () -> all.forEach(warm),
                    () -> all.forEachParallel(warm),
                    () -> all.forEach(row -> heats.set(row, new Heat(0, 0, 0))),
                    () -> all.forEachChunk(now::write),
                    () -> now.set(all.first(), 0));

            for (Runnable write : writes) {
                SystemHandle system = world.addSystem(Phase.FIXED, "heater", context -> delta -> write.run());
                assertThatThrownBy(world::step).hasMessageContainingAll("heater", "context.write(Heat.class)");
                system.remove();
            }
            assertThat(sumOf(world, now)).isEqualTo(checksum);
        }
    }

    @ParameterizedTest
    @MethodSource("worlds")
    void aKeptMapperReadsNothingThatANeighbourWrites(World.Builder builder) {
        try (World world = ring(builder)) {
            Mapper<Heat> heats = world.mapper(Heat.class);
            IntField now = heats.intField(Heat::now);
            Query all = world.query(Aspect.all(Heat.class));
            long first = all.first();
            int[] sum = {0};
            List<Runnable> reads = List.of(
                    () -> all.forEach(row -> sum[0] += now.get(row)),
                    () -> all.forEach(row -> sum[0] += heats.get(row).now()),
                    () -> all.forEach(row -> sum[0] += now.get(first)),
                    () -> all.forEachChunk(now::read),
                    () -> heats.find(first));

            for (Runnable read : reads) {
                SystemHandle reader = world.addSystem(Phase.FIXED, "reader", context -> delta -> read.run());
                world.step();
                SystemHandle writer = world.addSystem(Phase.FIXED, "writer", context -> {
                    context.write(Heat.class);
                    return delta -> {};
                });
                assertThatThrownBy(world::step).hasMessageContainingAll("reader", "writer", "context.read(Heat.class)");
                reader.remove();
                writer.remove();
            }
        }
    }

    @Test
    void oneListOfNeighboursAndOneComposerServeAllThreadsOfALoop() {
        assertThat(crowdChecksum(4)).isEqualTo(crowdChecksum(1));
    }

    private static long crowdChecksum(int threads) {
        try (World world = World.builder().threads(threads).build()) {
            SplittableRandom random = new SplittableRandom(1);
            for (int i = 0; i < 5000; i++) {
                world.setParent(
                        world.spawn(Transform.at(random.nextInt(500), random.nextInt(500)), new Health(0)),
                        world.spawn(Transform.at(i % 7, 0)));
            }
            world.addSystem(Phase.FIXED, context -> {
                SpatialGrid grid = new SpatialGrid(context, 16);
                WorldTransforms transforms = new WorldTransforms(context);
                Neighbours near = new Neighbours();
                Neighbours central = new Neighbours();
                IntField points = context.write(Health.class).intField(Health::points);
                Query crowd = context.query(Aspect.all(Health.class));
                return delta -> {
                    grid.rebuild(crowd);
                    grid.findInRectangle(200, 200, 300, 300, central);
                    crowd.forEachParallel(row -> {
                        Matrix3x2f at = transforms.toWorld(row.entity(), new Matrix3x2f());
                        grid.findInRadius(at.m20, at.m21, 16, near);
                        points.add(row, near.size() + central.size() + (int) near.x(near.size() - 1));
                    });
                };
            });
            IntStream.range(0, 20).forEach(step -> world.step());
            return world.checksum();
        }
    }

    private static long sumOf(World world, IntField field) {
        return Arrays.stream(world.query(Aspect.all(Heat.class)).toArray())
                .map(field::get)
                .sum();
    }

    /** Each entity's other is the next. */
    private static World ring(World.Builder builder) {
        World world = builder.build();
        long[] entities = LongStream.generate(world::spawn).limit(ROWS).toArray();
        for (int i = 0; i < ROWS; i++) {
            world.set(entities[i], new Heat(i, i, entities[(i + 1) % ROWS]));
        }
        return world;
    }
}
