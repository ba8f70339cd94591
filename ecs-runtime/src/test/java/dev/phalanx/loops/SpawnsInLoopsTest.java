package dev.phalanx.loops;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.LoopCompilation;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A compiled loop stores the fields of what it spawns, and must end where the general path does. */
class SpawnsInLoopsTest {
    record Pos(float x, float y) {}

    record Mixed(boolean on, byte small, char letter, long large, double exact, String name, Pos nested) {}

    record Marker() {}

    record Heading(Vector2f vector) {}

    record Checked(int points) {
        @Override
        public int points() {
            if (points == 20) {
                throw new IllegalStateException("twenty");
            }
            return points + 1;
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // it is never compared
    record Counted(int[] calls) {
        @Override
        public int[] calls() {
            calls[0]++;
            return calls;
        }
    }

    record Box<T>(T held, List<String> names, Team team) {}

    enum Team {
        RED
    }

    static final class Tally {
        int calls;
    }

    record Tallied(Tally tally) {
        @Override
        public Tally tally() {
            tally.calls++;
            return tally;
        }
    }

    record Measured(Vector2f vector) {
        @Override
        public Vector2f vector() {
            vector.x++;
            return vector;
        }
    }

    enum Form {
        PLAIN,
        EVERY_KIND,
        LOCAL,
        BRANCH_IN_ARGUMENT,
        CHOICE_OF_TYPE,
        NESTED_SPAWN,
        NO_RECORD,
        SHARED_ARRAY,
        ACCESSOR_THROWS,
        NESTED_NULL,
        NULL,
        TWO_OF_A_TYPE,
        PARALLEL,
        INITIALISER,
        ARRAY_OR_NULL,
        CHOICE_OF_ARRAY,
        LOOP_AND_TRY_IN_ARGUMENTS,
        HELPER_TWICE,
        IDENTITY,
        VECTOR_CHANGED,
        NULL_WORLD,
        ALWAYS_NESTED_NULL,
        ACCESSOR_ALWAYS_THROWS,
        ACCESSOR_COUNTS,
        ACCESSOR_COUNTS_IN_FIELD,
        ACCESSOR_CHANGES_VECTOR
    }

    @ParameterizedTest
    @EnumSource
    void bothPathsAgree(Form form) {
        List<Object> general = outcome(form, LoopCompilation.NEVER);

        assertThat(outcome(form, LoopCompilation.ALWAYS)).isEqualTo(general);
    }

    private static List<Object> outcome(Form form, LoopCompilation compilation) {
        try (World world = World.builder().compileLoops(compilation).build()) {
            IntStream.range(0, 40).forEach(n -> world.spawn(new Pos(n, -n)));
            List<Object> log = new ArrayList<>();
            world.onAdd(Pos.class, (entity, at) -> log.add(entity + " " + at));
            Throwable thrown = catchThrowable(() -> run(form, world));
            log.add(String.valueOf(thrown));
            for (long entity : world.query(Aspect.all()).toArray()) {
                log.add(world.describe(entity));
            }
            assertThat(world.schedule().loopsOutsideSystems())
                    .allMatch(loop -> loop.isCompiled() == (compilation == LoopCompilation.ALWAYS));
            return log;
        }
    }

    private static void run(Form form, World world) {
        Query query = world.query(Aspect.all(Pos.class));
        FloatField x = world.mapper(Pos.class).floatField(Pos::x);
        switch (form) {
            case PLAIN -> query.forEach(row -> x.set(row, world.spawn(new Pos(x.get(row), 1)) & 0xff));
            case EVERY_KIND ->
                query.forEach(row -> {
                    Pos at = new Pos(x.get(row), 2);
                    int n = (int) x.get(row);
                    world.spawn(at, new Mixed(true, (byte) -n, (char) n, n, n, "n", at), new Marker());
                    world.spawn(new Heading(new Vector2f(n, 3)), at);
                    world.spawn();
                });
            case LOCAL -> query.forEach(row -> world.spawnLocal(new Pos(x.get(row), 3), new Marker()));
            case BRANCH_IN_ARGUMENT ->
                query.forEach(row -> world.spawn(new Marker(), x.get(row) > 9 ? new Pos(1, 1) : new Pos(2, 2)));
            case CHOICE_OF_TYPE ->
                query.forEach(row -> world.spawn(new Pos(1, 1), x.get(row) > 9 ? new Marker() : new Checked(1)));
            case NESTED_SPAWN ->
                query.forEach(row ->
                        world.spawn(new Pos(x.get(row), 4), new Checked((int) world.spawn(new Pos(5, 5)))));
            case NO_RECORD -> query.forEach(row -> world.spawn(new Pos(x.get(row), 6), Team.RED));
            case SHARED_ARRAY ->
                query.forEach(row -> {
                    Object[] parts;
                    world.spawn(parts = new Object[] {new Pos(x.get(row), 7)});
                    x.set(row, parts.length);
                });
            case ACCESSOR_THROWS -> query.forEach(row -> world.spawn(new Pos(8, 8), new Checked((int) x.get(row))));
            case NESTED_NULL ->
                query.forEach(row -> world.spawn(new Heading(x.get(row) > 9 ? null : new Vector2f(9, 9))));
            case NULL -> query.forEach(row -> world.spawn(new Marker(), x.get(row) > 9 ? null : new Pos(1, 1)));
            case TWO_OF_A_TYPE -> query.forEach(row -> world.spawn(new Pos(x.get(row), 1), new Pos(2, 2)));
            case PARALLEL -> query.forEachParallel(row -> world.spawn(new Pos(x.get(row), 1)));
            case INITIALISER ->
                world.spawnMany(Template.of(new Pos(0, 0)), 40, row -> {
                    world.spawn(new Pos(x.get(row), 10));
                    x.set(row, 11);
                });
            default -> runUnusual(form, world, query, x);
        }
    }

    private static void runUnusual(Form form, World world, Query query, FloatField x) {
        switch (form) {
            case ARRAY_OR_NULL ->
                query.forEach(row -> world.spawn(x.get(row) > 9 ? null : new Object[] {new Pos(1, 1)}));
            case CHOICE_OF_ARRAY ->
                query.forEach(row ->
                        world.spawn(x.get(row) > 9 ? new Object[] {new Marker()} : new Object[] {new Pos(1, 1)}));
            case LOOP_AND_TRY_IN_ARGUMENTS ->
                query.forEach(row -> {
                    int n = (int) x.get(row);
                    world.spawn(new Marker(), new Pos(sumBelow(n), 1), new Heading(new Vector2f(share(n), 2)));
                });
            case HELPER_TWICE -> query.forEach(row -> spawnAt(world, spawnAt(world, x.get(row)) & 0xff));
            case IDENTITY -> {
                List<Object> kept = new ArrayList<>();
                query.forEach(row -> {
                    Pos at = new Pos(x.get(row), 12);
                    long entity = world.spawn(at, new Box<>(at, List.of("a"), Team.RED));
                    kept.add(at);
                    x.set(
                            row,
                            System.identityHashCode(world.get(entity, Box.class).held())
                                    - System.identityHashCode(kept.get(kept.size() - 1)));
                });
            }
            case VECTOR_CHANGED ->
                query.forEach(row -> {
                    Vector2f vector = new Vector2f(x.get(row), 13);
                    world.spawn(new Heading(vector), new Pos(vector.add(1, 1).x, 0));
                    x.set(row, vector.mul(2).x);
                });
            case NULL_WORLD ->
                query.forEach(row -> {
                    World target = x.get(row) > 9 ? null : world;
                    target.spawn(new Pos(x.get(row), 14));
                });
            case ALWAYS_NESTED_NULL -> query.forEach(row -> world.spawn(new Heading(null), new Heading(null)));
            case ACCESSOR_ALWAYS_THROWS -> query.forEach(row -> world.spawn(new Checked(20), new Checked(20)));
            case ACCESSOR_COUNTS -> {
                int[] calls = new int[1];
                assertThatIllegalArgumentException()
                        .isThrownBy(() -> query.forEach(row -> world.spawn(new Counted(calls), new Counted(calls))));
                spawnAt(world, calls[0]);
            }
            case ACCESSOR_COUNTS_IN_FIELD -> {
                Tally tally = new Tally();
                assertThatIllegalArgumentException()
                        .isThrownBy(() -> query.forEach(row -> world.spawn(new Tallied(tally), new Tallied(tally))));
                spawnAt(world, tally.calls);
            }
            case ACCESSOR_CHANGES_VECTOR ->
                query.forEach(row -> {
                    Vector2f vector = new Vector2f();
                    try {
                        world.spawn(new Measured(vector), new Measured(vector));
                    } catch (IllegalArgumentException twoOfAType) {
                        x.set(row, vector.x);
                    }
                });
            default -> throw new AssertionError(form);
        }
    }

    private static long spawnAt(World world, float x) {
        return world.spawn(new Pos(x, 15));
    }

    private static int sumBelow(int end) {
        int sum = 0;
        for (int i = 0; i < end; i++) {
            sum += i;
        }
        return sum;
    }

    private static int share(int parts) {
        try {
            return 100 / parts;
        } catch (ArithmeticException none) {
            return -1;
        }
    }
}
