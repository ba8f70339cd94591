package dev.phalanx.ecs.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.model.Parts.Health;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** A watch that is opened while moves are pending. */
class OpeningWatchTest {
    @Test
    void leavesTheVisitingOrderAsItWouldHaveBeen() {
        assertThat(orderAfterTwoDestroys(world -> world.watch(Aspect.all())))
                .isEqualTo(orderAfterTwoDestroys(world -> {}));
    }

    @Test
    void startsWithThePresentMatches() {
        World world = new World();
        long gains = world.spawn();
        long loses = world.spawn(new Health(1));
        long dies = world.spawn(new Health(2));
        world.set(gains, new Health(3));
        world.remove(loses, Health.class);
        world.destroy(dies);

        assertThat(world.watch(Aspect.all(Health.class)).added().toArray()).containsExactly(gains);
    }

    private static long[] orderAfterTwoDestroys(Consumer<World> between) {
        World world = new World();
        long[] entities =
                LongStream.generate(() -> world.spawn(new Health(1))).limit(4).toArray();
        world.destroy(entities[0]);
        between.accept(world);
        world.destroy(entities[1]);
        return world.query(Aspect.all()).toArray();
    }
}
