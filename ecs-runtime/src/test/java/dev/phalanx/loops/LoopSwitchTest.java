package dev.phalanx.loops;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.LoopCompilation;
import dev.phalanx.ecs.LoopStatus;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemHandle;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import java.util.Arrays;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** When loops are compiled, and how that is shown. Compiled loops are shared, so each test has a body of its own. */
class LoopSwitchTest {
    private static final String PROPERTY = "phalanx.compileLoops";

    record Count(int value) {}

    private static World world(LoopCompilation when) {
        return World.builder().compileLoops(when).build();
    }

    private static SystemHandle addCounter(World world, int rows, BiConsumer<Query, IntField> loop) {
        world.spawnMany(Template.of(new Count(0)), rows);
        return world.addSystem(Phase.FIXED, "counter", context -> {
            Query query = context.query(Aspect.all(Count.class));
            IntField value = context.write(Count.class).intField("value");
            return delta -> loop.accept(query, value);
        });
    }

    private static LoopStatus afterAStep(World world) {
        try (world) {
            SystemHandle system = addCounter(world, 5, (query, value) -> query.forEach(row -> value.add(row, 1)));
            world.step();
            return system.loops().get(0);
        }
    }

    private static void withProperty(String value, Runnable test) {
        String before = System.setProperty(PROPERTY, value);
        try {
            test.run();
        } finally {
            if (before == null) {
                System.clearProperty(PROPERTY);
            } else {
                System.setProperty(PROPERTY, before);
            }
        }
    }

    @Test
    void aColdBodyIsLeftAlone() {
        try (World world = world(LoopCompilation.HOT)) {
            SystemHandle system = addCounter(world, 5, (query, value) -> query.forEach(row -> value.add(row, 1)));
            assertThat(system.loops()).isEmpty();
            for (int step = 0; step < 100; step++) {
                world.step();
            }

            assertThat(system.loops())
                    .singleElement()
                    .hasToString("forEach over " + Aspect.all(Count.class) + ": not compiled (it is not hot yet)");
        }
    }

    @Test
    @Timeout(60)
    void aHotBodyIsCompiledInTheBackground() throws InterruptedException {
        try (World world = world(LoopCompilation.HOT)) {
            SystemHandle system = addCounter(world, 5000, (query, value) -> query.forEach(row -> value.add(row, 1)));
            int steps = 3;
            for (int step = 0; step < steps; step++) {
                world.step();
            }
            while (!system.loops().get(0).isCompiled()) {
                Thread.sleep(1);
            }
            // A new loop takes over a few rows at a time.
            for (; steps < 500; steps++) {
                world.step();
            }

            assertThat(Arrays.stream(world.query(Aspect.all()).toArray()).mapToObj(id -> world.get(id, Count.class)))
                    .containsOnly(new Count(steps));
        }
    }

    @Test
    void theScheduleShowsEachLoopUnderItsSystem() {
        try (World world = world(LoopCompilation.ALWAYS)) {
            addCounter(world, 5, (query, value) -> query.forEach(row -> value.add(row, 1)));
            world.step();
            world.query(Aspect.all(Count.class)).forEachWhile(row -> false);

            assertThat(world.schedule().toString())
                    .containsPattern("counter.*\\R +forEach at LoopSwitchTest.java:\\d+ over .*Count.*: compiled\\R")
                    .containsPattern("outside systems\\R +forEachWhile at LoopSwitchTest.java:\\d+ over .*: compiled");
        }
    }

    @Test
    void neverHoldsForABodyThatAnotherWorldHasCompiled() {
        assertThat(afterAStep(world(LoopCompilation.ALWAYS)).isCompiled()).isTrue();

        LoopStatus loop = afterAStep(world(LoopCompilation.NEVER));

        assertThat(loop.isCompiled()).isFalse();
        assertThat(loop.reason()).isEqualTo("compilation is switched off");
    }

    @ParameterizedTest
    @CsvSource({"always, true", "never, false", "' Always ', true", "NEVER, false"})
    void thePropertyGivesTheDefault(String value, boolean compiled) {
        withProperty(value, () -> {
            assertThat(afterAStep(new World()).isCompiled()).isEqualTo(compiled);
            assertThat(afterAStep(world(compiled ? LoopCompilation.NEVER : LoopCompilation.ALWAYS))
                            .isCompiled())
                    .isEqualTo(!compiled);
        });
    }

    @Test
    void aWrongPropertyIsNamed() {
        withProperty(
                "off",
                () -> assertThatThrownBy(World::new)
                        .hasMessageEndingWith("phalanx.compileLoops is \"off\", but must be never, hot or always"));
    }
}
