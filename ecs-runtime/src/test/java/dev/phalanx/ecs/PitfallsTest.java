package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Fixtures.Frozen;
import dev.phalanx.ecs.Fixtures.Health;
import dev.phalanx.ecs.Fixtures.Position;
import dev.phalanx.ecs.Fixtures.Selected;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults that users of other libraries have met. */
class PitfallsTest {
    record Follow(int distance) {}

    record Body(int handle) {}

    private final World world = new World();

    private void addCommanding(Consumer<Commands> orders) {
        world.addSystem(Phase.FIXED, context -> {
            Commands commands = context.commands();
            return delta -> orders.accept(commands);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"destroy add", "add destroy", "destroy spawn add", "add spawn destroy"})
    void aQueuedEditOfADeadEntityIsDropped(String order) {
        long entity = world.spawn();
        Map<String, Consumer<Commands>> systems = Map.of(
                "destroy", commands -> commands.destroy(entity),
                "add", commands -> commands.set(entity, new Health(1)),
                "spawn", Commands::spawn);
        Stream.of(order.split(" ")).map(systems::get).forEach(this::addCommanding);

        world.step();

        assertThat(world.isAlive(entity)).isFalse();
        assertThat(world.size()).isEqualTo(order.contains("spawn") ? 1 : 0);
        assertThat(world.query(Aspect.all(Health.class)).count()).isZero();
    }

    @Test
    void aChainOfHooksIsWholeBeforeTheNextSystem() {
        long a = world.spawn(new Health(1));
        long b = world.spawn(new Follow(1));
        world.onRemove(Health.class, (entity, value) -> world.remove(b, Follow.class));
        world.onRemove(Follow.class, (entity, value) -> world.spawn(new Position(0, 0)));
        addCommanding(commands -> commands.destroy(a));
        List<Integer> counts = new ArrayList<>();
        world.addSystem(Phase.FIXED, context -> {
            List<Query> queries = Stream.of(Health.class, Follow.class, Position.class)
                    .map(type -> context.query(Aspect.all(type)))
                    .toList();
            return delta -> queries.forEach(query -> counts.add(query.count()));
        });

        world.step();

        assertThat(counts).containsExactly(0, 0, 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aChainOfHooksThatNeverEndsStopsWithAnError(int offspring) {
        Registration hook = world.onAdd(Health.class, (entity, value) -> {
            for (int i = 0; i < offspring; i++) {
                world.spawn(value);
            }
        });

        assertThatThrownBy(() -> world.spawn(new Health(1))).hasMessageContainingAll("onAdd of Health", "an end");

        hook.close();
        assertThat(world.isAlive(world.spawn(new Health(1)))).isTrue();
    }

    @Test
    void destroyingTwiceFreesTheSlotOnce() {
        long entity = world.spawn(new Health(1));
        Watch watch = world.watch(Aspect.all(Health.class));
        watch.clear();
        List<Long> removals = new ArrayList<>();
        world.onRemove(Health.class, (gone, value) -> removals.add(gone));
        addCommanding(commands -> commands.destroy(entity));

        world.destroy(entity);
        world.step();
        long[] fresh = Fixtures.spawnHealths(world, 2);

        assertThat(world.destroy(entity)).isFalse();
        assertThat(removals).containsExactly(entity);
        assertThat(watch.removed().toArray()).containsExactly(entity);
        assertThat(world.query(Aspect.all()).toArray())
                .containsExactly(fresh)
                .doesNotHaveDuplicates()
                .doesNotContain(entity);
    }

    @Test
    void innerLoopsThatDestroyMoveNoRowUnderTheOuterOne() {
        long[] ids = Fixtures.spawnHealths(world, 10);
        IntField points = world.mapper(Health.class).intField(Health::points);
        Query outer = world.query(Aspect.all(Health.class));
        List<Integer> visited = new ArrayList<>();

        outer.forEach(row -> {
            int own = points.get(row);
            for (Query inner : List.of(outer, world.query(Aspect.all()))) {
                inner.forEach(other -> {
                    if (own == 2 && points.get(other) == (inner == outer ? 0 : 5)) {
                        world.destroy(other.entity());
                    }
                });
            }
            world.destroy(ids[own == 6 ? 8 : 0]);
            assertThat(row.entity()).isEqualTo(ids[own]);
            visited.add(own);
        });

        assertThat(visited).containsExactly(0, 1, 2, 3, 4, 6, 7, 9);
        assertThat(outer.count()).isEqualTo(7);
    }

    @Test
    void theComponentTypeAfterTheLastIsRefusedByTheLimitsName() {
        // Arrays of up to 250 dimensions make enough types out of a few.
        Iterator<Class<?>> types = Stream.of(
                        Stream.class,
                        IntStream.class,
                        LongStream.class,
                        DoubleStream.class,
                        String.class,
                        Map.class,
                        Files.class,
                        Arrays.class)
                .flatMap(type -> Stream.of(type.getMethods()))
                .<Class<?>>flatMap(method -> Stream.of(method.getParameterTypes()))
                .filter(type -> !type.isArray())
                .distinct()
                .flatMap(element -> Stream.<Class<?>>iterate(element.arrayType(), Class::arrayType)
                        .limit(250))
                .iterator();
        long entity = world.spawn();
        for (int i = 0; i < 16_384; i++) {
            world.remove(entity, types.next());
        }

        assertThatThrownBy(() -> world.set(entity, new Health(1)))
                .hasMessageContaining("at most 16384 component types");
        assertThat(world.componentTypes(entity)).isEmpty();
    }

    @Test
    void anEntityThatPassesThroughATableIsFoundOnce() {
        long entity = world.spawn(new Health(1));
        world.set(entity, new Follow(2));
        Query passing = world.query(Aspect.all(Health.class, Follow.class));

        passing.forEach(row -> {
            world.set(row.entity(), new Body(3));
            world.remove(row.entity(), Follow.class);
        });

        assertThat(passing.count()).isZero();
        assertThat(world.query(Aspect.all(Health.class)).toArray()).containsExactly(entity);
        assertThat(world.query(Aspect.all(Health.class, Body.class)).toArray()).containsExactly(entity);
        assertThat(world.get(entity, Body.class)).isEqualTo(new Body(3));
    }

    @Test
    void parentsMakeNoTables() {
        Template child = Template.of(new Health(1));
        Template family = child.withChild(child).withChild(child);
        world.spawnMany(family, 10);
        int few = world.extensions().data().tables().size();

        world.spawnMany(family, 99_990);

        assertThat(world.size()).isEqualTo(300_000);
        assertThat(world.extensions().data().tables()).hasSize(few).hasSize(1);
    }

    @Test
    void worldsAgreeWhateverOrderTheyMetTheirTypesIn() {
        List<Object> values = List.of(new Health(1), new Follow(2), new Frozen(), new Body(3), new Selected());
        List<World> worlds = List.of(world, new World(), new World());
        for (int i = values.size() - 1; i >= 0; i--) {
            worlds.get(2).mapper(values.get(i).getClass());
        }
        Function<World, List<String>> contents = each -> Arrays.stream(
                        each.query(Aspect.all().exclude(Frozen.class)).toArray())
                .mapToObj(each::describe)
                .toList();
        for (World each : worlds) {
            Random random = new Random(8);
            long[] ids = Fixtures.spawnHealths(each, 30);
            for (int step = 0; step < 500; step++) {
                int at = random.nextInt(ids.length);
                Object value = values.get(random.nextInt(values.size()));
                switch (random.nextInt(8)) {
                    case 0 -> ids[at] = each.destroy(ids[at]) ? each.spawn(value) : Entity.NONE;
                    case 1 -> each.step();
                    case 2, 3, 4 -> each.remove(ids[at], value.getClass());
                    default -> each.set(ids[at], value);
                }
            }
        }
        List<String> expected = contents.apply(world);

        world.close();

        assertThat(expected)
                .isNotEmpty()
                .isEqualTo(contents.apply(worlds.get(1)))
                .isEqualTo(contents.apply(worlds.get(2)));
    }

    @Test
    void everyReaderSeesEveryChangeOnceAtItsOwnPace() {
        long[] ids = Fixtures.spawnHealths(world, 60);
        List<List<String>> heard = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        Function<List<String>, Function<SystemContext, EntitySystem>> reader = log -> context -> {
            Watch watch = context.watch(Aspect.all(Body.class)).changesOf(Body.class);
            return delta -> {
                watch.added().forEach(entity -> log.add("+" + entity));
                watch.changed().forEach(entity -> log.add("~" + entity));
                watch.removed().forEach(entity -> log.add("-" + entity));
            };
        };
        Arrays.stream(ids, 20, 60).forEach(entity -> world.set(entity, new Body(0)));
        world.addSystem(Phase.INPUT, reader.apply(heard.get(0)));
        world.addSystem(Phase.RENDER, reader.apply(heard.get(1))).every(5 * 3 / 60f);
        world.addSystem(Phase.FIXED, reader.apply(heard.get(2)));
        IntStream.range(0, 5).forEach(frame -> world.update(3 / 60f));
        heard.forEach(List::clear);
        List<String> made = new ArrayList<>();
        world.addSystem(Phase.UPDATE, context -> {
                    World whole = context.world();
                    return delta -> {
                        int i = made.size() / 3;
                        whole.set(ids[i], new Body(1));
                        whole.set(ids[20 + i], new Body(2));
                        whole.remove(ids[40 + i], Body.class);
                        made.addAll(List.of("+" + ids[i], "~" + ids[20 + i], "-" + ids[40 + i]));
                    };
                })
                .runIf(() -> made.size() < 60);

        IntStream.range(0, 25).forEach(frame -> world.update(3 / 60f));

        assertThat(made).hasSize(60);
        heard.forEach(log -> assertThat(log).containsExactlyInAnyOrderElementsOf(made));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void cleanUpCodeReadsWhatWasRemovedOrDestroyed(boolean inSystem) {
        long first = world.spawn(new Body(7));
        long second = world.spawn(new Body(7));
        Watch watch = world.watch(Aspect.all(Body.class));
        watch.clear();
        List<Body> freed = new ArrayList<>();
        world.onRemove(Body.class, (entity, body) -> freed.add(body));
        Consumer<World> edits = target -> {
            target.remove(first, Body.class);
            target.destroy(second);
        };

        if (inSystem) {
            world.addSystem(Phase.FIXED, context -> {
                World whole = context.world();
                return delta -> edits.accept(whole);
            });
            world.step();
        } else {
            edits.accept(world);
        }
        watch.removed().forEach(entity -> freed.add(watch.lastValue(entity, Body.class)));

        assertThat(freed).hasSize(4).containsOnly(new Body(7));
    }

    @Test
    void ofTwoQueuedParentsTheOneThatClosesACycleIsRefused() {
        long a = world.spawn();
        long b = world.spawn();
        addCommanding(commands -> {
            commands.setParent(a, b);
            commands.setParent(b, a);
            commands.addTag(b, "later");
        });

        assertThatThrownBy(world::step).hasMessageContainingAll(Entity.toString(a), Entity.toString(b), "cycle");

        assertThat(world.children(b)).containsExactly(a);
        assertThat(world.parent(b)).isEqualTo(Entity.NONE);
        assertThat(world.hasTag(b, "later")).isTrue();
    }
}
