package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Fixtures.Health;
import dev.phalanx.ecs.Fixtures.Label;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class EntityTest {
    private final World world = new World();

    @Test
    void aFreshWorldHandsOutRisingSlotsOfGenerationOne() {
        long[] ids = Fixtures.spawnHealths(world, 3);
        assertThat(Arrays.stream(ids).mapToInt(Entity::slot)).containsExactly(0, 1, 2);
        assertThat(Arrays.stream(ids).mapToInt(Entity::generation)).containsOnly(1);
        assertThat(world.size()).isEqualTo(3);
    }

    @Test
    void aStaleIdNeverReachesTheSlotsNextOwner() {
        long old = world.spawn(new Health(1));
        IntField points = world.mapper(Health.class).intField(Health::points);
        assertThat(world.destroy(old)).isTrue();
        long next = world.spawn(new Health(2));

        assertThat(Entity.slot(next)).isEqualTo(Entity.slot(old));
        assertThat(world.isAlive(old)).isFalse();
        assertThat(world.has(old, Health.class)).isFalse();
        assertThat(world.find(old, Health.class)).isNull();
        assertThat(world.destroy(old)).isFalse();
        List<Runnable> calls = List.of(
                () -> world.get(old, Health.class),
                () -> world.set(old, new Health(3)),
                () -> world.remove(old, Health.class),
                () -> world.touch(old),
                () -> world.parent(old),
                () -> world.children(old),
                () -> world.setParent(old, next),
                () -> world.setParent(next, old),
                () -> world.componentTypes(old),
                () -> points.get(old),
                () -> points.set(old, 3));
        for (Runnable call : calls) {
            assertThatThrownBy(call::run)
                    .hasMessageContaining(Entity.toString(old))
                    .hasMessageContaining("was destroyed");
        }
        assertThat(world.get(next, Health.class)).isEqualTo(new Health(2));
    }

    @Test
    void numbersThatAreNoIdsAreRefusedAsSuch() {
        long alive = world.spawn(new Health(1));
        long freed = world.spawn(new Health(2));
        world.destroy(freed);
        for (long number : new long[] {
            1, 7, -1, Long.MIN_VALUE, Long.MAX_VALUE, alive + (1L << 51), freed + (1L << 32), alive + 500
        }) {
            assertThat(world.isAlive(number)).isFalse();
            assertThatThrownBy(() -> world.get(number, Health.class)).hasMessageContaining("is no entity id");
        }
        assertThatThrownBy(() -> world.get(Entity.NONE, Health.class)).hasMessageContaining("Entity.NONE");
    }

    @Test
    void aSlotIsRetiredWhenItsGenerationsAreUsedUp() {
        long last = Entity.NONE;
        long entity = world.spawn();
        while (Entity.slot(entity) == 0) {
            last = entity;
            world.destroy(entity);
            entity = world.spawn();
        }
        long retired = last;
        assertThat(Entity.generation(retired)).isEqualTo(524_287);
        assertThat(Entity.generation(entity)).isEqualTo(1);
        assertThat(world.query(Aspect.all()).toArray()).containsExactly(entity);
        assertThatThrownBy(() -> world.touch(retired)).hasMessageContaining("was destroyed");
    }

    @Test
    void aSpawnPastTheLimitIsRefusedAtOnce() {
        assertThatThrownBy(() -> world.spawnMany(Template.of(new Health(1)), Integer.MAX_VALUE))
                .hasMessageContaining("at most 134217660 entities");
        assertThat(world.size()).isZero();
    }

    @Test
    void localEntitiesChangeNoOrdinaryIdOrFixedOrder() {
        assertThat(fixedVisits(true)).isEqualTo(fixedVisits(false)).hasSize(2);
    }

    private static List<Long> fixedVisits(boolean withLocals) {
        World world = new World();
        List<Long> visits = new ArrayList<>();
        world.addSystem(Phase.FIXED, context -> {
            Query query = context.query(Aspect.all(Health.class));
            return delta -> query.forEach(row -> visits.add(row.entity()));
        });
        if (withLocals) {
            long spark = world.spawnLocal(new Health(0), new Label("first use of this table"));
            assertThat(Entity.isLocal(spark)).isTrue();
        }
        world.spawn(new Health(1));
        world.spawn(new Health(2), new Label("b"));
        world.step();
        assertThat(world.query(Aspect.all(Health.class)).count()).isEqualTo(withLocals ? 3 : 2);
        return visits;
    }

    @Test
    void aHandleRefusesRowsOfAnotherWorld() {
        World other = new World();
        other.spawn(new Health(1));
        world.spawn(new Health(2));
        Mapper<Health> mapper = world.mapper(Health.class);
        IntField points = mapper.intField("points");
        Query foreign = other.query(Aspect.all(Health.class));

        assertThatThrownBy(() -> foreign.forEach(points::get)).hasMessageContaining("another world");
        assertThatThrownBy(() -> foreign.forEach(mapper::get)).hasMessageContaining("another world");
        assertThatThrownBy(() -> foreign.forEach(mapper::has)).hasMessageContaining("another world");
        assertThatThrownBy(() -> foreign.forEachChunk(points::read)).hasMessageContaining("another world");
    }
}
