package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Fixtures.Frozen;
import dev.phalanx.ecs.Fixtures.Health;
import dev.phalanx.ecs.Fixtures.Label;
import dev.phalanx.ecs.Fixtures.Position;
import dev.phalanx.ecs.Fixtures.Selected;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;

class LoopTest {
    private final World world = new World();
    private final Query healthy = world.query(Aspect.all(Health.class));
    private final IntField points = world.mapper(Health.class).intField(Health::points);

    @Test
    void anEntityDestroyedBeforeItsTurnIsSkipped() {
        long[] ids = Fixtures.spawnHealths(world, 4);
        List<Integer> visited = new ArrayList<>();
        healthy.forEach(row -> {
            world.destroy(ids[2]);
            world.destroy(row.entity());
            visited.add(points.get(row));
        });
        assertThat(visited).containsExactly(0, 1, 3);
        assertThat(healthy.count()).isZero();
    }

    @Test
    void whatIsAddedInALoopIsReadableAtOnceAndQueriedAfterwards() {
        long entity = world.spawn(new Health(1));
        FloatField x = world.mapper(Position.class).floatField("x");
        Query placed = world.query(Aspect.all(Position.class));
        healthy.forEach(row -> {
            world.set(row.entity(), new Position(1, 2));
            world.mapper(Position.class)
                    .set(row, new Position(world.mapper(Position.class).get(row).x() + 10, 2));
            assertThatThrownBy(() -> x.add(row, 1))
                    .hasMessageContainingAll(Entity.toString(entity), "Position", "row.entity()");
            x.add(row.entity(), 100);
            long born = world.spawn(new Position(5, 5), new Health(2));
            assertThat(x.get(born)).isEqualTo(5);
            assertThat(placed.count()).isZero();
        });
        assertThat(world.get(entity, Position.class)).isEqualTo(new Position(111, 2));
        assertThat(placed.count()).isEqualTo(2);
    }

    @Test
    void aMarkerThatMakesAMatchCountsOnlyForLaterLoops() {
        long[] ids = Fixtures.spawnHealths(world, 200);
        world.set(ids[0], new Selected());
        Query selected = world.query(Aspect.all(Selected.class));
        List<Integer> innerCounts = new ArrayList<>();
        selected.forEach(row -> {
            world.set(ids[1], new Selected());
            world.set(ids[150], new Selected());
            innerCounts.add(selected.count());
        });
        assertThat(innerCounts).containsExactly(3);
    }

    @Test
    void aChunksArrayStaysLiveWhileItsCallbackSpawns() {
        long[] ids = Fixtures.spawnHealths(world, 10);
        healthy.forEachChunk(chunk -> {
            int[] values = points.write(chunk);
            world.spawnMany(Template.of(new Health(-1)), 5000);
            for (int i = chunk.from(); i < chunk.to(); i++) {
                values[i] += 100;
            }
        });
        assertThat(Arrays.stream(ids).mapToInt(points::get))
                .containsExactly(100, 101, 102, 103, 104, 105, 106, 107, 108, 109);
        assertThat(healthy.count()).isEqualTo(5010);
    }

    @Test
    void chunksAreRunsOfMatchingRows() {
        long[] ids = Fixtures.spawnHealths(world, 6);
        world.set(ids[2], new Frozen());
        List<String> runs = new ArrayList<>();
        world.query(Aspect.all(Health.class).exclude(Frozen.class)).forEachChunk(chunk -> {
            world.destroy(ids[1]);
            world.set(ids[3], new Frozen());
            StringJoiner run = new StringJoiner(" ");
            for (Row row : chunk) {
                run.add(points.get(row) + (row.stillMatches() ? "" : "x"));
            }
            runs.add(run.toString());
        });
        assertThat(runs).containsExactly("0 1x", "4 5");
    }

    @Test
    void anExceptionEndsTheLoopAndKeepsItsEdits() {
        long[] ids = Fixtures.spawnHealths(world, 3);
        assertThatThrownBy(() -> healthy.forEach(row -> {
                    world.remove(row.entity(), Health.class);
                    world.spawn(new Health(9));
                    throw new ArithmeticException();
                }))
                .isInstanceOf(ArithmeticException.class);
        assertThat(healthy.toArray()).hasSize(3).doesNotContain(ids[0]);
    }

    @Test
    void forEachWhileStopsEarly() {
        Fixtures.spawnHealths(world, 5);
        List<Integer> visited = new ArrayList<>();
        assertThat(healthy.forEachWhile(row -> visited.add(points.get(row)) && visited.size() < 2))
                .isFalse();
        assertThat(visited).containsExactly(0, 1);
        assertThat(healthy.forEachWhile(row -> true)).isTrue();
    }

    @Test
    void aRowOrChunkKeptPastItsLoopIsRefused() {
        Fixtures.spawnHealths(world, 2);
        List<Row> rows = new ArrayList<>();
        List<Chunk> chunks = new ArrayList<>();
        healthy.forEach(rows::add);
        healthy.forEachChunk(chunk -> {
            chunks.add(chunk);
            rows.add(chunk.iterator().next());
        });
        for (Row row : rows) {
            assertThatThrownBy(() -> points.get(row)).hasMessageContaining("after its loop");
            assertThatThrownBy(row::entity).hasMessageContaining("after its loop");
        }
        assertThatThrownBy(() -> points.write(chunks.get(0))).hasMessageContaining("after its loop");
    }

    @Test
    void tablesAreVisitedByFirstUse() {
        world.query(Aspect.all(Position.class, Label.class));
        long first = world.spawn(new Health(0), new Label("a"));
        long second = world.spawn(new Health(1));
        long third = world.spawn(new Health(2), new Position(0, 0));
        long fourth = world.spawn(new Label("b"), new Health(3));
        assertThat(healthy.toArray()).containsExactly(first, fourth, second, third);
        assertThat(healthy.first()).isEqualTo(first);
        healthy.destroyAll();
        assertThat(healthy.first()).isEqualTo(Entity.NONE);
    }
}
