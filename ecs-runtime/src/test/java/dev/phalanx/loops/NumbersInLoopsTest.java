package dev.phalanx.loops;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** The tests, loads and stores that a compiled loop leaves out change no result. */
class NumbersInLoopsTest extends LoopFixture {
    private static final float LIMIT = 20;
    private static final List<Float> EDGES = List.of(
            Float.NEGATIVE_INFINITY,
            -3f,
            -Float.MIN_VALUE,
            -0f,
            0f,
            Float.MIN_VALUE,
            7f,
            Math.nextDown(LIMIT),
            LIMIT,
            Math.nextUp(LIMIT),
            Float.POSITIVE_INFINITY,
            Float.NaN,
            Float.intBitsToFloat(0xFFC00000));

    record Weight(int grams) {}

    private interface Formula {
        float of(float value);
    }

    private static final class Tally {
        float total;
    }

    private static float classify(float value) {
        float kind = value < 0 ? 1 : value > LIMIT ? 2 : 3;
        kind += value >= LIMIT ? 10 : value < 0 ? 20 : 30;
        kind += value <= 0 ? 100 : value >= LIMIT ? 200 : 300;
        return kind + (value > 0 && value < LIMIT ? 1000 : 2000);
    }

    private static float clampAndClassify(float value) {
        float clamped = value < 0 ? 0 : value > LIMIT ? LIMIT : value;
        if (clamped < 0 || clamped > LIMIT) {
            return -1;
        }
        return clamped >= 0 ? (clamped <= LIMIT ? clamped : -2) : -3;
    }

    private static float retest(float value) {
        float kept = value > 0 ? value : value == 0 ? 1 : value;
        return kept <= 0 ? 1 : kept != 0 ? 2 : 3;
    }

    private void assertSameAtEdges(Formula plain, Runnable loop) {
        for (float edge : EDGES) {
            x.set(entities[0], edge);
            loop.run();
            assertThat((Float) y.get(entities[0])).as("for %s", edge).isEqualByComparingTo(plain.of(edge));
        }
        assertWhollyCompiled();
    }

    @Test
    void testsOfARangeHoldAtItsEdges() {
        assertSameAtEdges(NumbersInLoopsTest::classify, () -> query.forEach(row -> y.set(row, classify(x.get(row)))));
    }

    @Test
    void aRepeatedTestHoldsForEveryValue() {
        assertSameAtEdges(
                NumbersInLoopsTest::clampAndClassify,
                () -> query.forEach(row -> y.set(row, clampAndClassify(x.get(row)))));
        assertSameAtEdges(NumbersInLoopsTest::retest, () -> query.forEach(row -> y.set(row, retest(x.get(row)))));
    }

    @Test
    void aStoreStaysIfAnExceptionComesBeforeTheNext() {
        assertThatThrownBy(() -> query.forEach(row -> {
                    y.set(row, -1);
                    int share = 6 / (2 - (int) x.get(row));
                    y.set(row, share);
                }))
                .isInstanceOf(ArithmeticException.class);

        assertThat(values(y)).containsExactly(3f, 6f, -1f, 30f);
        assertWhollyCompiled();
    }

    @Test
    void aStoreStaysIfAReadByIdComesBeforeTheNext() {
        long second = entities[1];
        query.forEach(row -> {
            y.set(row, 5);
            x.set(row, y.get(second));
            y.set(row, 6);
        });

        assertThat(values(x)).containsExactly(10f, 5f, 6f, 6f);
        assertWhollyCompiled();
    }

    @Test
    void aSumIsUpToDateWhenALoopStopsOrFails() {
        float[] stopped = new float[1];
        float[] failed = new float[1];

        query.forEachWhile(row -> (stopped[0] += y.get(row)) < 25);
        assertThatThrownBy(() -> query.forEach(row -> {
                    failed[0] += y.get(row);
                    int share = 6 / (2 - (int) x.get(row));
                    x.set(row, share);
                }))
                .isInstanceOf(ArithmeticException.class);

        assertThat(stopped).containsExactly(30);
        assertThat(failed).containsExactly(30);
        assertWhollyCompiled();
    }

