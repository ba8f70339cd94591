package dev.phalanx.spatial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Matrix3x2f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares every search with a look at every entity. */
class SpatialGridPropertiesTest {
    private static final float[] CELL_SIZES = {1, 8, 0.1f, 3, 49, 1000, Float.MIN_VALUE, Float.MAX_VALUE};
    private static final float[] ODD = {
        0, -0f, Float.MIN_VALUE, -1e-30f, 1e9f, -1e9f, 3e10f, -1e20f, Float.MAX_VALUE, -Float.MAX_VALUE
    };

    record Other(int value) {}

    record Point(long entity, float x, float y) {
        double squaredDistance(double fromX, double fromY) {
            return (x - fromX) * (x - fromX) + (y - fromY) * (y - fromY);
        }
    }

    enum Spread {
        EVEN,
        LATTICE,
        ONE_CELL,
        OUTLIERS,
        CLUSTERS,
        THIN,
        PILES,
        STRAYS,
        ANY_BITS;

        float draw(Random random) {
            return switch (this) {
                case EVEN -> random.nextFloat(-40, 40);
                case LATTICE -> random.nextInt(-9, 10);
                case ONE_CELL -> random.nextFloat(0.01f, 0.09f);
                case OUTLIERS -> random.nextInt(12) == 0 ? ODD[random.nextInt(ODD.length)] : random.nextInt(-20, 20);
                case CLUSTERS -> random.nextInt(-1, 2) * 100_000 + random.nextFloat(-9, 9);
                case PILES ->
                    random.nextInt(2) * 50 + (random.nextBoolean() ? random.nextInt(3) / 4f : random.nextFloat());
                case STRAYS -> random.nextInt(40) == 0 ? random.nextInt(-3, 4) * 1e7f : random.nextFloat(-40, 40);
                case THIN -> random.nextFloat(-1e6f, 1e6f);
                case ANY_BITS -> Float.intBitsToFloat(random.nextInt() & ~(1 << random.nextInt(23, 31)));
            };
        }
    }

