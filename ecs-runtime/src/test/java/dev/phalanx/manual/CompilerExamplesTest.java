package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Each;
import dev.phalanx.ecs.LoopCompilation;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.World;
import dev.phalanx.spatial.Transform;
import org.junit.jupiter.api.Test;

/** The examples of {@code docs/compiler.md}. */
class CompilerExamplesTest {
    record Velocity(float x, float y) {}

    @Test
    void theScheduleShowsACompiledLoop() {
        World world = World.builder().compileLoops(LoopCompilation.ALWAYS).build();
        world.spawn(Transform.IDENTITY, new Velocity(1, 2));
        world.addSystem(Phase.FIXED, "move", Each.update((Transform at, Velocity v) -> at.movedBy(v.x(), v.y())));
        world.step();

        System.out.println(world.schedule());

        assertThat(world.schedule().toString().replaceAll("\\w+.java:\\d+", "Game.java:31"))
                .isEqualToNormalizingNewlines("""
                        FIXED  group 1   move
                                           forEach at Game.java:31 over all(Transform, Velocity): compiled""");
    }
}
