package dev.phalanx.render.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.pipeline.ParticleScene.Dot;
import dev.phalanx.render.view.Hidden;
import dev.phalanx.render.view.ParticleEffect;
import dev.phalanx.render.view.ParticleEmitter;
import dev.phalanx.render.view.RenderTypes;
import dev.phalanx.rollback.Rollback;
import dev.phalanx.spatial.Transform;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Random;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What becomes of particles when their emitters change or go, and when the world goes to another time. */
class ParticleLifecycleTest {
    private static final float STEP = 1 / 60f;
    private static final ParticleEffect LASTING = ParticleEffect.squares().withLife(10, 10);
    private static final ParticleEffect PUFF = LASTING.withBurst(10);

    private final ParticleScene scene = new ParticleScene();
    private final World world = scene.world;

    @ParameterizedTest
    @ValueSource(strings = {"destroy", "detach", "remove", "turn off"})
    void particlesOutliveTheirEmitter(String end) {
        long entity = scene.start(
                ParticleEffect.squares().withRate(100).withSpeed(100, 100).withDirection(0, 0));
        scene.run(0.5f, 60);
        switch (end) {
            case "destroy" -> world.destroy(entity);
            case "detach" -> world.detach(entity);
            case "remove" -> world.remove(entity, ParticleEmitter.class);
            default -> change(entity, world.get(entity, ParticleEmitter.class).withEmitting(false));
        }
        scene.run(0.25f, 60);

        assertThat(scene.dots()).hasSize(50);
        assertThat(scene.dots().get(0).distanceTo(575, 500)).isLessThan(0.01f);
        assertThat(scene.run(0.8f, 60)).isZero();
    }

    @Test
    void aHiddenEmitterShowsNothingAndDoesNotStartAgainButAnAttachedOneDoes() {
        long entity = scene.start(PUFF.withRate(60));
        world.set(entity, new Hidden());
        assertThat(scene.run(0.5f, 60)).isEqualTo(10);
        assertThat(scene.dots()).isEmpty();

        world.remove(entity, Hidden.class);
        assertThat(scene.frame(STEP)).isEqualTo(11);

        world.detach(entity);
        scene.frame(0);
        world.attach(entity);
        assertThat(scene.frame(0)).isEqualTo(21);
        assertThat(scene.particles.count(entity)).isEqualTo(10);
    }

    @Test
    void anEmitterCanBeThrottledRestartedAndGivenAnotherEffect() {
        long entity = scene.start(PUFF);
        ParticleEmitter emitter = world.get(entity, ParticleEmitter.class);
        assertThat(change(entity, ParticleEmitter.of(LASTING.withBurst(10)))).isEqualTo(10);
        assertThat(change(entity, emitter.restarted().withIntensity(2.5f))).isEqualTo(35);

        for (int frame = 0; frame <= 60; frame++) {
            world.set(entity, emitter.withEffect(LASTING.withRate(7).withColors(frame << 8 | 0xFF)));
            scene.frame(STEP);
        }
        assertThat(scene.dots())
                .hasSize(42)
                .extracting(Dot::color)
                .startsWith(0xFFFFFFFF)
                .isSorted();
    }

    @Test
    void aBurstNeedsNoEntityAndChangesNoChecksum() {
        World undrawn = new World();
        for (World each : new World[] {world, undrawn}) {
            each.spawn(Transform.at(5, 5), ParticleEmitter.of(LASTING.withRate(60)));
            each.send(LASTING.withBurst(3).withRate(60).withDuration(0.5f).at(50, 50));
        }
        for (int frame = 0; frame <= 60; frame++) {
            scene.frame(STEP);
            undrawn.update(STEP);
        }

        assertThat(scene.particles.count()).isEqualTo(93);
        assertThat(world.size()).isOne();
        assertThat(world.checksum()).isEqualTo(undrawn.checksum());
    }

    @Test
    void aFlashIsSeenHoweverSlowTheFrameAndCanBeTurned() {
        world.send(LASTING.withLife(0.01f, 0.01f)
                .withBurst(1)
                .withSpawnOffset(10, 0)
                .at(50, 50)
                .withRotation(1.5708f));
        scene.frame(0.2f);

        assertThat(scene.dots()).singleElement().matches(dot -> dot.distanceTo(50, 60) < 0.01f);
    }

