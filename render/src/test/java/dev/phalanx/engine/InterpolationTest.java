package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.World;
import dev.phalanx.input.InputTypes;
import dev.phalanx.render.Renderer;
import dev.phalanx.render.RendererConfig;
import dev.phalanx.render.view.Bounds;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.Interpolation;
import dev.phalanx.render.view.RenderTypes;
import dev.phalanx.render.view.Shape;
import dev.phalanx.rollback.Rollback;
import dev.phalanx.save.SaveFormat;
import dev.phalanx.spatial.Transform;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Random;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A step lasts a second here, and moves each entity with the tag "moving" to the right. */
class InterpolationTest extends PixelTest {
    private float speed = 8;
    private LongConsumer inStep = step -> {};

    @BeforeEach
    void openWithLongSteps() {
        open(config -> config.world(settings -> settings.fixedStep(1).maxDelta(10)));
        addMovement(world);
    }

    @Test
    void anEntityIsDrawnBetweenItsLastTwoStepsOrBeyondTheLast() {
        long late = mover(10, Interpolation.interpolate());
        long ahead = mover(30, Interpolation.extrapolate());
        long child = world.spawn(Transform.at(0, 10), Shape.rect(2, 2));
        world.setParent(child, late);
        engine.frame(1.5f);
        assertThat(drawnX(late)).as("the first step jumps").isEqualTo(8);
        engine.frame(0.75f - 1 / 60f);
        draw();

        assertPicture((x, y) ->
                inBox(x, y, 9, 9, 10, 10) || inBox(x, y, 9, 19, 10, 20) || inBox(x, y, 17, 29, 18, 30) ? WHITE : BLACK);
        assertThat(drawnX(child)).isCloseTo(10, within(1e-4f));
        assertThat(drawnX(ahead)).isCloseTo(18, within(1e-4f));
        assertThat(world.get(late, Transform.class)).isEqualTo(Transform.at(16, 10));
        assertThat(engine.renderer().bounds(late)).isEqualTo(new Bounds(15, 9, 17, 11));
    }

    @Test
    void aCameraIsSmoothedToo() {
        world.set(mover(0, Interpolation.interpolate()), Camera.of(1));
        world.spawn(Transform.at(0, 10), Shape.rect(2, 2));
        engine.frame(2.5f - 1 / 60f);
        draw();
        assertPicture((x, y) -> inBox(x, y, 31, 31, 32, 32) || inBox(x, y, 19, 41, 20, 42) ? WHITE : BLACK);
    }

    @Test
    void itTurnsTheShortWayAndScales() {
        long entity = world.spawn(Transform.at(32, 32), Interpolation.interpolate(), Shape.rect(10, 2));
        inStep = step -> world.set(
                entity,
                Transform.at(32, 32).withRotation(step == 0 ? 0.5f : 5.783185f).withScale(1 + 2 * step));
        engine.frame(2.5f - 1 / 60f);
        draw();

        assertPicture((x, y) -> inBox(x, y, 22, 30, 41, 33) ? WHITE : BLACK);
        assertThat(engine.renderer().drawnTransform(entity).rotation()).isCloseTo(6.283185f, within(1e-4f));
    }

    @Test
    void snapsLongStepsAndNewParentsJump() {
        long snapped = mover(0, Interpolation.interpolate());
        long snappedLater = mover(0, Interpolation.extrapolate());
        long far = mover(0, Interpolation.interpolate().withSnapDistance(7.9f));
        long near = mover(0, Interpolation.interpolate().withSnapDistance(8));
        long adopted = mover(0, Interpolation.interpolate());
        inStep = step -> {
            if (step == 1) {
                engine.renderer().snap(snapped);
                world.setParent(adopted, world.spawn());
            }
        };
        engine.frame(2.5f);
        engine.renderer().snap(snappedLater);

        assertThat(new float[] {drawnX(snapped), drawnX(snappedLater), drawnX(far), drawnX(adopted), drawnX(near)})
                .containsExactly(16, 16, 16, 16, 12);
        engine.frame(1);
        assertThat(drawnX(snapped)).isEqualTo(20);
    }

    @Test
    void anEditBetweenStepsShowsAtOnceAndIsNoMotion() {
        long entity = mover(0, Interpolation.interpolate());
        engine.frame(2.5f);
        world.set(entity, Transform.at(1000, 0));
        assertThat(drawnX(entity)).isEqualTo(996);
        engine.frame(1);
        assertThat(drawnX(entity)).isEqualTo(1004);
        world.set(entity, Transform.at(Float.NaN, 0));
        inStep = step -> world.set(entity, Transform.at(5, 0));
        engine.frame(1);
        assertThat(drawnX(entity)).isEqualTo(5);
    }

