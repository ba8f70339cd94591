package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Fixtures.Health;
import dev.phalanx.ecs.Fixtures.Label;
import dev.phalanx.ecs.Fixtures.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SystemTest {
    private final World world = World.builder().fixedStep(0.25f).maxDelta(1).build();
    private final List<String> log = new ArrayList<>();

    private class First implements EntitySystem, AutoCloseable {
        @Override
        public void update(float delta) {
            log.add("first");
        }

        @Override
        public void close() {
            log.add("closed");
        }
    }

    private class Second implements EntitySystem {
        @Override
        public void update(float delta) {
            log.add("second");
        }
    }

    private void logPhases() {
        for (Phase phase : List.of(Phase.RENDER, Phase.UPDATE, Phase.FIXED, Phase.INPUT)) {
            world.addSystem(phase, context -> delta -> log.add(world.time().phase() + " " + delta));
        }
    }

    @Test
    void anUpdateRunsThePhasesInOrderWithTheStepsThatAreDue() {
        logPhases();
        world.update(0.625f);
        assertThat(log).containsExactly("INPUT 0.625", "FIXED 0.25", "FIXED 0.25", "UPDATE 0.625", "RENDER 0.625");
        assertThat(world.time().alpha()).isEqualTo(0.5f);

        log.clear();
        world.step();
        assertThat(log).containsExactly("FIXED 0.25");
        assertThat(world.time().stepCount()).isEqualTo(3);
        assertThat(world.time().phase()).isNull();
    }

    @Test
    void aLongFrameIsCutAndSpeedScalesIt() {
        world.update(50);
        assertThat(world.time().stepCount()).isEqualTo(4);
        assertThat(world.time().realDelta()).isEqualTo(50);
        world.time().setSpeed(0.5f);
        world.update(1);
        world.time().setSpeed(0);
        world.update(1);
        assertThat(world.time().stepCount()).isEqualTo(6);
        assertThat(world.time().elapsed()).isEqualTo(1.5);
    }

    @Test
    void wholeMultiplesOfTheStepLoseNoStepToRounding() {
        for (int steps = 1; steps <= 18; steps++) {
            World sixty = new World();
            sixty.update(steps / 60f);
            assertThat(sixty.time().stepCount()).isEqualTo(steps);
        }
    }

    @Test
    void badTimesAreRefused() {
        assertThatThrownBy(() -> world.update(-1)).hasMessageContaining("delta is -1");
        assertThatThrownBy(() -> world.update(Float.NaN)).hasMessageContaining("delta is NaN");
        assertThatThrownBy(() -> world.time().setSpeed(-1)).hasMessageContaining("speed is -1");
        assertThatThrownBy(() -> World.builder().fixedStep(0)).hasMessageContaining("fixedStep is 0");
    }

    @Test
    void constraintsOrderSystemsAndACycleIsRefusedByName() {
        SystemHandle second =
                world.addSystem(Phase.UPDATE, context -> new Second()).after(First.class);
        world.addSystem(Phase.UPDATE, context -> new First());
        assertThatThrownBy(() -> second.before(First.class)).hasMessageContainingAll("cycle", "First", "Second");
        world.update(0);
        assertThat(log).containsExactly("first", "second");
    }

    @Test
    void aSystemCanBeDisabledRemovedAndClosed() {
        SystemHandle handle =
                world.addSystem(Phase.UPDATE, context -> new First()).setEnabled(false);
        world.update(0);
        handle.setEnabled(true);
        world.update(0);
        handle.remove();
        handle.remove();
        world.update(0);
        world.addSystem(Phase.UPDATE, context -> new First());
        world.close();
        world.close();
        assertThat(log).containsExactly("first", "closed", "closed");
        assertThatThrownBy(() -> world.update(0)).hasMessageContaining("closed");
    }

    @Test
    void anExceptionNamesTheSystemAndLeavesTheWorldUsable() {
        class Faulty implements EntitySystem {
            @Override
            public void update(float delta) {
                world.query(Aspect.all()).forEach(row -> {
                    world.destroy(row.entity());
                    throw new ArithmeticException("boom");
                });
            }
        }
        world.spawn();
        world.addSystem(Phase.FIXED, context -> {
            context.world();
            return new Faulty();
        });
        assertThatThrownBy(world::step)
                .isInstanceOf(SystemException.class)
                .hasMessageContainingAll("Faulty", "FIXED", "boom")
                .hasCauseInstanceOf(ArithmeticException.class);
        world.update(1);
        world.spawnLocal();
        assertThat(world.query(Aspect.all()).count()).isEqualTo(1);
    }

    @Test
    void anUpdateCannotBeNested() {
        world.spawn();
        assertThatThrownBy(() -> world.query(Aspect.all()).forEach(row -> world.step()))
                .hasMessageContaining("inside a loop");
        world.addSystem(Phase.INPUT, context -> world::update);
        assertThatThrownBy(() -> world.update(0)).hasMessageContaining("inside a system");
    }

    @Test
    void aSystemMayDoOnlyWhatItDeclared() {
        long entity = world.spawn(new Health(1), new Position(0, 0));
        List<Runnable> writes = new ArrayList<>();
        List<Runnable> edits = new ArrayList<>();
        List<SystemContext> kept = new ArrayList<>();
        world.addSystem(Phase.UPDATE, context -> {
            Mapper<Health> health = context.read(Health.class);
            IntField points = health.intField("points");
            Mapper<Position> positions = context.write(Position.class);
            Mapper<Label> labels = context.write(Label.class);
            Query query = context.query(Aspect.all(Health.class));
            writes.addAll(List.of(
                    () -> health.set(entity, new Health(2)),
                    () -> points.set(entity, 2),
                    () -> points.setIfChanged(entity, 1),
                    () -> query.forEach(row -> points.add(row, 1)),
                    () -> query.forEach(row -> health.set(row, new Health(2))),
                    () -> query.forEachChunk(points::write)));
            edits.addAll(List.of(
                    () -> positions.remove(entity), () -> labels.set(entity, new Label("new")), query::destroyAll));
            kept.add(context);
            return delta -> positions.set(entity, new Position(1, 1));
        });
        writes.forEach(write -> assertThatThrownBy(write::run).hasMessageContaining("context.write(Health.class)"));
        edits.forEach(edit -> assertThatThrownBy(edit::run).hasMessageContaining("context.world()"));
        assertThatThrownBy(kept.get(0)::world).hasMessageContaining("while it is built");

        world.update(0);
        assertThat(world.componentTypes(entity)).containsExactly(Health.class, Position.class);
        assertThat(world.get(entity, Health.class)).isEqualTo(new Health(1));
        assertThat(world.get(entity, Position.class)).isEqualTo(new Position(1, 1));
    }

    @Test
    void theGeneratorIsSplitMix64() {
        // SplittableRandom is the JDK's implementation of the same algorithm.
        SplittableRandom reference = new SplittableRandom(42);
        WorldRandom random = World.builder().seed(42).build().random();
        for (int i = 0; i < 100; i++) {
            assertThat(random.nextLong()).isEqualTo(reference.nextLong());
        }
        assertThat(IntStream.range(0, 200).map(i -> random.nextInt(3)).distinct())
                .containsExactlyInAnyOrder(0, 1, 2);
        assertThat(Stream.generate(() -> random.nextFloat(1, Math.nextUp(1f))).limit(50))
                .containsOnly(1f);
    }
}