    @Test
    void aBurstInAnUnknownLayerFailsOneFrame() {
        world.send(PUFF.withLayer("sky").at(1, 1));
        world.send(PUFF.at(1, 1));

        assertThatIllegalStateException().isThrownBy(() -> scene.frame(0)).withMessageContaining("\"sky\"");
        assertThat(scene.frame(0)).isEqualTo(10);
    }

    @Test
    void clearingTheWorldClearsThemWithWhatItsHooksSend() {
        world.onRemove(Transform.class, (entity, at) -> world.send(PUFF.at(at.x(), at.y())));
        world.destroy(scene.start(PUFF));
        scene.start(PUFF);
        assertThat(scene.particles.count()).isEqualTo(30);

        world.send(PUFF.at(1, 1));
        world.clear();
        assertThat(scene.frame(STEP)).isZero();
        scene.start(PUFF);
        assertThat(scene.particles.count()).isEqualTo(10);
    }

    @Test
    void aRestoreRepeatsNoBurst() {
        Snapshot empty = world.snapshot();
        long entity = scene.start(PUFF);
        scene.frame(STEP);
        Snapshot once = world.snapshot();
        assertThat(change(entity, world.get(entity, ParticleEmitter.class).restarted()))
                .isEqualTo(20);
        assertThat(change(entity, ParticleEmitter.of(PUFF.withColors(0xFF)))).isEqualTo(30);
        Snapshot other = world.snapshot();

        for (Snapshot snapshot : new Snapshot[] {once, other, empty, once, once, empty, other}) {
            world.restore(snapshot);
            assertThat(scene.frame(STEP)).isEqualTo(30);
        }
    }

    @Test
    void aStepThatRunsAgainShowsItsBurstOnlyOnceTheFirstHasGone() {
        onStep(step -> {
            if (step == 2) {
                world.send(PUFF.withLife(0.5f, 0.5f).at(50, 50));
            }
        });
        Snapshot start = world.snapshot();
        assertThat(scene.run(0.1f, 60)).isEqualTo(10);

        world.restore(start);
        assertThat(scene.run(0.1f, 60)).isEqualTo(10);
        assertThat(scene.run(0.5f, 60)).isZero();
        world.restore(start);
        assertThat(scene.run(0.1f, 60)).isEqualTo(10);
    }

    record Move(int number) {}

    /** Late inputs move the bursts a little and shift the ids of the emitters, but cause none and prevent none. */
    @ParameterizedTest
    @CsvSource({"1, false", "2, false", "3, false", "4, true"})
    void aRollbackShowsEachStartOnce(long seed, boolean selfCheck) {
        long gun = world.spawn(Transform.at(9, 9), ParticleEmitter.of(LASTING.withBurst(1)));
        scene.frame(0);
        world.setResource(new Move(0));
        onStep(step -> {
            int move = world.resource(Move.class).number;
            for (int i = 0; i < move; i++) {
                world.spawn(Transform.IDENTITY);
            }
            if (step % 2 == 0) {
                world.set(gun, world.get(gun, ParticleEmitter.class).restarted());
            }
            if (step % 3 == 0) {
                world.send(LASTING.withBurst(100).at(step + move, 50));
            }
            if (step % 5 == 0) {
                world.spawn(Transform.at(step, 90), ParticleEmitter.of(LASTING.withBurst(3000)));
            }
        });
        Rollback<Move> rollback = Rollback.of(world, 8, (step, move) -> world.setResource(move));
        rollback.selfCheck(selfCheck);
        rollback.drive(step -> new Move(0));
        Random random = new Random(seed);
        for (int step = 0; step < 30; step++) {
            if (step > 6 && random.nextBoolean()) {
                rollback.correct(step - random.nextInt(1, 7), new Move(random.nextInt(3)));
            }
            int expected = 1 + (step / 2 + 1) + 100 * (step / 3 + 1) + 3000 * (step / 5 + 1);
            assertThat(scene.frame(STEP)).as("step %d", step).isEqualTo(expected);
        }
    }

    @Test
    void aCorrectionShowsTheBurstThatItCausesButNotOneThatItOnlyDelays() {
        world.setResource(new Move(0));
        onStep(step -> {
            if (world.resource(Move.class).number > 0) {
                world.send(PUFF.at(world.resource(Move.class).number, 50));
            }
        });
        Rollback<Move> rollback = Rollback.of(world, 8, (step, move) -> world.setResource(move));
        rollback.drive(step -> new Move(step == 1 ? 100 : 0));
        assertThat(scene.run(0.1f, 60)).isEqualTo(10);

        rollback.correct(1, new Move(800));
        rollback.correct(3, new Move(101));
        scene.frame(STEP);
        assertThat(scene.dots()).hasSize(20).extracting(Dot::x).containsOnly(100f, 800f);
    }

