package dev.phalanx.loops;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.LoopStatus;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Row;
import dev.phalanx.ecs.RowBody;
import dev.phalanx.ecs.Template;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

/** The compiler understands the ways in which people write a body, and leaves the rest as calls. */
class BodyFormsTest extends LoopFixture {
    record Body(Pos centre, Vector2f velocity) {}

    private record Mover(FloatField field, float distance) implements Consumer<Row> {
        @Override
        public void accept(Row row) {
            field.add(row, distance);
        }
    }

    private int counter;

    @Test
    void capturedHandlesAndValues() {
        FloatField captured = x;
        for (int pass = 1; pass <= 3; pass++) {
            float distance = pass;
            query.forEach(row -> captured.add(row, distance));
        }

        assertThat(values(x)).containsExactly(6f, 7f, 8f, 9f);
        assertWhollyCompiled();
    }

    @Test
    void aMethodReferenceWithHelpersThatTakeTheRow() {
        query.forEach(this::swap);

        assertThat(values(x)).containsExactly(0f, 10f, 20f, 30f);
        assertThat(values(y)).containsExactly(0f, 1f, 2f, 3f);
        assertWhollyCompiled();
    }

    @Test
    void aClassThatImplementsTheBody() {
        query.forEach(new Mover(x, 2));

        assertThat(values(x)).containsExactly(2f, 3f, 4f, 5f);
        assertWhollyCompiled();
    }

    @Test
    void aLambdaInAVariable() {
        RowBody body = row -> x.add(row, 1);
        query.forEach(body);

        assertThat(values(x)).containsExactly(1f, 2f, 3f, 4f);
        assertWhollyCompiled();
    }

    @Test
    void plainConsumersAndPredicatesThatLookAlike() {
        Consumer<Row> right = row -> x.add(row, 1);
        Consumer<Row> up = row -> y.add(row, 2);
        Consumer<Row> swap = this::swap;
        Predicate<Row> low = row -> x.get(row) < 20;
        List.of(right, up, swap).forEach(query::forEach);

        assertThat(query.forEachWhile(low)).isFalse();
        assertThat(values(x)).containsExactly(2f, 12f, 22f, 32f);
        assertThat(values(y)).containsExactly(1f, 2f, 3f, 4f);
        assertThat(loops()).hasSize(4);
        assertWhollyCompiled();
    }

    @Test
    void aPlainConsumerThatOnlyHandsTheRowToAnother() {
        for (Consumer<Row> inner : List.<Consumer<Row>>of(row -> x.add(row, 1), row -> y.add(row, 2))) {
            Consumer<Row> outer = inner::accept;
            query.forEach(outer);
        }

        assertThat(values(x)).containsExactly(1f, 2f, 3f, 4f);
        assertThat(values(y)).containsExactly(2f, 12f, 22f, 32f);
        assertThat(loops().get(0).reason()).endsWith("keep it as a RowBody or RowPredicate");
    }

    @Test
    void optionalComponents() {
        Mapper<Shield> shields = world.mapper(Shield.class);
        world.set(entities[1], new Shield(5));

        query.forEach(row -> {
            Shield shield = shields.find(row);
            x.set(row, shield == null ? -1 : shield.points());
            y.set(row, shields.has(row) ? 1 : 0);
        });

        assertThat(values(x)).containsExactly(-1f, 5f, -1f, -1f);
        assertThat(values(y)).containsExactly(0f, 1f, 0f, 0f);
        assertWhollyCompiled();
    }

    @Test
    void readsByIdSeeWhatEarlierRowsHaveWritten() {
        long second = entities[1];

        query.forEach(row -> x.add(row, positions.get(second).x()));

        assertThat(values(x)).containsExactly(1f, 2f, 4f, 5f);
        assertWhollyCompiled();
    }

    @Test
    void nestedRecordsAndVectors() {
        long entity = world.spawn(new Body(new Pos(1, 2), new Vector2f(3, 4)));
        Mapper<Body> bodies = world.mapper(Body.class);

        world.query(Aspect.all(Body.class)).forEach(row -> {
            Body body = bodies.get(row);
            Vector2f velocity = body.velocity().mul(2);
            bodies.set(
                    row,
                    new Body(
                            new Pos(
                                    body.centre().x() + velocity.x,
                                    body.centre().y() + velocity.y),
                            velocity));
        });

        assertThat(bodies.get(entity)).isEqualTo(new Body(new Pos(7, 10), new Vector2f(6, 8)));
        assertWhollyCompiled();
    }

    @Test
    void everyCallThatVisitsRows() {
        assertThat(query.forEachWhile(row -> {
                    y.set(row, -1);
                    return x.get(row) < 1;
                }))
                .isFalse();
        query.forEachParallel(row -> x.add(row, 1));
        world.spawnMany(Template.of(new Pos(0, 0)), 3, row -> x.set(row, 100 + counter++));

        assertThat(values(y)).containsExactly(-1f, -1f, 20f, 30f);
        assertThat(query.toArray()).hasSize(7);
        assertThat(values(x)).containsExactly(1f, 2f, 3f, 4f);
        assertThat(x.get(query.toArray()[6])).isEqualTo(102);
        assertThat(loops()).hasSize(3);
        assertWhollyCompiled();
    }

    @Test
    void whatIsNotUnderstoodStaysACallAndIsNamed() {
        query.forEach(row -> {
            x.add(row, 1);
            copyUnderLock(row);
            x.add(row, y.get(row));
        });

        assertThat(values(x)).containsExactly(2f, 4f, 6f, 8f);
        assertCompiled();
        assertThat(loops())
                .extracting(LoopStatus::reason)
                .singleElement()
                .asString()
                .contains("copyUnderLock stays a call, because it is synchronized");
    }

    private void swap(Row row) {
        float old = read(x, row);
        x.set(row, read(y, row));
        y.set(row, old);
    }

    private static float read(FloatField field, Row row) {
        return field.get(row);
    }

    private synchronized void copyUnderLock(Row row) {
        y.set(row, x.get(row));
    }
}
