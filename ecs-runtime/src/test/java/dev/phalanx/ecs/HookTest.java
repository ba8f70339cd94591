package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Fixtures.Frozen;
import dev.phalanx.ecs.Fixtures.Health;
import dev.phalanx.ecs.Fixtures.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class HookTest {
    /** Equal to every other, as two native handles might be. */
    static final class Body {
        final String name;

        Body(String name) {
            this.name = name;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Body;
        }

        @Override
        public int hashCode() {
            return 0;
        }

        @Override
        public String toString() {
            return name;
        }
    }

    private final World world = new World();
    private final List<String> log = new ArrayList<>();

    private void logHooks(Class<?> type) {
        world.onAdd(type, (entity, value) -> log.add("+" + value));
        world.onRemove(type, (entity, value) -> log.add("-" + value));
    }

    @Test
    void everyRouteInAndOutRunsOnce() {
        logHooks(Body.class);
        Template template = Template.of().with(Body.class, () -> new Body("t"));

        world.remove(world.spawn(new Body("a")), Body.class);
        world.destroy(world.spawn(template));
        world.set(world.spawnLocal(), new Body("b"));
        world.query(Aspect.all()).destroyAll();
        world.detach(world.spawn(new Body("c")));
        world.clear();
        world.extensions().pin(world.spawn(new Body("d")));
        world.close();
        world.close();

        assertThat(log).containsExactly("+a", "-a", "+t", "-t", "+b", "-b", "+c", "-c", "+d", "-d");
    }

    @Test
    void replacingAnInstanceRunsBothAndReplacingARecordNeither() {
        Body first = new Body("a");
        long entity = world.spawn(first, new Health(1));
        logHooks(Body.class);
        logHooks(Health.class);
        Mapper<Body> bodies = world.mapper(Body.class);

        world.set(entity, new Health(2));
        world.set(entity, first);
        world.set(entity, new Body("b"));
        world.query(Aspect.all()).forEach(row -> bodies.set(row, new Body("c")));
        world.query(Aspect.all()).forEachParallel(row -> bodies.set(row, new Body("d")));

        assertThat(log).containsExactly("-a", "+b", "-b", "+c", "-c", "+d");
    }

    @Test
    void aHookAddedInTheMiddleOfARunOfSpawnsOrDeathsMissesNone() {
        Template template = Template.of(new Health(1));
        world.spawnMany(template, 100);
        world.query(Aspect.all()).destroyAll();
        long[] ids = LongStream.generate(() -> world.spawn(template)).limit(50).toArray();
        world.onAdd(Health.class, (entity, value) -> log.add("+"));
        world.spawn(template);
        world.destroy(ids[0]);
        world.onRemove(Health.class, (entity, value) -> log.add("-"));
        world.destroy(ids[1]);

        assertThat(log).containsExactly("+", "-");
    }

    @Test
    void aHookSeesTheWholeTreeAndWhatInitWrote() {
        IntField points = world.mapper(Health.class).intField(Health::points);
        world.onAdd(Health.class, (entity, value) -> log.add(value.points() + "/" + world.size()));

        world.spawn(Template.of(new Health(0)).withChild(Template.of()), row -> points.set(row, 7));
        world.spawn(Template.of(new Health(1)), row -> world.destroy(row.entity()));

        assertThat(log).containsExactly("7/2", "1/2");
    }

    @Test
    void markersHaveHooksToo() {
        logHooks(Frozen.class);
        long entity = world.spawn(new Frozen());
        world.set(entity, new Frozen());
        world.query(Aspect.all()).removeAll(Frozen.class);

        assertThat(log).containsExactly("+Frozen[]", "-Frozen[]");
    }

    @Test
    void aHookThatThrowsStopsNeitherTheEditNorTheOtherHooks() {
        world.onRemove(Body.class, (entity, value) -> {
            throw new ArithmeticException(value.name);
        });
        logHooks(Body.class);
        long parent = world.spawn(new Body("a"));
        world.setParent(world.spawn(new Body("b")), parent);

        assertThatThrownBy(() -> world.destroy(parent))
                .hasMessage("a")
                .hasSuppressedException(new ArithmeticException("b"));
        assertThat(log).containsExactly("+a", "+b", "-a", "-b");
        assertThat(world.size()).isZero();
    }

    @Test
    void aLongChainNeedsNoStack() {
        world.onAdd(Health.class, (entity, value) -> {
            if (value.points() > 0) {
                world.spawn(new Health(value.points() - 1));
            }
        });
        world.spawn(new Health(200_000));
        assertThat(world.size()).isEqualTo(200_001);
    }

    @Test
    void aClosedRegistrationRunsNoMore() {
        Registration registration = world.onAdd(Health.class, (entity, value) -> log.add("+"));
        world.spawn(new Health(1));
        registration.close();
        registration.close();
        world.spawn(new Health(2));

        assertThat(log).containsExactly("+");
    }

    @Test
    void clearAlsoDestroysWhatHooksSpawn() {
        world.onRemove(Health.class, (entity, value) -> world.spawn(new Body("debris")));
        logHooks(Body.class);
        world.spawn(new Health(1));

        world.clear();

        assertThat(log).containsExactly("+debris", "-debris");
        assertThat(world.size()).isZero();
    }

    @Test
    void closeFreesEverythingEvenIfHooksRespawnForEver() {
        world.onRemove(Body.class, (entity, value) -> world.spawn(new Body("again")));
        logHooks(Body.class);
        world.spawn(new Body("a"));

        assertThatThrownBy(world::clear).hasMessageContaining("cannot be emptied");
        assertThatThrownBy(world::close).hasMessageContaining("cannot be emptied");

        assertThat(world.size()).isZero();
        assertThat(Collections.frequency(log, "+again")).isEqualTo(Collections.frequency(log, "-again"));
        assertThatThrownBy(world::spawn).hasMessageContaining("the world is closed");
    }

    @Test
    void aHookCannotUpdateTheWorld() {
        world.onAdd(Health.class, (entity, value) -> world.step());
        assertThatThrownBy(() -> world.spawn(new Health(1))).hasMessageContaining("inside a hook");
    }

    @Test
    void aValueThatItsConstructorRefusesCannotLeaveHalfATree() {
        record Checked(int value) {
            Checked {
                Objects.checkIndex(value, 10);
            }
        }
        logHooks(Checked.class);
        logHooks(Body.class);
        long parent = world.spawn();
        long child = world.spawn(new Checked(1), new Body("a"));
        world.setParent(child, parent);
        world.setParent(world.spawn(new Body("b")), parent);
        world.mapper(Checked.class).intField("value").set(child, -1);

        assertThatThrownBy(() -> world.destroy(parent)).hasMessageContainingAll("onRemove of Checked", "constructor");
        assertThat(log).endsWith("-a", "-b");
        assertThat(world.size()).isZero();
    }

    @Test
    void aHookThatThrowsDoesNotStopABulkEdit() {
        Fixtures.spawnHealths(world, 10);
        ComponentHook<Object> faulty = (entity, value) -> {
            throw new ArithmeticException("boom");
        };
        world.onAdd(Position.class, faulty);
        world.onRemove(Health.class, faulty);
        Query all = world.query(Aspect.all());

        assertThatThrownBy(() -> all.setAll(new Position(0, 0))).hasMessage("boom");
        assertThat(world.query(Aspect.all(Position.class)).count()).isEqualTo(10);
        assertThatThrownBy(all::destroyAll).hasMessage("boom");
        assertThat(world.size()).isZero();
    }

    @Test
    void aSupplierThatFailsMidwayLeavesNoEntityAndNothingUnfreed() {
        logHooks(Body.class);
        Iterator<String> names = List.of("a", "b", "c").iterator();
        Template family = Template.of().withChild(Template.of().with(Body.class, () -> {
            assertThat(names.hasNext()).isTrue();
            return new Body(names.next());
        }));

        assertThatThrownBy(() -> world.spawnMany(family, 10, row -> log.add("init")))
                .isInstanceOf(AssertionError.class);
        assertThat(log).containsExactly("+a", "+b", "+c", "-a", "-b", "-c");
        assertThat(world.size()).isZero();
    }
}
