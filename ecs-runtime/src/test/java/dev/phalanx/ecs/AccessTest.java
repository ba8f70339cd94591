package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Fixtures.Frozen;
import dev.phalanx.ecs.Fixtures.Health;
import dev.phalanx.ecs.Fixtures.Position;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What parallel work may do, and which systems run together. Neither depends on the number of threads. */
class AccessTest {
    record Score(int points) {}

    private static final Map<String, Consumer<SystemContext>> DECLARATIONS = Map.ofEntries(
            Map.entry("read", context -> context.read(Health.class)),
            Map.entry("write", context -> context.write(Health.class)),
            Map.entry("writeOther", context -> context.write(Position.class)),
            Map.entry("watch", context -> context.watch(Aspect.all()).changesOf(Health.class)),
            Map.entry("readResource", context -> context.readResource(Score.class)),
            Map.entry("writeResource", context -> context.writeResource(Score.class)),
            Map.entry("inbox", context -> context.inbox(Record.class)),
            Map.entry("outbox", context -> context.outbox(Score.class)),
            Map.entry("time", SystemContext::time),
            Map.entry("random", SystemContext::random),
            Map.entry("commands", SystemContext::commands),
            Map.entry("world", SystemContext::world));

    private static SystemHandle declare(World world, String declaration) {
        return world.addSystem(Phase.FIXED, context -> {
            DECLARATIONS.get(declaration).accept(context);
            return delta -> {};
        });
    }

    @ParameterizedTest
    @CsvSource({
        "read, read, 1",
        "read, write, 2",
        "write, read, 2",
        "write, write, 2",
        "write, writeOther, 1",
        "write, watch, 2",
        "writeOther, watch, 1",
        "readResource, readResource, 1",
        "readResource, writeResource, 2",
        "writeResource, readResource, 2",
        "writeResource, writeResource, 2",
        "outbox, inbox, 2",
        "inbox, outbox, 1",
        "outbox, outbox, 1",
        "time, time, 1",
        "random, random, 2",
        "commands, time, 2",
        "time, commands, 1",
        "world, time, 2",
        "time, world, 2"
    })
    void neighboursShareAGroupUnlessTheyConflict(String first, String second, int groups) {
        World world = new World();
        declare(world, first);
        declare(world, second);
        assertThat(world.schedule().groups(Phase.FIXED)).hasSize(groups);
    }

