package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.phalanx.ecs.Fixtures.Health;
import dev.phalanx.ecs.Fixtures.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThreadsTest {
    record Hit(long entity, int damage) {}

    record Follows(@EntityId long leader) {}

    /** Moves, breeds and kills through every kind of parallel work, and writes down all that can be observed. */
    private static List<String> simulate(int threads, long seed) {
        List<String> trace = new ArrayList<>();
        try (World world = World.builder().threads(threads).seed(seed).build()) {
            for (int i = 0; i < 700; i++) {
                long entity = world.spawn(new Position(world.random().nextFloat(), i), new Health(1 + i % 40));
                world.setState(entity, i % 3);
            }
            world.onRemove(Follows.class, (entity, value) -> trace.add("lost " + entity + " " + value));
            world.addSystem(Phase.FIXED, ThreadsTest::movement);
            world.addSystem(Phase.FIXED, ThreadsTest::decay);
            world.addSystem(Phase.FIXED, ThreadsTest::breeding);
            world.addSystem(Phase.FIXED, context -> {
                Inbox<Hit> hits = context.inbox(Hit.class);
                Watch watch = context.watch(Aspect.all(Health.class)).changesOf(Health.class);
                WorldRandom random = context.random();
                return delta -> {
                    hits.forEach(hit -> trace.add(hit + " " + random.nextInt(1000)));
                    trace.add(watch.added() + " " + watch.changed() + " " + watch.removed());
                };
            });
            assertThat(world.schedule().groups(Phase.FIXED).get(0)).hasSize(2);
            for (int step = 0; step < 60; step++) {
                world.step();
            }
            world.query(Aspect.all()).forEach(row -> trace.add(world.describe(row.entity())));
        }
        return trace;
    }

    private static EntitySystem movement(SystemContext context) {
        FloatField x = context.write(Position.class).floatField(Position::x);
        Query moving = context.query(Aspect.all(Position.class).withoutState(2));
        Outbox<Hit> hits = context.outbox(Hit.class);
        return delta -> moving.forEachParallel(row -> {
            x.set(row, 3.9f * x.get(row) * (1 - x.get(row)));
            if (x.get(row) > 0.97f) {
                hits.send(new Hit(row.entity(), 1));
            }
        });
    }

    private static EntitySystem decay(SystemContext context) {
        IntField points = context.write(Health.class).intField(Health::points);
        Query living = context.query(Aspect.all(Health.class).withoutState(1));
        Outbox<Hit> hits = context.outbox(Hit.class);
        return delta -> living.forEachParallel(row -> {
            points.add(row.entity(), -1);
            if (points.get(row) % 17 == 0) {
                hits.send(new Hit(row.entity(), 2));
            }
        });
    }

    private static EntitySystem breeding(SystemContext context) {
        Mapper<Position> positions = context.read(Position.class);
        IntField points = context.read(Health.class).intField(Health::points);
        Query living = context.query(Aspect.all(Health.class, Position.class));
        Commands commands = context.commands();
        return delta -> living.forEachParallel(row -> {
            if (points.get(row) <= 0) {
                commands.destroy(row.entity());
                long heir = commands.spawn(positions.get(row), new Health(5 + Entity.slot(row.entity()) % 20));
                if (positions.get(row).x() < 0.3f) {
                    commands.setParent(commands.spawn(new Follows(heir)), heir);
                    commands.addTag(heir, "leader");
                }
            }
        });
    }

    private static void meet(CyclicBarrier barrier) {
        try {
            barrier.await(30, TimeUnit.SECONDS);
        } catch (Exception e) {
            throw new AssertionError("the other thread never came", e);
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void oneSimulationGivesTheSameIdsValuesAndOrderOnOneTwoAndEightThreads(long seed) {
        List<String> single = simulate(1, seed);

        assertThat(single).anyMatch(line -> line.startsWith("lost")).hasSizeGreaterThan(3000);
        assertThat(simulate(2, seed)).isEqualTo(single);
        assertThat(simulate(8, seed)).isEqualTo(single);
        assertThat(simulate(1, seed + 10)).isNotEqualTo(single);
    }

    @Test
    void systemsAndRowsReallyRunAtTheSameTime() {
        CyclicBarrier barrier = new CyclicBarrier(2);
        Set<Thread> used = ConcurrentHashMap.newKeySet();
        try (World world = World.builder().threads(2).build()) {
            Fixtures.spawnHealths(world, 2);
            world.addSystem(Phase.FIXED, context -> delta -> meet(barrier));
            world.addSystem(Phase.FIXED, context -> delta -> meet(barrier));

            world.step();
            world.query(Aspect.all()).forEachParallel(row -> {
                used.add(Thread.currentThread());
                meet(barrier);
            });
        }
        assertThat(used).hasSize(2).contains(Thread.currentThread());
    }

    @Test
    void aBodyThatThrowsLeavesTheSameWorldOnAnyNumberOfThreads() {
        Set<String> outcomes = new HashSet<>();
        for (int threads : new int[] {1, 2, 8}) {
            try (World world = World.builder().threads(threads).build()) {
                long[] ids = Fixtures.spawnHealths(world, 1000);
                IntField points = world.mapper(Health.class).intField(Health::points);

                assertThatThrownBy(() -> world.query(Aspect.all()).forEachParallel(row -> {
                            if (points.get(row) % 300 == 100) {
                                throw new ArithmeticException("at " + points.get(row));
                            }
                            points.set(row, -1);
                        }))
                        .hasMessage("at 100");

                outcomes.add(Arrays.toString(Arrays.stream(ids).map(points::get).toArray()));
                assertThat(world.destroy(ids[0])).isTrue();
            }
        }
        assertThat(outcomes).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void aGroupFinishesWhenAMemberThrowsAndTheFirstFailureIsNamed(int threads) {
        class Early implements EntitySystem {
            @Override
            public void update(float delta) {
                throw new ArithmeticException("early");
            }
        }
        try (World world = World.builder().threads(threads).build()) {
            world.addSystem(Phase.FIXED, context -> new Early());
            world.addSystem(Phase.FIXED, context -> {
                Commands commands = context.commands();
                return delta -> {
                    commands.spawn();
                    throw new ArithmeticException("late");
                };
            });
            world.addSystem(Phase.FIXED, context -> {
                World whole = context.world();
                return delta -> whole.clear();
            });

            Throwable thrown = catchThrowable(world::step);

            assertThat(thrown).hasMessageContainingAll("Early", "early");
            assertThat(thrown.getSuppressed()[0]).hasMessageContaining("late");
            assertThat(world.size()).isEqualTo(1);
        }
    }

    @Test
    void tasksFromAnyThreadRunAtTheStartOfTheNextUpdateOrStep() throws InterruptedException {
        World world = new World();
        List<Thread> threads = IntStream.range(0, 4)
                .mapToObj(i -> new Thread(() -> IntStream.range(0, 500).forEach(n -> world.submit(world::spawn))))
                .toList();
        threads.forEach(Thread::start);
        for (Thread thread : threads) {
            world.update(0);
            thread.join();
        }
        world.submit(() -> world.submit(world::clear));

        world.step();
        assertThat(world.size()).isEqualTo(2000);
        world.update(0);
        assertThat(world.size()).isZero();
    }

    @Test
    void aTaskThatThrowsLosesNoLaterOne() {
        World world = new World();
        world.submit(world::step);
        world.submit(world::spawn);

        assertThatThrownBy(world::step).hasMessageContaining("inside a submitted task");
        world.step();

        assertThat(world.size()).isEqualTo(1);
    }
}
