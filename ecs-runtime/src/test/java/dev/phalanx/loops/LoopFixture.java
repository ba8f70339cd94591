package dev.phalanx.loops;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.LoopCompilation;
import dev.phalanx.ecs.LoopStatus;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.World;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;

/** A world that compiles every loop at once, with entities whose positions are (0, 0), (1, 10), (2, 20) and (3, 30). */
abstract class LoopFixture {
    record Pos(float x, float y) {}

    record Shield(int points) {}

    final World world = newWorld();
    final long[] entities = populate(world);
    final Query query = world.query(Aspect.all(Pos.class));
    final Mapper<Pos> positions = world.mapper(Pos.class);
    final FloatField x = positions.floatField(Pos::x);
    final FloatField y = positions.floatField(Pos::y);

    static World newWorld() {
        return World.builder().compileLoops(LoopCompilation.ALWAYS).build();
    }

    static long[] populate(World world) {
        return IntStream.range(0, 4)
                .mapToLong(n -> world.spawn(new Pos(n, 10 * n)))
                .toArray();
    }

    @AfterEach
    final void closeWorld() {
        world.close();
    }

    final List<Float> values(FloatField field) {
        return Arrays.stream(entities).mapToObj(field::get).toList();
    }

    final List<LoopStatus> loops() {
        return world.schedule().loopsOutsideSystems();
    }

    final void assertCompiled() {
        assertThat(loops()).isNotEmpty().allMatch(LoopStatus::isCompiled);
    }

    /** No call that takes the row is left either. */
    final void assertWhollyCompiled() {
        assertCompiled();
        assertThat(loops()).allMatch(loop -> loop.reason().isEmpty());
    }
}
