package dev.phalanx.loops;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.LoopCompilation;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Row;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** An exception from a compiled loop looks as it does on the general path, and leaves the world as it does there. */
class LoopFailuresTest extends LoopFixture {
    record Ratio(float value) {
        Ratio {
            if (value > 2) {
                throw new IllegalArgumentException(value + " is too much");
            }
        }
    }

    private record Failure(String thrown, List<String> frames, long checksum) {}

    private static Failure failureOf(World world, Consumer<World> game) {
        try (world) {
            populate(world);
            Throwable thrown = catchThrowable(() -> game.accept(world));
            List<String> frames = Arrays.stream(thrown.getStackTrace())
                    .takeWhile(frame -> !frame.getClassName().endsWith("LoopRunner"))
                    .filter(frame -> frame.getClassName().startsWith(LoopFailuresTest.class.getName()))
                    .map(frame -> frame.getMethodName() + " " + frame.getFileName() + ":" + frame.getLineNumber())
                    .toList();
            return new Failure(thrown.toString(), frames, world.checksum());
        }
    }

    private static Failure sameOnBothPaths(Consumer<World> game) {
        World compiling = newWorld();
        Failure compiled = failureOf(compiling, game);
        assertThat(compiling.schedule().toString()).contains(": compiled");
        assertThat(compiled)
                .isEqualTo(failureOf(
                        World.builder().compileLoops(LoopCompilation.NEVER).build(), game));
        return compiled;
    }

    private static int divide(FloatField field, Row row) {
        return 6 / (2 - (int) field.get(row));
    }

    @Test
    void theStackTraceHasTheLinesOfTheBodyAndItsHelpers() {
        Failure failure = sameOnBothPaths(world -> {
            FloatField field = world.mapper(Pos.class).floatField("x");
            world.query(Aspect.all(Pos.class)).forEach(row -> field.set(row, divide(field, row)));
        });

        assertThat(failure.thrown).isEqualTo("java.lang.ArithmeticException: / by zero");
        assertThat(failure.frames).hasSize(2).allMatch(frame -> frame.matches(".* LoopFailuresTest.java:\\d\\d"));
        assertThat(failure.frames.get(0)).startsWith("divide ");
    }

    @Test
    void aRecordsConstructorStillChecks() {
        Failure failure = sameOnBothPaths(world -> {
            FloatField field = world.mapper(Pos.class).floatField("x");
            world.query(Aspect.all(Pos.class)).forEach(row -> field.set(row, -new Ratio(field.get(row)).value()));
        });

        assertThat(failure.thrown).endsWith("3.0 is too much");
    }

    @Test
    void aMissingComponentIsNamed() {
        Failure failure = sameOnBothPaths(world -> {
            Mapper<Pos> places = world.mapper(Pos.class);
            Mapper<Shield> shields = world.mapper(Shield.class);
            world.query(Aspect.all(Pos.class)).forEach(row -> {
                places.set(row, new Pos(9, 9));
                places.set(row, new Pos(shields.get(row).points(), 0));
            });
        });

        assertThat(failure.thrown).contains("has no Shield");
    }

    @Test
    void aNullIsDescribedInTheWordsOfTheSource() {
        Failure failure = sameOnBothPaths(world -> {
            FloatField field = world.mapper(Pos.class).floatField("x");
            Mapper<Shield> shields = world.mapper(Shield.class);
            world.query(Aspect.all(Pos.class)).forEach(row -> {
                Shield shield = shields.find(row);
                field.set(row, shield.points());
            });
        });

        assertThat(failure.thrown).contains("NullPointerException", "because \"shield\" is null");
    }

    @Test
    void aParallelLoopFailsAlikeOnAnyNumberOfThreads() {
        List<Failure> failures = List.of(1, 2, 3).stream()
                .map(threads -> failureOf(
                        World.builder()
                                .compileLoops(LoopCompilation.ALWAYS)
                                .threads(threads)
                                .build(),
                        LoopFailuresTest::failInTwoPlaces))
                .toList();

        assertThat(failures).containsOnly(failures.get(0));
    }

    private static void failInTwoPlaces(World world) {
        FloatField field = world.mapper(Pos.class).floatField("x");
        int[] next = {10};
        world.spawnMany(Template.of(new Pos(0, 0)), 50_000, row -> field.set(row, next[0]++));
        world.query(Aspect.all(Pos.class)).forEachParallel(row -> {
            if (field.get(row) == 20_000 || field.get(row) == 40_000) {
                throw new IllegalStateException("at " + field.get(row));
            }
            field.set(row, -1);
        });
    }
}
