package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Fixtures.Frozen;
import dev.phalanx.ecs.Fixtures.Health;
import dev.phalanx.ecs.Fixtures.Label;
import dev.phalanx.ecs.Fixtures.Position;
import dev.phalanx.spatial.Transform;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Systems in one statement. */
class EachTest {
    record Speed(float x) {}

    static final class Healing implements Each.Map1<Health> {
        @Override
        public Health apply(Health health) {
            return new Health(health.points() + 1);
        }
    }

    private final World world = World.builder().fixedStep(0.25f).build();

    private static Health sum(float... parts) {
        float sum = 0;
        for (float part : parts) {
            sum += part;
        }
        return new Health((int) sum);
    }

    static Stream<Arguments> forms() {
        return Stream.of(
                Arguments.of(Each.update((Health h) -> sum(h.points(), 1)), 2),
                Arguments.of(Each.update((Health h, float delta) -> sum(h.points(), 8 * delta)), 3),
                Arguments.of(Each.update((Health h, Speed s) -> sum(h.points(), s.x())), 21),
                Arguments.of(Each.update((Health h, Speed s, float delta) -> sum(h.points(), s.x() * delta)), 6),
                Arguments.of(Each.update((Health h, Speed s, Position p) -> sum(s.x(), p.y())), 420),
                Arguments.of(Each.update((Health h, Speed s, Position p, float d) -> sum(s.x(), p.y() * d)), 120),
                Arguments.of(
                        Each.update((Health h, Speed s, Position p, Label l) ->
                                sum(l.text().length())),
                        4),
                Arguments.of(
                        Each.update((Health h, Speed s, Position p, Label l, float d) ->
                                sum(h.points(), s.x(), p.x(), l.text().length() * d)),
                        322),
                Arguments.of(Each.update(new Healing()), 2),
                Arguments.of(Each.update((Each.Map1<Health>) new Healing()::apply), 2));
    }

    @ParameterizedTest
    @MethodSource("forms")
    void theResultReplacesTheFirstComponent(Each each, int points) {
        for (LoopCompilation when : List.of(LoopCompilation.NEVER, LoopCompilation.ALWAYS)) {
            try (World own = World.builder().fixedStep(0.25f).compileLoops(when).build()) {
                long entity = own.spawn(new Health(1), new Speed(20), new Position(300, 400), new Label("four"));
                SystemHandle system = own.addSystem(Phase.FIXED, each);

                own.step();

                assertThat(own.get(entity, Health.class)).isEqualTo(new Health(points));
                assertThat(own.get(entity, Speed.class)).isEqualTo(new Speed(20));
                assertThat(system.loops().get(0).isCompiled()).isEqualTo(when == LoopCompilation.ALWAYS);
            }
        }
    }

    @Test
    void itVisitsThoseThatHaveEveryTypeAndMatchEachWhere() {
        long moving = world.spawn(Transform.at(1, 2), new Speed(8), new Health(1));
        long[] others = {
            world.spawn(Transform.at(1, 2), new Health(1)),
            world.spawn(Transform.at(1, 2), new Speed(8)),
            world.spawn(Transform.at(1, 2), new Speed(8), new Health(1), new Frozen())
        };
        world.addSystem(
                Phase.FIXED,
                Each.update((Transform t, Speed s, float delta) -> t.movedBy(s.x() * delta, 0))
                        .where(Aspect.all().exclude(Frozen.class))
                        .where(Aspect.all(Health.class)));

        world.step();

        assertThat(world.get(moving, Transform.class)).isEqualTo(Transform.at(3, 2));
        assertThat(Arrays.stream(others).mapToObj(entity -> world.get(entity, Transform.class)))
                .containsOnly(Transform.at(1, 2));
    }

    @Test
    void itsLoopIsKnownByTheLineOfTheFunction() {
        try (World own = World.builder().compileLoops(LoopCompilation.ALWAYS).build()) {
            own.spawn(Transform.IDENTITY);
            SystemHandle system = own.addSystem(Phase.FIXED, Each.update((Transform t) -> t.rotatedBy(1)));
            int line = new Throwable().getStackTrace()[0].getLineNumber() - 1;

            own.step();

            assertThat(system.loops().get(0).name()).startsWith("forEach at EachTest.java:" + line + " over ");
        }
    }

    @Test
    void itWritesTheFirstTypeAndReadsTheOthers() {
        SystemHandle first = world.addSystem(Phase.FIXED, Each.update((Health h, Speed s) -> h));
        SystemHandle beside = world.addSystem(Phase.FIXED, Each.update((Position p, Speed s) -> p));
        SystemHandle later = world.addSystem(Phase.FIXED, Each.update((Label l, Health h) -> l));
        long entity = world.spawn(new Health(1), new Speed(1));
        Watch written = world.watch(Aspect.all(Health.class)).changesOf(Health.class);
        Watch read = world.watch(Aspect.all(Speed.class)).changesOf(Speed.class);
        written.clear();
        read.clear();

        world.step();

        assertThat(world.schedule().groups(Phase.FIXED)).containsExactly(List.of(first, beside), List.of(later));
        assertThat(written.changed().toArray()).containsExactly(entity);
        assertThat(read.changed().toArray()).isEmpty();
        assertThat(first.name()).isEqualTo("Each.update(Health, Speed)");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aParallelOneVisitsEachRowOnce(int threads) {
        try (World own = World.builder().threads(threads).build()) {
            own.spawnMany(Template.of(new Health(0)), 30_000);
            SystemHandle system =
                    own.addSystem(Phase.FIXED, Each.update(new Healing()).parallel());

            own.step();
            own.step();

            assertThat(Arrays.stream(own.query(Aspect.all()).toArray()).mapToObj(id -> own.get(id, Health.class)))
                    .containsOnly(new Health(2));
            assertThat(system.loops().get(0).name()).startsWith("forEachParallel");
        }
    }

    @Test
    void aNullResultNamesTheSystemAndChangesNothing() {
        long entity = world.spawn(new Health(1));
        world.addSystem(Phase.FIXED, "vanish", Each.update((Health h) -> null));

        assertThatThrownBy(world::step).hasMessageContainingAll("vanish", "null");
        assertThat(world.get(entity, Health.class)).isEqualTo(new Health(1));
    }

    @Test
    void parametersThatNameNoComponentOrOneTwiceAreRefused() {
        assertThatThrownBy(() -> Each.update(anything -> anything))
                .hasMessageContainingAll("parameter 1", "state each");
        assertThatThrownBy(() -> Each.update((Health a, Health b) -> a)).hasMessageContaining("takes Health twice");
    }
}