    /** A behaviour's onFixedUpdate runs in this way. Its bursts are all alike, and none may stand in for another. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBurstThatNoReplayRepeatsIsShownOnce(boolean drawnBetween) {
        world.setResource(new Move(0));
        onStep(step -> {
            if (!world.time().isReplay()) {
                world.extensions().runUnrepeatable(() -> world.send(PUFF.at(50, 50)));
            }
            if (world.resource(Move.class).number > 0) {
                world.send(PUFF.at(50, 50));
            }
        });
        Rollback<Move> rollback = Rollback.of(world, 8, (step, move) -> world.setResource(move));
        rollback.drive(step -> new Move(0));
        world.update(3.5f * STEP);
        if (drawnBetween) {
            assertThat(scene.frame(0)).isEqualTo(30);
        }
        rollback.correct(1, new Move(1));

        assertThat(scene.frame(STEP)).isEqualTo(50);
    }

    @Test
    void aBurstThatNoReplayRepeatsIsShownOnceIfTheGameRunsItsStepAgain() {
        onStep(step -> world.extensions().runUnrepeatable(() -> world.send(PUFF.at(50, 50))));
        Snapshot start = world.snapshot();
        world.update(STEP);
        world.restore(start);
        assertThat(scene.frame(STEP)).isEqualTo(10);
        world.restore(start);
        assertThat(scene.frame(STEP)).isEqualTo(10);
    }

    @Test
    void anEmitterThatCameAndWentInAReplayTakesNoBurstFromANewOne() {
        world.setResource(new Move(0));
        long[] first = {0};
        onStep(step -> {
            if (step == 1 || step == 6) {
                first[0] = world.spawn(Transform.at(100 * step, 50), ParticleEmitter.of(LASTING.withBurst(10)));
            } else if (step == 3) {
                world.destroy(first[0]);
            }
        });
        Rollback<Move> rollback = Rollback.of(world, 8, (step, move) -> world.setResource(move));
        rollback.drive(step -> new Move(0));
        assertThat(scene.run(5 * STEP, 60)).isEqualTo(10);

        rollback.correct(0, new Move(1));
        assertThat(scene.run(3 * STEP, 60)).isEqualTo(20);
    }

    @Test
    void aBurstWithNoSizeOrSpeedThatACorrectionMovesALittleIsShownOnce() {
        world.setResource(new Move(0));
        scene.pipeline.files.assets.add("boom", Pixels.paint(8, 8, (x, y) -> -1));
        ParticleEffect boom = ParticleEffect.of("boom").withBurst(1);
        onStep(step -> {
            if (step == 1) {
                world.send(boom.at(100 + world.resource(Move.class).number, 50));
            }
        });
        Rollback<Move> rollback = Rollback.of(world, 8, (step, move) -> world.setResource(move));
        rollback.drive(step -> new Move(0));
        assertThat(scene.run(0.1f, 60)).isEqualTo(1);

        rollback.correct(1, new Move(2));
        assertThat(scene.frame(STEP)).isEqualTo(1);
    }

    @Test
    void aLoadedEmitterIsAlreadyRunningAndTheOldParticlesAreGone() {
        long torch = scene.start(ParticleEffect.glows().withRate(100).withBurst(1000));
        long spent = scene.start(PUFF.withRate(50).withDuration(3));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        RenderTypes.SAVED.save(world, out);
        world.send(PUFF.at(1, 1));
        scene.frame(STEP);

        ParticleScene other = new ParticleScene();
        for (ParticleScene each : new ParticleScene[] {scene, other}) {
            RenderTypes.SAVED.load(each.world, new ByteArrayInputStream(out.toByteArray()));
            assertThat(each.frame(STEP)).isBetween(99, 100).isEqualTo(each.particles.count(torch));
            assertThat(each.particles.count(spent)).isZero();
        }
    }

    private int change(long entity, ParticleEmitter emitter) {
        world.set(entity, emitter);
        return scene.frame(0);
    }

    private void onStep(LongConsumer action) {
        world.addExclusiveSystem(
                Phase.FIXED, delta -> action.accept(world.time().stepCount()));
    }
}
