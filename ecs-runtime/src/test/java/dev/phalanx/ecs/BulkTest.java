package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Fixtures.Health;
import dev.phalanx.ecs.Fixtures.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class BulkTest {
    private final World world = new World();
    private final Query healthy = world.query(Aspect.all(Health.class));

    @Test
    void setAllAddsOrReplacesAndRemoveAllTakesAway() {
        long[] ids = Fixtures.spawnHealths(world, 200);
        world.set(ids[3], new Position(9, 9));
        world.addTag(ids[70], "kept");
        long other = world.spawn(new Position(5, 5));

        healthy.setAll(new Position(1, 2));

        for (int i = 0; i < ids.length; i++) {
            assertThat(world.get(ids[i], Position.class)).isEqualTo(new Position(1, 2));
            assertThat(world.get(ids[i], Health.class).points()).isEqualTo(i);
        }
        world.query(Aspect.all(Health.class).withoutTag("kept")).removeAll(Position.class);
        assertThat(world.query(Aspect.all(Position.class)).toArray()).containsExactlyInAnyOrder(ids[70], other);
        assertThat(world.get(other, Position.class)).isEqualTo(new Position(5, 5));
    }

    @Test
    void watchesAndHooksSeeEveryEntity() {
        long[] ids = Fixtures.spawnHealths(world, 70);
        Watch watch = world.watch(Aspect.all(Position.class)).changesOf(Position.class);
        List<Long> removed = new ArrayList<>();

        healthy.setAll(new Position(1, 1));
        assertThat(watch.added().toArray()).containsExactly(ids);
        watch.clear();
        healthy.setAll(new Position(2, 2));
        assertThat(watch.changed().toArray()).containsExactly(ids);
        world.onRemove(Position.class, (entity, value) -> removed.add(entity));
        healthy.removeAll(Position.class);

        assertThat(watch.removed().toArray()).containsExactly(ids);
        assertThat(watch.lastValue(ids[69], Position.class)).isEqualTo(new Position(2, 2));
        assertThat(removed).hasSize(70);
    }

    @Test
    void aBulkEditInALoopFollowsTheLoopRule() {
        Fixtures.spawnHealths(world, 5);
        Query placed = world.query(Aspect.all(Position.class));
        List<Integer> counts = new ArrayList<>();

        world.query(Aspect.all().exclude(Position.class)).forEach(row -> {
            healthy.setAll(new Position(0, 0));
            counts.add(placed.count());
        });

        assertThat(counts).containsExactly(0);
        assertThat(placed.count()).isEqualTo(5);
    }

    @Test
    void aValueThatCannotBeSharedOrStoredIsRefusedFirst() {
        record Aim(Vector2f at) {}
        long entity = world.spawn(new Health(1));

        assertThatThrownBy(() -> healthy.setAll(new StringBuilder())).hasMessageContaining("share one instance");
        assertThatThrownBy(() -> healthy.setAll(new Aim(null))).hasMessageContaining("Aim.at is null");
        assertThat(world.componentTypes(entity)).containsExactly(Health.class);
    }

    @Test
    void clearLeavesAWorldThatWorksAndNoIdReturns() {
        long[] ids = Fixtures.spawnHealths(world, 10);
        world.setResource("kept");
        world.setName(ids[0], "gone");

        world.clear();
        long[] fresh = Fixtures.spawnHealths(world, 10);

        assertThat(healthy.toArray()).containsExactly(fresh).doesNotContain(ids);
        assertThat(world.findByName("gone")).isEqualTo(Entity.NONE);
        assertThat(world.resource(String.class)).isEqualTo("kept");
    }

    @Test
    void trimShrinksTheColumnsAndKeepsHandlesAndWatchesWorking() {
        IntField points = world.mapper(Health.class).intField(Health::points);
        long[] ids = Fixtures.spawnHealths(world, 5000);
        Watch watch = world.watch(Aspect.all(Health.class)).changesOf(Health.class);
        Arrays.stream(ids, 0, 4998).forEach(world::destroy);
        watch.clear();

        world.trim();
        healthy.forEach(row -> points.add(row, 1));

        assertThat(world.extensions().data().tables().get(0).entities().length).isLessThan(100);
        assertThat(points.get(ids[4999])).isEqualTo(5000);
        assertThat(watch.changed().toArray()).containsExactly(ids[4998], ids[4999]);
        healthy.forEach(row -> assertThatThrownBy(world::trim).hasMessageContaining("inside a loop"));
    }
}
