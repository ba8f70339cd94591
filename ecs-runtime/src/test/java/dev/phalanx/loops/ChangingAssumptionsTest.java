package dev.phalanx.loops;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Row;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.Watch;
import dev.phalanx.ecs.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** A compiled loop assumes nothing that can change, between its passes or in the middle of one. */
class ChangingAssumptionsTest extends LoopFixture {
    private class Walker {
        void step(Row row) {
            x.add(row, 1);
        }
    }

    private final class Runner extends Walker {
        @Override
        void step(Row row) {
            x.add(row, 100);
        }
    }

    private static float gravity;

    private FloatField axis = x;
    private Walker walker = new Walker();

    private static void increment(Query rows, FloatField field) {
        rows.forEach(row -> field.add(row, 1));
    }

    @Test
    void oneBodyWithOtherHandles() {
        increment(query, x);
        increment(query, y);
        increment(query, x);

        assertThat(values(x)).containsExactly(2f, 3f, 4f, 5f);
        assertThat(values(y)).containsExactly(1f, 11f, 21f, 31f);
        assertWhollyCompiled();
    }

    @Test
    void oneBodyInAnotherWorld() {
        increment(query, x);
        try (World other = newWorld()) {
            // So that its components and tables have other numbers.
            other.spawn(new Shield(1));
            long entity = other.spawn(new Shield(2), new Pos(50, 0));
            Query rows = other.query(Aspect.all(Pos.class));

            increment(rows, other.mapper(Pos.class).floatField("x"));

            assertThatThrownBy(() -> increment(rows, x)).hasMessageContaining("another world");
            assertThat(other.get(entity, Pos.class)).isEqualTo(new Pos(51, 0));
            assertThat(other.schedule().toString()).contains(": compiled");
        }
        assertThat(values(x)).containsExactly(1f, 2f, 3f, 4f);
    }

    @Test
    void oneBodyWithAHandleThatMayNotWrite() {
        increment(query, x);
        world.addSystem(Phase.FIXED, "reader", context -> {
            Query rows = context.query(Aspect.all(Pos.class));
            FloatField readOnly = context.read(Pos.class).floatField("x");
            return delta -> increment(rows, readOnly);
        });

        assertThatThrownBy(world::step).hasMessageContainingAll("reader", "write");
        assertThat(values(x)).containsExactly(1f, 2f, 3f, 4f);
    }

    @Test
    void aFieldIsAssignedBetweenPasses() {
        for (int pass = 1; pass <= 2; pass++) {
            gravity = pass;
            query.forEach(row -> axis.add(row, gravity));
            axis = y;
        }

        assertThat(values(x)).containsExactly(1f, 2f, 3f, 4f);
        assertThat(values(y)).containsExactly(2f, 12f, 22f, 32f);
        assertWhollyCompiled();
    }

    @Test
    void aFieldIsAssignedByTheBody() {
        query.forEach(row -> {
            axis.add(row, 100);
            axis = axis == x ? y : x;
        });

        assertThat(values(x)).containsExactly(100f, 1f, 102f, 3f);
        assertThat(values(y)).containsExactly(0f, 110f, 20f, 130f);
    }

    @Test
    void aFieldIsAssignedByCodeThatTheCompilerDoesNotFollow() {
        List<FloatField> next = List.of(y);
        query.forEach(row -> {
            if (x.get(row) == 2) {
                next.forEach(field -> axis = field);
            }
            axis.add(row, 100);
        });

        assertThat(values(x)).containsExactly(100f, 101f, 2f, 3f);
        assertThat(values(y)).containsExactly(0f, 10f, 120f, 130f);
        assertCompiled();
    }

    @Test
    void aHelperIsOverridden() {
        for (Walker each : List.of(new Walker(), new Runner(), new Walker())) {
            walker = each;
            query.forEach(row -> walker.step(row));
        }

        assertThat(values(x)).containsExactly(102f, 103f, 104f, 105f);
        assertWhollyCompiled();
    }

    @Test
    void aPlainMethodReferenceMeetsAnOverrideFirst() {
        for (Walker each : List.of(new Runner(), new Walker())) {
            Consumer<Row> step = each::step;
            query.forEach(step);
        }

        assertThat(values(x)).containsExactly(101f, 102f, 103f, 104f);
        assertWhollyCompiled();
    }

    @Test
    void aWatchIsOpenedBetweenPasses() {
        increment(query, x);
        Watch watch = world.watch(Aspect.all(Pos.class)).changesOf(Pos.class);
        watch.clear();

        increment(query, x);

        assertThat(watch.changed().toArray()).containsExactly(entities);
        assertWhollyCompiled();
    }

    @Test
    void aWatchIsOpenedByTheBody() {
        List<Watch> opened = new ArrayList<>();
        query.forEach(row -> {
            if (x.get(row) == 2) {
                opened.add(world.watch(Aspect.all(Pos.class)).changesOf(Pos.class));
                opened.get(0).clear();
            }
            y.add(row, 1);
        });

        assertThat(opened.get(0).changed().toArray()).containsExactly(entities[2], entities[3]);
        assertCompiled();
    }

    @Test
    void growthAndTrimmingReplaceTheArrays() {
        increment(query, x);
        world.spawnMany(Template.of(new Pos(0, 0)), 5000);
        increment(query, x);
        assertThat(Arrays.stream(query.toArray()).skip(4).mapToObj(x::get)).containsOnly(1f);

        Arrays.stream(query.toArray()).skip(4).forEach(world::destroy);
        world.trim();
        increment(query, x);

        assertThat(values(x)).containsExactly(3f, 4f, 5f, 6f);
        assertWhollyCompiled();
    }

    @Test
    void aRowThatDestroysItselfAndALaterOneHasThatSkipped() {
        int[] visits = new int[entities.length];
        query.forEach(row -> {
            int number = (int) x.get(row);
            visits[number]++;
            world.destroy(row.entity());
            if (number == 1) {
                world.destroy(entities[2]);
            }
        });

        assertThat(visits).containsExactly(1, 1, 0, 1);
        assertCompiled();
    }

    @Test
    void theBodyMakesTheArraysGrow() {
        query.forEach(row -> {
            x.add(row, 1);
            world.spawnMany(Template.of(new Pos(7, 0)), 3000);
            x.add(row, x.get(entities[0]));
        });

        assertThat(values(x)).containsExactly(2f, 4f, 5f, 6f);
        assertThat(query.count()).isEqualTo(12_004);
        assertCompiled();
    }

    @Test
    void aRestoreReplacesTheArrays() {
        Snapshot before = world.snapshot();
        world.spawnMany(Template.of(new Pos(0, 0)), 5000);
        increment(query, x);
        increment(query, x);

        world.restore(before);
        increment(query, x);

        assertThat(values(x)).containsExactly(1f, 2f, 3f, 4f);
        assertWhollyCompiled();
    }
}
