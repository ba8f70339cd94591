package dev.phalanx.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.LongField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import dev.phalanx.save.SaveFormat;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpatialGridTest {
    private static final float FAR = Float.POSITIVE_INFINITY;
    private static final Aspect PLACED = Aspect.all(Transform.class);

    record Seen(long hash) {}

    record Shared(SpatialGrid grid) {}

    private final World world = new World();
    private final Query placed = world.query(PLACED);
    private final SpatialGrid grid = new SpatialGrid(world, 10);
    private long found;

    @Test
    void aGridIsEmptyUntilItIsRebuilt() {
        at(0, 0);

        assertThat(grid.size()).isZero();
        assertThat(around(grid, 0, 0, FAR)).isEmpty();
        assertThat(grid.nearest(0, 0, FAR)).isEqualTo(Entity.NONE);
    }

    @Test
    void edgesAreInsideAndTheNextFloatIsNot() {
        long onEdge = at(30, 40);
        at(30, Math.nextUp(40f));
        grid.rebuild(placed);

        assertThat(around(grid, 0, 0, 50)).containsExactly(onEdge);
        assertThat(around(grid, 30, 40, 0)).containsExactly(onEdge);
        assertThat(around(grid, 30, 40, -0f)).containsExactly(onEdge);
        assertThat(grid.nearest(0, 0, 50)).isEqualTo(onEdge);
        assertThat(grid.nearest(0, 0, Math.nextDown(50f))).isEqualTo(Entity.NONE);
        assertThat(grid.findInRectangle(30, 40, 0, 0, new Neighbours()).size()).isOne();
    }

    @Test
    void resultsComeInRowsOfCellsAndThenInTheQuerysOrder() {
        long below = at(-15, 12);
        long firstInCell = at(9, 9);
        long secondInCell = at(1, 1);
        long left = at(-1, 5);
        long above = at(25, -1);
        grid.rebuild(placed);
        assertThat(around(grid, 0, 0, 99)).containsExactly(above, left, firstInCell, secondInCell, below);

        at(1e9f, -1e9f);
        grid.rebuild(placed);
        assertThat(around(grid, 0, 0, 99)).containsExactly(above, left, firstInCell, secondInCell, below);
    }

    @Test
    void ofSeveralAsNearTheLowestIdWins() {
        long first = at(-20, 0);
        long second = at(0, 20);
        at(20, 0);
        at(0, -20);
        grid.rebuild(placed);

        assertThat(grid.nearest(0, 0, FAR)).isEqualTo(first);
        assertThat(grid.nearest(0, 0, FAR, entity -> entity != first)).isEqualTo(second);
    }

    @Test
    void aChildIsFoundWhereItIsInTheWorld() {
        long tank = world.spawn(Transform.at(100, 50).withScale(2));
        long gun = at(10, 0);
        world.setParent(gun, tank);
        grid.rebuild(placed);
        assertThat(around(grid, 120, 50, 0)).containsExactly(gun);

        world.set(tank, Transform.at(0, 0));
        assertThat(around(grid, 120, 50, 0)).as("until the next rebuild").containsExactly(gun);
        grid.rebuild(placed);
        assertThat(around(grid, 10, 0, 0)).containsExactly(gun);
    }

    @Test
    void positionsThatAreNotFiniteAreLeftOut() {
        at(Float.NaN, 0);
        at(0, FAR);
        long farthest = at(Float.MAX_VALUE, -Float.MAX_VALUE);
        grid.rebuild(placed);

        assertThat(grid.size()).isOne();
        assertThat(around(grid, 0, 0, FAR)).containsExactly(farthest);
        assertThat(around(grid, 0, 0, Float.MAX_VALUE)).isEmpty();
        assertThat(grid.nearest(-Float.MAX_VALUE, Float.MAX_VALUE, FAR)).isEqualTo(farthest);
    }

    @Test
    void whatAVisitorDestroysIsNotVisitedNorIsTheHeirOfItsSlot() {
        long first = at(1, 1);
        long second = at(2, 2);
        grid.rebuild(placed);
        List<Long> visited = new ArrayList<>();

        grid.forEachInRadius(0, 0, 5, (entity, x, y) -> {
            visited.add(entity);
            world.destroy(second);
            at(2, 2);
        });

        assertThat(visited).containsExactly(first);
        assertThat(grid.nearest(2, 2, 5)).isEqualTo(first);
    }

    @Test
    void whatARestoreOrABulkEditTakesAwayIsNotFound() {
        Snapshot empty = world.snapshot();
        for (Runnable removal : List.<Runnable>of(() -> world.restore(empty), placed::destroyAll, world::clear)) {
            at(1, 1);
            grid.rebuild(placed);
            removal.run();

            assertThat(grid.findInRadius(0, 0, FAR, new Neighbours()).size()).isZero();
            assertThat(grid.nearest(0, 0, FAR)).isEqualTo(Entity.NONE);
        }
    }

    @Test
    void anyNumberOfListsKeepTheirResultsThroughRebuilds() {
        long[] entities = IntStream.range(0, 100).mapToLong(i -> at(i, -i)).toArray();
        grid.rebuild(placed);
        SpatialGrid other = new SpatialGrid(world, 1000);
        other.rebuild(placed);
        List<Neighbours> lists = new ArrayList<>();
        for (int i = 0; i < entities.length; i++) {
            Neighbours list = (i % 2 == 0 ? grid : other).findInRadius(0, 0, FAR, new Neighbours());
            lists.add((i % 3 == 0 ? other : grid).findInRadius(i, -i, 0, list));
        }
        world.clear();
        at(7, 7);
        grid.rebuild(placed);
        other.rebuild(placed);
        grid.rebuild(placed);

        for (int i = 0; i < entities.length; i++) {
            Neighbours list = lists.get(i);
            assertThat(list.size()).isOne();
            assertThat(list.entity(0)).isEqualTo(entities[i]);
            assertThat(new float[] {list.x(0), list.y(0)}).containsExactly(i, -i);
            assertThat(grid.findInRadius(0, 0, FAR, list).x(0)).isEqualTo(7);
        }
    }

    @Test
    void searchesNest() {
        scatter(world, 200);
        grid.rebuild(placed);
        List<Long> outer = new ArrayList<>();

        grid.forEachInRadius(50, 50, 30, (entity, x, y) -> {
            outer.add(entity);
            assertThat(around(grid, x, y, 25)).contains(entity);
            assertThat(grid.nearest(x, y, FAR)).isEqualTo(entity);
        });

        assertThat(outer).hasSizeGreaterThan(20).isEqualTo(around(grid, 50, 50, 30));
    }

    @Test
    void aRebuildInsideASearchEndsItWithAnError() {
        at(0, 0);
        grid.rebuild(placed);
        LongPredicate rebuilding = entity -> {
            grid.rebuild(placed);
            return true;
        };

        assertThatIllegalStateException()
                .isThrownBy(() -> grid.forEachInRadius(0, 0, 1, (entity, x, y) -> grid.rebuild(placed)))
                .withMessageContaining("rebuilt during a search");
        assertThatIllegalStateException().isThrownBy(() -> grid.nearest(0, 0, 1, rebuilding));
        assertThat(around(grid, 0, 0, 1)).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void aRebuildInAParallelLoopIsRefusedAndTheContentsStay(int threads) {
        try (World crowd = World.builder().threads(threads).build()) {
            scatter(crowd, 100);
            Query all = crowd.query(PLACED);
            SpatialGrid shared = new SpatialGrid(crowd, 10);
            shared.rebuild(all);
            List<Long> before = around(shared, 0, 0, FAR);
            crowd.spawn(Transform.at(1, 1));
            crowd.addSystem(Phase.FIXED, context -> {
                SpatialGrid own = new SpatialGrid(context, 10);
                Query query = context.query(PLACED);
                return delta -> query.forEachParallel(row -> own.rebuild(query));
            });

            String refusal = "a forEachParallel body cannot rebuild a grid; rebuild it before the loop";
            assertThatIllegalStateException()
                    .isThrownBy(() -> all.forEachParallel(row -> shared.rebuild(all)))
                    .withMessage(refusal);
            assertThatThrownBy(crowd::step).hasRootCauseMessage(refusal);
            assertThat(around(shared, 0, 0, FAR)).hasSize(100).isEqualTo(before);
            all.forEach(row -> shared.rebuild(all));
            assertThat(shared.size()).as("a plain loop may rebuild").isEqualTo(101);
        }
    }

    @Test
    void aQueryOfAnotherWorldIsRefusedAndTheContentsStay() {
        long own = at(0, 0);
        grid.rebuild(placed);
        World other = new World();
        other.spawn(Transform.at(5, 5));

        assertThatThrownBy(() -> grid.rebuild(other.query(PLACED))).hasMessageContaining("world");
        assertThat(around(grid, 0, 0, 0)).containsExactly(own);
    }

    @Test
    void badArgumentsAreNamed() {
        for (float size : new float[] {0, -1, Float.NaN, FAR}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> new SpatialGrid(world, size))
                    .withMessage("a grid's cell size must be positive and finite, not " + size);
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> around(grid, 0, 0, -1))
                .withMessage("the radius of a search must be 0 or more, not -1.0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> grid.nearest(0, 0, Float.NaN))
                .withMessage("the radius of a search must be 0 or more, not NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> grid.findInRadius(FAR, 2, 1, new Neighbours()))
                .withMessage("the centre of a search must be finite, not (Infinity, 2.0)");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> grid.findInRectangle(0, 1, 2, Float.NaN, new Neighbours()))
                .withMessage("the corners of a search must be numbers, not (0.0, 1.0) and (2.0, NaN)");
        assertThatNullPointerException()
                .isThrownBy(() -> grid.forEachInRadius(0, 0, 1, null))
                .withMessage("the visitor is null");
        assertThatThrownBy(() -> new Neighbours().entity(0)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void theOrderIsTheSameAfterARestoreAndALoad() {
        scatter(world, 300);
        grid.rebuild(placed);
        List<Long> order = around(grid, 0, 0, FAR);
        world.setResource(new Shared(grid));
        SaveFormat format = SaveFormat.builder()
                .include(SpatialTypes.SAVED)
                .type("seen", Seen.class)
                .type("shared", Shared.class)
                .build();
        Snapshot before = world.snapshot();
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        format.save(world, saved);

        scatter(world, 500);
        grid.rebuild(placed);
        world.restore(before);
        grid.rebuild(placed);
        World loaded = new World();
        format.load(loaded, new ByteArrayInputStream(saved.toByteArray()));
        SpatialGrid fresh = new SpatialGrid(loaded, 10);
        fresh.rebuild(loaded.query(PLACED));

        assertThat(around(grid, 0, 0, FAR)).hasSize(300).isEqualTo(order);
        assertThat(around(fresh, 0, 0, FAR)).isEqualTo(order);
    }

    @Test
    void parallelLoopsSeeWhatOneThreadSees() {
        assertThat(checksumAfterLooking(4, 1)).isEqualTo(checksumAfterLooking(1, 1));
        assertThat(checksumAfterLooking(1, 1)).isNotEqualTo(checksumAfterLooking(1, 2));
    }

    @Test
    void aSystemWithAGridDoesNotRunBesideOneThatMovesThings() {
        world.addSystem(Phase.FIXED, context -> {
            SpatialGrid own = new SpatialGrid(context, 1);
            Query query = context.query(PLACED);
            return delta -> own.rebuild(query);
        });
        world.addSystem(Phase.FIXED, context -> {
            context.write(Transform.class);
            return delta -> {};
        });

        assertThat(world.schedule().groups(Phase.FIXED)).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(floats = {50, 1e12f})
    void aWarmGridMakesNoGarbageThatGrowsWithItsWork(float outermost) {
        scatter(world, 2000);
        world.setParent(at(1, 1), world.spawn(Transform.at(outermost, outermost).withRotation(2)));
        Neighbours list = new Neighbours();
        SpatialGrid.Visitor count = (entity, x, y) -> found++;
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long byRebuild = Long.MAX_VALUE;
        long bySearches = Long.MAX_VALUE;
        for (int round = 0; round < 5; round++) {
            long start = threads.getCurrentThreadAllocatedBytes();
            grid.rebuild(placed);
            long rebuilt = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 100; i++) {
                grid.forEachInRadius(i, i, 9, count);
                grid.forEachInRectangle(i, i, 0, 0, count);
                found += grid.findInRadius(i, i, 9, list).size();
                found += grid.findInRectangle(i, i, 0, 0, list).size();
                found += Entity.slot(grid.nearest(i, i, FAR));
            }
            bySearches = Math.min(bySearches, threads.getCurrentThreadAllocatedBytes() - rebuilt);
            byRebuild = Math.min(byRebuild, rebuilt - start);
        }

        assertThat(found).isGreaterThan(100_000);
        assertThat(bySearches).isZero();
        assertThat(byRebuild).as("the loop's one Chunk").isLessThanOrEqualTo(48);
    }

    private static long checksumAfterLooking(int threads, float radius) {
        try (World crowd = World.builder().threads(threads).build()) {
            scatter(crowd, 10_000);
            crowd.addSystem(Phase.FIXED, context -> looking(context, radius));
            crowd.step();
            return crowd.checksum();
        }
    }

    private static EntitySystem looking(SystemContext context, float radius) {
        SpatialGrid shared = new SpatialGrid(context, 1);
        Mapper<Transform> places = context.read(Transform.class);
        LongField hash = context.write(Seen.class).longField(Seen::hash);
        Query all = context.query(PLACED.and(Seen.class));
        return delta -> {
            shared.rebuild(all);
            all.forEachParallel(row -> {
                Transform place = places.get(row);
                hash.set(row, shared.nearest(place.y(), place.x(), FAR));
                shared.forEachInRadius(
                        place.x(), place.y(), radius, (other, x, y) -> hash.set(row, 31 * hash.get(row) + other));
            });
        };
    }

    /** Leaves this many more entities, with their rows out of the order of their ids. */
    private static void scatter(World world, int count) {
        Random random = new Random(count);
        for (int i = 0; i < 2 * count; i++) {
            world.spawn(Transform.at(random.nextFloat(100), random.nextFloat(100)), new Seen(0));
        }
        long[] all = world.query(PLACED).toArray();
        for (int i = 0; i < count; i++) {
            world.destroy(all[2 * i]);
        }
    }

    private long at(float x, float y) {
        return world.spawn(Transform.at(x, y));
    }

    private static List<Long> around(SpatialGrid grid, float x, float y, float radius) {
        List<Long> entities = new ArrayList<>();
        grid.forEachInRadius(x, y, radius, (entity, atX, atY) -> entities.add(entity));
        return entities;
    }

    @Test
    void aRebuildInALoopSeesATransformThatTheLoopHasRemoved() {
        World own = new World();
        long entity = own.spawn(Transform.at(500, 500));
        Query all = own.query(Aspect.all());
        SpatialGrid inLoop = new SpatialGrid(own, 32);

        all.forEach(row -> {
            own.remove(entity, Transform.class);
            inLoop.rebuild(all);
        });

        assertThat(inLoop.nearest(500, 500, 1)).isEqualTo(Entity.NONE);
        assertThat(inLoop.nearest(0, 0, 1)).isEqualTo(entity);
    }
}