    @Test
    void anOrderOrAConditionAlsoStartsAGroup() {
        class First implements EntitySystem {
            @Override
            public void update(float delta) {}
        }
        World world = new World();
        SystemHandle first = world.addSystem(Phase.FIXED, context -> new First());
        SystemHandle second = declare(world, "time").after(First.class);
        SystemHandle third = declare(world, "time").runIf(() -> true);
        SystemHandle fourth = declare(world, "time");

        assertThat(world.schedule().groups(Phase.FIXED))
                .containsExactly(List.of(first), List.of(second), List.of(third, fourth));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void aSystemWithoutTheWorldCannotGoRoundItsDeclarations(int threads) {
        try (World world = World.builder().threads(threads).build()) {
            long entity = world.spawn(new Health(1), new Position(0, 0));
            Watch outside = world.watch(Aspect.all());
            String before = world.describe(entity);
            declare(world, "writeOther");
            world.addSystem(Phase.FIXED, context -> {
                Mapper<Frozen> frozen = context.write(Frozen.class);
                Query all = context.query(Aspect.all());
                return delta -> {
                    List<Runnable> structural = List.of(
                            () -> frozen.set(entity, new Frozen()),
                            () -> frozen.remove(entity),
                            all::destroyAll,
                            () -> all.setAll(new Frozen()),
                            () -> all.removeAll(Health.class),
                            world::spawn,
                            () -> world.spawn(Template.of()),
                            () -> world.destroy(entity),
                            () -> world.addTag(entity, "t"),
                            () -> world.setName(entity, "n"),
                            () -> world.touch(entity),
                            () -> world.detach(entity),
                            world::clear);
                    structural.forEach(call -> assertThatThrownBy(call::run).hasMessageContaining("commands()"));
                    assertThatThrownBy(() -> world.set(entity, new Health(2)))
                            .hasMessageContaining("write(Health.class)");
                    assertThatThrownBy(() -> world.get(entity, Position.class))
                            .hasMessageContaining("read(Position.class)");
                    assertThatThrownBy(world.random()::nextLong).hasMessageContaining("context.random()");
                    assertThatThrownBy(outside.added()::size).hasMessageContaining("context.watch");
                    assertThatThrownBy(() -> declare(world, "time")).hasMessageContaining("context.world()");
                    assertThat(world.get(entity, Health.class).points()).isEqualTo(1);
                    assertThat(world.query(Aspect.all(Score.class).tag("new")).count())
                            .isZero();
                };
            });

            world.step();

            assertThat(world.describe(entity)).isEqualTo(before);
            assertThat(world.size()).isEqualTo(1);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 63, 64, 65, 127, 128})
    void aDeclaredWriteCoversOneOfManyTypes(int declared) {
        try (World world = new World()) {
            // Arrays of more and more dimensions are as many classes.
            List<Object> components = Stream.<Class<?>>iterate(int.class, Class::arrayType)
                    .limit(130)
                    .map(element -> Array.newInstance(element, 0))
                    .toList();
            long entity = world.spawn(components.toArray());
            List<Object> written = new ArrayList<>();
            world.addSystem(Phase.FIXED, context -> {
                context.write(components.get(declared).getClass());
                return delta -> components.forEach(component -> {
                    try {
                        world.set(entity, component);
                        written.add(component);
                    } catch (IllegalStateException refusal) {
                        assertThat(refusal).hasMessageContaining("write(");
                    }
                });
            });

            world.step();

            assertThat(written).containsExactly(components.get(declared));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void aParallelBodyWritesOnlyItsOwnRow(int threads) {
        try (World world = World.builder().threads(threads).build()) {
            Fixtures.spawnHealths(world, 100);
            long other = world.spawn(new Health(-1), new Frozen());
            Mapper<Health> health = world.mapper(Health.class);
            IntField points = health.intField(Health::points);
            Query frozen = world.query(Aspect.all(Frozen.class));
            Query rest = world.query(Aspect.all().exclude(Frozen.class));

            rest.forEachParallel(row -> {
                List<Runnable> strays = List.of(
                        () -> points.set(other, 0),
                        () -> world.set(other, new Health(0)),
                        () -> frozen.forEach(inner -> points.add(inner, 1)),
                        () -> frozen.forEachParallel(inner -> health.set(inner, new Health(0))),
                        () -> frozen.forEachChunk(points::write));
                strays.forEach(call -> assertThatThrownBy(call::run).hasMessageContaining("only its own row"));
                assertThatThrownBy(() -> world.destroy(row.entity())).hasMessageContaining("commands()");
                assertThatThrownBy(world.random()::nextLong).hasMessageContaining("before the loop");
                assertThatThrownBy(() -> world.setResource("x")).hasMessageContaining("after the loop");
                frozen.forEach(inner -> points.set(row.entity(), points.get(inner) * 5));
            });

            assertThat(points.get(other)).isEqualTo(-1);
            assertThat(Arrays.stream(rest.toArray()).map(points::get).distinct())
                    .containsExactly(-5L);
        }
    }

    @Test
    void aCountOfThreadsOutOfRangeIsRefused() {
        assertThatThrownBy(() -> World.builder().threads(0)).hasMessageContaining("from 1 to 1024");
    }

    @Test
    void aParallelBodyReadsButDoesNotWriteTheRowsOfALoopAroundIt() {
        World world = new World();
        long boss = world.spawn(new Health(1));
        Mapper<Health> health = world.mapper(Health.class);
        IntField points = health.intField(Health::points);
        Query all = world.query(Aspect.all());

        all.forEachChunk(chunk -> all.forEach(outer -> {
            all.forEachParallel(row -> {
                List<Runnable> strays = List.of(
                        () -> points.add(outer, 1), () -> health.set(outer, new Health(0)), () -> points.write(chunk));
                strays.forEach(call -> assertThatThrownBy(call::run).hasMessageContaining("only its own row"));
                points.add(row, points.get(outer));
            });
            points.add(outer, 10);
        }));

        assertThat(points.get(boss)).isEqualTo(12);
    }
}