    @Test
    void aReusedSlotInheritsNoMotionAndASpawnInAStepStartsSmoothly() {
        long first = mover(0, Interpolation.interpolate());
        engine.frame(2.5f);
        world.destroy(first);
        long[] spawned = {mover(0, Interpolation.interpolate()), 0};
        assertThat(drawnX(spawned[0])).isZero();
        inStep = step -> spawned[1] = step == 2 ? mover(0, Interpolation.interpolate()) : spawned[1];
        engine.frame(1);
        assertThat(new float[] {drawnX(spawned[0]), drawnX(spawned[1])}).containsExactly(8, 0);
        engine.frame(1);
        assertThat(new float[] {drawnX(spawned[0]), drawnX(spawned[1])}).containsExactly(12, 4);
    }

    @Test
    void aRestoreOrLoadJumpsAndTheNextStepIsSmooth() {
        long entity = mover(0, Interpolation.interpolate());
        engine.frame(2.5f);
        Snapshot snapshot = world.snapshot();
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        SaveFormat format = SaveFormat.builder()
                .include(RenderTypes.SAVED)
                .include(InputTypes.SAVED)
                .build();
        format.save(world, save);
        Runnable[] returns = {
            () -> world.restore(snapshot), () -> format.load(world, new ByteArrayInputStream(save.toByteArray()))
        };

        for (Runnable goBack : returns) {
            engine.frame(3);
            goBack.run();
            engine.frame(0);
            assertThat(drawnX(entity)).isEqualTo(16);
            engine.frame(1);
            assertThat(drawnX(entity)).isEqualTo(16 + 8 * world.time().alpha());
        }
    }

    @Test
    void afterAnyCorrectionItIsDrawnAsIfTheGuessHadBeenRight() {
        long entity = mover(0, Interpolation.interpolate());
        Random random = new Random(1);
        float[] speeds = new float[400];
        Rollback<Float> rollback = Rollback.of(world, 8, (step, input) -> speed = input);
        rollback.drive(step -> speeds[(int) step]);
        engine.frame(8);

        for (int frame = 0; frame < 150; frame++) {
            engine.frame(random.nextInt(8) / 4f);
            int steps = (int) world.time().stepCount();
            int wrong = steps - random.nextInt(1, 6);
            speeds[wrong] = random.nextInt(-9, 9);
            rollback.correct(wrong, speeds[wrong]);
            rollback.catchUp();
            float expected = speeds[steps - 1] * world.time().alpha();
            for (int step = 0; step < steps - 1; step++) {
                expected += speeds[step];
            }
            assertThat(drawnX(entity)).as("frame %d", frame).isEqualTo(expected);
        }
    }

    @Test
    void whileStepsAreStalledViewsRest() {
        long entity = mover(0, Interpolation.interpolate());
        boolean[] stalled = {false};
        Rollback.<Integer>of(world, 8, (step, input) -> {}).drive(step -> stalled[0] ? null : 0);
        engine.frame(2.75f);
        stalled[0] = true;
        for (int frame = 0; frame < 8; frame++) {
            engine.frame(0.25f);
            assertThat(drawnX(entity)).isEqualTo(16);
        }
        stalled[0] = false;
        engine.frame(0.5f);
        assertThat(drawnX(entity)).isEqualTo(18);
    }

    @Test
    void noChecksumKnowsOfIt() {
        World player = World.builder().fixedStep(1).maxDelta(10).build();
        World server = World.builder().fixedStep(1).build();
        long entity = player.spawn(Transform.at(0, 0), Shape.rect(2, 2), Interpolation.interpolate());
        player.addTag(entity, "moving");
        server.addTag(server.spawn(Transform.at(0, 0), Shape.rect(2, 2)), "moving");
        addMovement(player);
        addMovement(server);
        draw();
        try (Renderer renderer =
                Renderer.create(player, RendererConfig.builder().build())) {
            for (int step = 0; step < 3; step++) {
                player.update(1.25f);
                renderer.render(64, 64);
                server.step();
            }
            assertThat(renderer.drawnTransform(entity).x()).isEqualTo(22);
        }
        assertThat(player.checksum()).isEqualTo(server.checksum());
    }

    @Test
    void badInputIsNamed() {
        long gone = world.spawn();
        world.destroy(gone);
        assertThatThrownBy(() -> engine.renderer().snap(gone)).hasMessageContaining("not alive");
        assertThatThrownBy(() -> drawnX(gone)).hasMessageContaining("destroyed");
        assertThatThrownBy(() -> Interpolation.interpolate().withSnapDistance(Float.NaN))
                .hasMessageContaining("snap distance is NaN");
    }

    private void addMovement(World target) {
        target.addSystem(Phase.FIXED, context -> {
            context.world();
            return delta -> {
                for (long entity : target.query(Aspect.all().tag("moving")).toArray()) {
                    target.mapper(Transform.class).floatField("x").add(entity, speed);
                }
                inStep.accept(target.time().stepCount());
            };
        });
    }

    private long mover(float y, Interpolation smoothing) {
        long entity = world.spawn(Transform.at(0, y), Shape.rect(2, 2), smoothing);
        world.addTag(entity, "moving");
        return entity;
    }

    private float drawnX(long entity) {
        return engine.renderer().drawnTransform(entity).x();
    }
}
