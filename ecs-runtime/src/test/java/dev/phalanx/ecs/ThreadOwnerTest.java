package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.phalanx.ecs.Fixtures.Health;
import dev.phalanx.ecs.Fixtures.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ThreadOwnerTest {
    private final ExecutorService other = Executors.newSingleThreadExecutor(task -> new Thread(task, "loader"));
    private final World world = new World();

    @AfterEach
    void stopTheOtherThread() {
        other.shutdown();
    }

    @Test
    void aSecondThreadIsRefusedEvenWhereTheFirstHasOpenedShortcuts() {
        Template orc = Template.of(new Health(1));
        Mapper<Position> positions = world.mapper(Position.class);
        world.step();
        long[] orcs = LongStream.generate(() -> world.spawn(orc)).limit(100).toArray();
        world.destroy(orcs[0]);
        positions.set(orcs[1], new Position(0, 0));

        List<Runnable> edits = List.of(
                () -> world.spawn(orc),
                () -> world.destroy(orcs[2]),
                () -> positions.set(orcs[3], new Position(0, 0)),
                () -> world.send(new Health(1)),
                () -> world.random().nextLong(),
                () -> world.time().setSpeed(2),
                world::checksum,
                world::trim,
                () -> world.addExclusiveSystem(Phase.FIXED, delta -> {}));

        for (Runnable edit : edits) {
            assertThat(onOther(edit))
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContainingAll("\"loader\"", "world.submit", "world.claim");
        }
        assertThat(world.size()).isEqualTo(99);
        assertThat(onOther(() -> world.submit(edits.get(0)))).isNull();
        world.step();
        assertThat(world.size()).isEqualTo(100);
    }

    @Test
    void aWorldIsBuiltOnAnyThreadsAndThenBelongsToTheOneThatUpdatesIt() {
        world.spawn();
        assertThat(onOther(world::spawn)).isNull();
        world.spawn();
        assertThat(onOther(world::step)).isNull();

        assertThatIllegalStateException()
                .isThrownBy(world::spawn)
                .withMessageContaining("belongs to the thread \"loader\"");
        world.claim();
        world.spawn();
        assertThat(world.size()).isEqualTo(4);
        assertThat(onOther(world::close)).isNull();
    }

    @Test
    void theWorldOfAThreadThatHasEndedIsFree() throws InterruptedException {
        Thread game = new Thread(world::step);
        game.start();
        game.join();

        assertThat(world.isAlive(world.spawn())).isTrue();
    }

    @Test
    void noThreadTakesAWorldInTheMiddleOfAnUpdateOrLoop() {
        List<Throwable> thrown = new ArrayList<>();
        Runnable intrude = () -> Stream.<Runnable>of(world::step, world::claim, world::close, world::spawn)
                .forEach(call -> thrown.add(onOther(call)));
        world.spawn();
        world.query(Aspect.all()).forEach(row -> intrude.run());
        world.addExclusiveSystem(Phase.FIXED, delta -> intrude.run());
        world.addSystem(Phase.FIXED, context -> delta -> intrude.run());

        world.step();

        assertThat(thrown).hasSize(12).allSatisfy(refusal -> assertThat(refusal).hasMessageContaining("world.submit"));
        assertThat(world.size()).isEqualTo(1);
    }

    @Test
    void aThreadThatGoesOnSpawningWhileTheGameStartsLosesNoEntity() throws Exception {
        for (int round = 0; round < 20; round++) {
            World contested = new World();
            contested.addExclusiveSystem(Phase.FIXED, delta -> contested.destroy(contested.spawn(new Position(0, 0))));
            CountDownLatch spawning = new CountDownLatch(1);
            Future<List<Long>> accepted = other.submit(() -> {
                List<Long> ids = new ArrayList<>();
                catchThrowable(() -> {
                    while (ids.size() < 200_000) {
                        ids.add(contested.spawn(new Health(ids.size())));
                        spawning.countDown();
                    }
                });
                return ids;
            });
            spawning.await();
            while (!accepted.isDone()) {
                contested.step();
            }
            contested.claim();

            List<Long> ids = accepted.get();
            assertThat(contested.size()).isEqualTo(ids.size());
            assertThat(IntStream.range(0, ids.size())
                            .filter(i -> contested.get(ids.get(i), Health.class).points() != i))
                    .isEmpty();
        }
    }

    private Throwable onOther(Runnable call) {
        return CompletableFuture.supplyAsync(() -> catchThrowable(call::run), other)
                .join();
    }
}