    @Test
    void aSumIsSeenThroughAnotherName() {
        Tally tally = new Tally();
        Tally sameTally = tally;
        float[] array = new float[1];
        float[] sameArray = array;

        query.forEach(row -> {
            x.set(row, sameTally.total);
            tally.total += 1;
        });
        query.forEach(row -> {
            y.set(row, sameArray[0]);
            array[0] += 2;
        });

        assertThat(values(x)).containsExactly(0f, 1f, 2f, 3f);
        assertThat(values(y)).containsExactly(0f, 2f, 4f, 6f);
        assertWhollyCompiled();
    }

    @Test
    void aSumIsStoredIfOnlyItsSignOrTheBitsOfItsNanChange() {
        int otherNan = 0x7FC00123;
        x.set(entities[3], Float.intBitsToFloat(otherNan));
        float[] last = {Float.NaN};
        double[] wide = {Double.NaN};
        float[] zero = {-0f};

        query.forEach(row -> last[0] = last[0] > x.get(row) ? last[0] : x.get(row));
        query.forEach(row -> wide[0] = wide[0] > x.get(row) ? wide[0] : x.get(row));
        query.forEach(row -> zero[0] += x.get(row) > 1 ? -0f : 0f);

        assertThat(Float.floatToRawIntBits(last[0])).isEqualTo(otherNan);
        assertThat(Float.floatToRawIntBits((float) wide[0])).isEqualTo(otherNan);
        assertThat(Float.floatToRawIntBits(zero[0])).isZero();
        assertWhollyCompiled();
    }

    @Test
    void sumsLeaveOutExcludedRows() {
        for (int n = 4; n < 200; n++) {
            long entity = world.spawn(new Pos(n, 0));
            if (n % 20 == 0) {
                world.addTag(entity, "asleep");
            }
        }
        Tally tally = new Tally();
        int[] far = new int[1];

        world.query(Aspect.all(Pos.class).withoutTag("asleep")).forEach(row -> {
            tally.total += x.get(row);
            far[0] += x.get(row) >= 150 ? 1 : 0;
        });

        assertThat(tally.total).isEqualTo(19_900 - 900);
        assertThat(far).containsExactly(48);
        assertWhollyCompiled();
    }

    @Test
    void aLastingPlanOfScatteredRowsVisitsEachOnceInOrder() {
        SplittableRandom random = new SplittableRandom(1);
        for (int n = 0; n < 9000; n++) {
            // Three tables, of which the second has few gaps.
            long entity = world.spawn(new Pos(0, 0));
            if (n % 3 > 0) {
                world.set(entity, n % 3 == 1 ? new Shield(1) : new Weight(1));
            }
            if (random.nextInt(n % 3 == 1 ? 30 : 2) == 0) {
                world.addTag(entity, "asleep");
            }
        }
        Query awake = world.query(Aspect.all(Pos.class).withoutTag("asleep"));

        for (int round = 0; round < 2; round++) {
            long[] expected = awake.toArray();
            for (int pass = 0; pass < 40; pass++) {
                LongStream.Builder visited = LongStream.builder();
                awake.forEach(row -> visited.add(row.entity()));
                assertThat(visited.build().toArray()).isEqualTo(expected);
                assertThat(awake.count()).isEqualTo(expected.length);
            }
            world.addTag(expected[100], "asleep");
        }
    }

    @Test
    void anInnerLoopSeesItsOwnWritesInTheOuterRow() {
        query.forEach(outer -> query.forEach(inner -> x.add(inner, x.get(outer))));

        assertThat(values(x)).containsExactly(18f, 19f, 21f, 26f);
    }

    @Test
    void anOuterRowIsCheckedAsEver() {
        IntField points = world.mapper(Shield.class).intField(Shield::points);
        assertThatThrownBy(() -> query.forEach(outer -> query.forEach(inner -> x.set(inner, points.get(outer)))))
                .hasMessageContaining("Shield");

        List<Row> kept = new ArrayList<>();
        query.forEach(row -> kept.add(row));
        assertThatThrownBy(() -> copy(query, x, y, kept.get(0))).hasMessageContaining("used after its loop");
        assertThat(values(y)).containsExactly(0f, 10f, 20f, 30f);
    }

    private static void copy(Query rows, FloatField from, FloatField to, Row source) {
        rows.forEach(row -> to.set(row, from.get(source)));
    }
}
