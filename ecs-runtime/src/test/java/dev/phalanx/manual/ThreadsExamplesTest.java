package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** The examples of {@code docs/threads.md}. */
class ThreadsExamplesTest {

    record Health(int points) {}

    private static int think(int value) {
        return value * 2;
    }

    private static Template readLevel() {
        return Template.of(new Health(1));
    }

    @Test
    void parallelLoops() {
        World world = World.builder().threads(4).build();

        world.spawnMany(Template.of(new Health(3)), 500);
        Query living = world.query(Aspect.all(Health.class));
        IntField points = world.mapper(Health.class).intField(Health::points);

        living.forEachParallel(row -> points.set(row, think(points.get(row))));

        assertThat(Arrays.stream(living.toArray()).map(points::get).sum()).isEqualTo(3_000);
        world.close();
    }

    @Test
    void otherThreads() {
        World world = new World();
        world.step();
        CompletableFuture<Void> loading = CompletableFuture.supplyAsync(() -> readLevel())
                .thenAccept(level -> world.submit(() -> world.spawn(level)));

        loading.join();
        assertThat(world.size()).isZero();
        world.step();
        assertThat(world.size()).isOne();
        assertThatThrownBy(CompletableFuture.runAsync(world::clear, task -> new Thread(task).start())::join)
                .hasCauseInstanceOf(IllegalStateException.class);
    }
}