    @ParameterizedTest
    @EnumSource
    void searchesAgreeWithBruteForce(Spread spread) {
        int found = 0;
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed * 7919L);
            float cellSize = CELL_SIZES[seed % CELL_SIZES.length];
            try (World world = World.builder().build()) {
                SpatialGrid grid = new SpatialGrid(world, cellSize);
                Query query = world.query(Aspect.all().withoutTag("out"));
                // One grid goes through several worlds' worth of points, so that nothing of the last may stay.
                for (int round = 0; round < 3; round++) {
                    world.clear();
                    populate(world, round == 1 ? Spread.EVEN : spread, random);
                    grid.rebuild(query);
                    List<Point> points = inOrder(world, query, cellSize);
                    assertThat(grid.size()).isEqualTo(points.size());
                    boolean someDie = random.nextBoolean();
                    points.stream()
                            .filter(point -> someDie && random.nextInt(20) == 0 && world.isAlive(point.entity()))
                            .forEach(point -> world.destroy(point.entity()));
                    points.removeIf(point -> !world.isAlive(point.entity()));
                    for (int search = 0; search < 25; search++) {
                        found += compare(grid, points, spread, random, "seed " + seed + ", round " + round);
                    }
                }
            }
        }
        assertThat(found).isGreaterThan(10_000);
    }

    /** Testing the whole cell would take ten billion steps, and ask about many entities for each nearest. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCrowdInOneCellIsNotTestedWhole(boolean onOneSpot) {
        World world = new World();
        int count = 100_000;
        for (int i = count; i > 0; i--) {
            world.spawn(onOneSpot ? Transform.at(7, 7) : Transform.at(i % 400, Math.floorDiv(i, 400)));
        }
        SpatialGrid grid = new SpatialGrid(world, 1000);
        Query all = world.query(Aspect.all(Transform.class));
        grid.rebuild(all);
        Neighbours list = new Neighbours();
        long[] counts = new long[2];

        all.forEach(row -> {
            Transform place = world.get(row.entity(), Transform.class);
            counts[0] += grid.findInRadius(place.x() + 0.25f, place.y(), onOneSpot ? 0.125f : 0.5f, list)
                    .size();
            grid.nearest(place.x(), place.y(), 2000, entity -> ++counts[1] > 0);
        });

        assertThat(counts[0]).isEqualTo(onOneSpot ? 0 : count);
        assertThat(counts[1]).isBetween((long) count, 16L * count);
    }

    private static void populate(World world, Spread spread, Random random) {
        boolean families = random.nextBoolean();
        long last = Entity.NONE;
        int most = spread == Spread.PILES || spread == Spread.STRAYS ? 1500 : 300;
        for (int left = random.nextInt(8) == 0 ? random.nextInt(3) : random.nextInt(most); left > 0; left--) {
            float x = random.nextInt(60) == 0 ? Float.NaN : spread.draw(random);
            float y = random.nextInt(60) == 0 ? Float.NEGATIVE_INFINITY : spread.draw(random);
            Transform place = Transform.at(x, y).withRotation(random.nextFloat(7));
            long entity = switch (random.nextInt(20)) {
                case 0 -> world.spawn(new Other(0));
                case 1, 2, 3 -> world.spawn(place, new Other(0));
                case 4 -> world.spawnLocal(place);
                default -> world.spawn(place);
            };
            if (random.nextInt(15) == 0) {
                world.addTag(entity, "out");
            }
            if (families && last != Entity.NONE && !Entity.isLocal(last) && random.nextInt(6) == 0) {
                world.setParent(entity, last);
            }
            last = entity;
        }
    }

    private static List<Point> inOrder(World world, Query query, float cellSize) {
        WorldTransforms transforms = new WorldTransforms(world);
        List<Point> points = new ArrayList<>();
        query.forEach(row -> {
            Matrix3x2f matrix = transforms.toWorld(row.entity(), new Matrix3x2f());
            if (Float.isFinite(matrix.m20) && Float.isFinite(matrix.m21)) {
                points.add(new Point(row.entity(), matrix.m20 + 0f, matrix.m21 + 0f));
            }
        });
        points.sort(Comparator.<Point>comparingLong(point -> cell(point.y(), cellSize))
                .thenComparingLong(point -> cell(point.x(), cellSize)));
        return points;
    }

    private static long cell(float coordinate, float cellSize) {
        long outermost = (1 << 30) - 2;
        return Math.max(-outermost, Math.min(outermost, (long) Math.floor(coordinate * (1.0 / cellSize))));
    }

    private static int compare(SpatialGrid grid, List<Point> points, Spread spread, Random random, String where) {
        Point any = points.isEmpty() ? new Point(0, 0, 0) : points.get(random.nextInt(points.size()));
        float x = random.nextInt(4) == 0 ? any.x() : spread.draw(random);
        float y = random.nextInt(4) == 0 ? any.y() : spread.draw(random);
        float radius = switch (random.nextInt(10)) {
            case 0 -> 0;
            case 8, 9 -> Math.abs(spread.draw(random)) / 400;
            case 1 -> Float.POSITIVE_INFINITY;
            case 2, 3 -> (float) Math.sqrt(any.squaredDistance(x, y));
            case 4 -> 5;
            default -> Math.abs(spread.draw(random));
        };
        Predicate<Point> inCircle = point -> point.squaredDistance(x, y) <= (double) radius * radius;
        List<Point> expected = points.stream().filter(inCircle).toList();
        List<Point> visited = new ArrayList<>();
        SpatialGrid.Visitor note = (entity, atX, atY) -> visited.add(new Point(entity, atX + 0f, atY + 0f));
        Neighbours list = new Neighbours();
        grid.forEachInRadius(x, y, radius, note);
        assertThat(visited).as(where).isEqualTo(expected);
        assertThat(listed(grid.findInRadius(x, y, radius, list))).as(where).isEqualTo(expected);

        LongPredicate some = entity -> Entity.slot(entity) % 5 == 0;
        assertThat(grid.nearest(x, y, radius)).as(where).isEqualTo(nearest(expected, x, y, entity -> true));
        assertThat(grid.nearest(x, y, radius, some)).as(where).isEqualTo(nearest(expected, x, y, some));

        float x2 = random.nextBoolean() ? any.x() : x - radius;
        float y2 = random.nextBoolean() ? any.y() : y + radius;
        List<Point> boxed = points.stream()
                .filter(point -> isBetween(point.x(), x, x2) && isBetween(point.y(), y, y2))
                .toList();
        visited.clear();
        grid.forEachInRectangle(x, y, x2, y2, note);
        assertThat(visited).as(where).isEqualTo(boxed);
        assertThat(listed(grid.findInRectangle(x, y, x2, y2, list))).as(where).isEqualTo(boxed);
        return expected.size();
    }

    private static boolean isBetween(float value, float a, float b) {
        return (value >= a && value <= b) || (value >= b && value <= a);
    }

    private static long nearest(List<Point> points, float x, float y, LongPredicate test) {
        return points.stream()
                .filter(point -> test.test(point.entity()))
                .min(Comparator.<Point>comparingDouble(point -> point.squaredDistance(x, y))
                        .thenComparingLong(Point::entity))
                .map(Point::entity)
                .orElse(Entity.NONE);
    }

    private static List<Point> listed(Neighbours list) {
        return IntStream.range(0, list.size())
                .mapToObj(i -> new Point(list.entity(i), list.x(i) + 0f, list.y(i) + 0f))
                .toList();
    }
}
