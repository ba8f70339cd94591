package dev.phalanx.render.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.World;
import dev.phalanx.render.pipeline.ParticleScene.Dot;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.Interpolation;
import dev.phalanx.render.view.ParticleEffect;
import dev.phalanx.render.view.ParticleEmitter;
import dev.phalanx.spatial.Transform;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** When particles are born, and where they go. */
class ParticleMotionTest {
    private static final float QUARTER = (float) (Math.PI / 2);
    private static final ParticleEffect LASTING = ParticleEffect.squares().withLife(10, 10);

    private final ParticleScene scene = new ParticleScene();
    private final World world = scene.world;

    @ParameterizedTest
    @CsvSource({"5, 0", "60, 0", "5, 3", "60, 3", "240, 0.5"})
    void aParticleFollowsTheExactCurveOfGravityAndDrag(int framesPerSecond, float drag) {
        scene.start(LASTING.withBurst(1)
                .withSpeed(100, 100)
                .withDirection(0, 0)
                .withGravity(0, 50)
                .withDrag(drag)
                .withSpin(1, 1)
                .withRotation(0.5f, 0.5f));
        scene.run(2, framesPerSecond);

        double coasted = drag == 0 ? 2 : (1 - Math.exp(-2 * drag)) / drag;
        double fallen = drag == 0 ? 2 : (2 - coasted) / drag;
        Dot dot = scene.dots().get(0);
        assertThat(dot.distanceTo((float) (500 + 100 * coasted), (float) (500 + 50 * fallen)))
                .isLessThan(0.02f);
        assertThat(Math.atan2(dot.rightY(), dot.rightX())).isCloseTo(2.5, within(1e-3));
        assertThat(dot.downX()).isEqualTo(-dot.rightY());
        assertThat(dot.width()).isCloseTo(4, within(1e-3f));
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "3, 10000", "80, 300"})
    void eachParticleOfAStreamIsOnItsOwnCurve(float drag, float spin) {
        scene.start(LASTING.withRate(1024)
                .withSpeed(40, 40)
                .withDirection(0, 0)
                .withGravity(0, 20)
                .withDrag(drag)
                .withSpin(spin, spin));
        scene.run(5, 64);

        List<Dot> dots = scene.dots();
        assertThat(dots).hasSize(5120);
        for (int i = 0; i < dots.size(); i++) {
            double age = 5 - i / 1024.0;
            double coasted = drag == 0 ? age : (1 - Math.exp(-age * drag)) / drag;
            double fallen = drag == 0 ? age * age / 2 : (age - coasted) / drag;
            Dot dot = dots.get(i);
            assertThat(dot.distanceTo((float) (500 + 40 * coasted), (float) (500 + 20 * fallen)))
                    .isLessThan(0.01f);
            assertThat(Math.hypot(dot.rightX() - 2 * Math.cos(spin * age), dot.rightY() - 2 * Math.sin(spin * age)))
                    .isLessThan(0.03);
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 1e-3f, 2, 1e6f, Float.MAX_VALUE})
    void particlesKeepToTheirCurvesThroughTheLongestLife(float drag) {
        scene.start(ParticleEffect.squares()
                .withRate(1 / 8f)
                .withLife(1000, 1000)
                .withSpeed(0.25f, 0.25f)
                .withDirection(0, 0)
                .withGravity(0, 5e-4f)
                .withDrag(drag));
        scene.run(996, 16);

        List<Dot> dots = scene.dots();
        assertThat(dots).hasSize(125);
        for (int i = 0; i < dots.size(); i++) {
            double age = 996 - 8 * i;
            double coasted = drag == 0 ? age : -Math.expm1(-age * drag) / drag;
            double fallen = drag == 0 ? age * age / 2 : (age - coasted) / drag;
            assertThat(dots.get(i).distanceTo((float) (500 + 0.25 * coasted), (float) (500 + 5e-4 * fallen)))
                    .isLessThan(0.25f);
        }
    }

    @Test
    void anyEffectOfAMovingEmitterIsTheSameAtAnyFrameRate() {
        for (int seed = 0; seed < 12; seed++) {
            ParticleEffect effect = randomEffect(new Random(seed));
            List<Dot> slow = trailOf(effect, 10);
            List<Dot> fast = trailOf(effect, 120);

            assertThat(fast).as("seed %d", seed).hasSameSizeAs(slow).isNotEmpty();
            for (Dot dot : slow) {
                assertThat(fast.stream()
                                .anyMatch(other -> other.distanceTo(dot.x(), dot.y()) < 0.1f
                                        && Math.abs(other.rightY() - dot.rightY()) < 0.1f))
                        .as("seed %d, %s", seed, dot)
                        .isTrue();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"144, false", "50, false", "25, false", "144, true", "50, true"})
    void anEmitterThatStepsMoveLeavesAnEvenTrail(int framesPerSecond, boolean smoothed) {
        long ship = scene.start(LASTING.withRate(300));
        if (smoothed) {
            world.set(ship, Interpolation.interpolate());
        }
        world.addExclusiveSystem(
                Phase.FIXED,
                delta -> world.set(ship, world.get(ship, Transform.class).movedBy(300 * delta, 0)));
        scene.run(1, framesPerSecond);

        List<Dot> dots = scene.dots();
        assertThat(dots).hasSizeBetween(290, 300);
        for (int i = 30; i < dots.size(); i++) {
            assertThat(dots.get(i).x() - dots.get(i - 1).x()).isCloseTo(1, within(0.02f));
        }
    }

    @Test
    void aJumpLeavesNoTrail() {
        long ship = scene.start(LASTING.withRate(600));
        world.set(ship, Transform.at(10, 500));
        scene.particles.snap(ship);
        scene.frame(0.1f);
        world.set(ship, Transform.at(990, 500));
        scene.frame(0.1f);

        assertThat(scene.dots()).hasSize(120).extracting(Dot::x).containsOnly(10f, 990f);
    }

    @Test
    void burstsStreamsAndRepeatsKeepTheirTimes() {
        scene.start(LASTING.withBurst(100)
                .withBurst(1000, 0.5f)
                .withRate(10)
                .withDuration(0.3f)
                .withRepeat(1));

        assertThat(scene.particles.count()).isEqualTo(100);
        assertThat(scene.run(0.4f, 60)).isEqualTo(103);
        assertThat(scene.run(0.1f, 60)).isEqualTo(1103);
        assertThat(scene.run(0.4f, 60)).isEqualTo(1103);
        assertThat(scene.run(2, 5)).isEqualTo(3309);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 6})
    void everyLivingParticleIsDrawnOnceAndKeepsItsPlaceInTheOrder(int times) {
        scene.start(ParticleEffect.squares()
                .withRate(2000 * times)
                .withLife(0.05f, 1.5f)
                .withSpawnRect(900, 900));
        List<Dot> before = List.of();
        for (int frame = 0; frame < 150; frame++) {
            int alive = scene.frame(1 / 60f);
            List<Dot> dots = scene.dots();

            assertThat(dots.size()).isEqualTo(alive);
            assertThat(scene.pipeline.frame.quadCount()).isLessThanOrEqualTo(alive * 3 / 2);
            int matched = 0;
            for (Dot old : before) {
                matched += matched < dots.size() && old.equals(dots.get(matched)) ? 1 : 0;
            }
            assertThat(dots.size() - matched).as("the others are new").isCloseTo(2000 * times / 60, within(1));
            before = dots;
        }
        assertThat(scene.particles.count()).isCloseTo(1550 * times, within(80 * times));
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain", "streaks", "tints"})
    void cullingLosesNoParticleThatIsOnTheScreen(String kind) {
        ParticleEffect rain = ParticleEffect.squares()
                .withRate(1500)
                .withLife(0.5f, 2)
                .withSpeed(0, 900)
                .withGravity(300, 400)
                .withDrag(0.5f);
        rain = kind.equals("streaks")
                ? rain.withStreak(0.2f)
                : kind.equals("tints") ? rain.withRandomTints(0xFF, -1) : rain;
        ParticleScene wide = new ParticleScene();
        wide.world.spawn(Transform.at(500, 500), Camera.of(0.01f));
        for (ParticleScene each : List.of(scene, wide)) {
            each.world.spawn(Transform.at(-500, -300), ParticleEmitter.of(rain));
            each.run(3, 20);
        }
        Predicate<Dot> isShown = dot -> Math.abs(dot.x() - 500) - Math.abs(dot.rightX()) < 500
                && Math.abs(dot.y() - 500) - Math.abs(dot.rightY()) < 500;

        assertThat(wide.dots()).hasSize(scene.particles.count());
        assertThat(scene.dots().stream().filter(isShown).toList())
                .hasSizeGreaterThan(50)
                .isEqualTo(wide.dots().stream().filter(isShown).toList());
        assertThat(scene.pipeline.frame.quadCount()).isLessThan(scene.particles.count() / 4);
    }

    @Test
    void eachSpawnShapeIsFilledEvenly() {
        ParticleEffect many = LASTING.withBurst(4000).withSpawnOffset(100, 0);
        assertHalf(
                many.withSpawnRect(200, 20),
                dot -> Math.abs(dot.x() - 600) <= 100 && Math.abs(dot.y() - 500) <= 10,
                dot -> Math.abs(dot.x() - 600) < 50);
        assertHalf(
                many.withSpawnCircle(100),
                dot -> dot.distanceTo(600, 500) < 100.1f,
                dot -> dot.distanceTo(600, 500) < 70.7f);
        assertHalf(
                many.withSpawnRing(100, 100).outward().withSpeed(-50, -50),
                dot -> Math.abs(dot.distanceTo(600, 500) - 50) < 0.1f,
                dot -> dot.x() - 600 > dot.y() - 500);
        assertHalf(
                many.withSpawnLine(80, 40),
                dot -> Math.abs(dot.x() - 600 - 2 * (dot.y() - 500)) < 0.01f && Math.abs(dot.y() - 500) <= 20,
                dot -> dot.y() > 500);
        assertHalf(
                many.withDirection(QUARTER, QUARTER).withSpeed(100, 100),
                dot -> dot.y() > 570.6f && dot.y() < 600.1f,
                dot -> dot.x() > 600);
    }

    @Test
    void particlesStayInTheWorldOrFollowTheirEmitterAndFallTheWorldsWay() {
        ParticleEffect one = LASTING.withBurst(1).withSpawnOffset(10, 0).withGravity(0, 100);
        Transform turned = Transform.at(100, 100).withRotation(QUARTER).withScale(2);
        long stays = world.spawn(turned, ParticleEmitter.of(one));
        long follows = world.spawn(turned, ParticleEmitter.of(one.following()));
        scene.frame(0);
        world.set(stays, turned.withX(300));
        world.set(follows, turned.withX(300));
        scene.run(1, 60);

        assertThat(scene.dots().get(0).distanceTo(100, 170)).isLessThan(0.01f);
        assertThat(scene.dots().get(1).distanceTo(300, 220)).isLessThan(0.01f);
        assertThat(scene.dots()).allMatch(dot -> Math.abs(dot.width() - 8) < 0.01f);
    }

    @Test
    void aStreakPointsTheWayAndParticlesCanInheritVelocity() {
        long ship = scene.start(LASTING.withRate(10).withInheritedVelocity(0.5f).withStreak(0.2f));
        world.set(ship, Transform.at(500, 520));
        scene.frame(0.1f);

        Dot dot = scene.dots().get(0);
        assertThat(dot.distanceTo(500, 510)).isLessThan(0.01f);
        assertThat(new float[] {dot.rightX(), dot.rightY(), dot.downX(), dot.downY()})
                .containsExactly(new float[] {0, 12, -2, 0}, within(0.01f));
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 0.5f, 2})
    void theSpeedOfTimeHolds(float speed) {
        scene.start(LASTING.withRate(100).withSpeed(100, 100).withDirection(0, 0));
        scene.run(1, 60);
        world.time().setSpeed(speed);

        assertThat(scene.run(1, 60)).isEqualTo((int) (100 + 100 * speed));
        assertThat(scene.dots().get(0).x()).isCloseTo(600 + 100 * speed, within(0.02f));
    }

    @Test
    void aPrewarmedEffectIsFullAtOnceAndALongTimeUndrawnCostsNothing() {
        scene.start(ParticleEffect.squares().withRate(1000).withLife(0.5f, 1).prewarmed());
        assertThat(scene.particles.count()).isCloseTo(750, within(40));

        world.time().setSpeed(100);
        world.send(LASTING.withBurst(5000).at(1, 1));
        IntStream.range(0, 50).forEach(i -> world.update(0.2f));
        assertThat(scene.frame(0)).isCloseTo(750, within(40));
        assertThat(scene.particles.dropped()).isZero();
    }

    @Test
    void theLimitHoldsForAnyRateAndBadValuesAreHarmless() {
        assertThat(scene.particles.limit()).isEqualTo(1_000_000);
        scene.particles.setLimit(1000);
        long flood = scene.start(LASTING.withBurst(Integer.MAX_VALUE));
        assertThat(scene.particles.count()).isEqualTo(1000);
        assertThat(scene.particles.dropped()).isEqualTo(Integer.MAX_VALUE - 1000L);

        scene.particles.clear();
        world.set(flood, ParticleEmitter.of(LASTING.withRate(Float.MAX_VALUE)));
        assertThat(scene.run(0.1f, 60)).isEqualTo(1000);

        scene.particles.clear();
        world.set(flood, new ParticleEmitter(LASTING.withRate(60), Float.NaN, true, 0));
        long lost = world.spawn(Transform.at(Float.NaN, 0), ParticleEmitter.of(LASTING.withRate(60)));
        assertThat(scene.run(0.1f, 60)).isZero();
        world.set(lost, Transform.at(7, 7));
        assertThat(scene.run(0.1f, 60)).isEqualTo(6);
        assertThat(scene.dots()).extracting(Dot::x).containsOnly(7f);
    }

    @Test
    void aSettingThatMakesNoSenseIsNamed() {
        Map.<String, ThrowingCallable>of(
                        "the life is 0.0, but must be from 0.001 to 1000.0",
                        () -> LASTING.withLife(0, 1),
                        "the speed is from 5.0 to 1.0, but the lower bound must come first",
                        () -> LASTING.withSpeed(5, 1),
                        "the rate is NaN, but must be finite and zero or more",
                        () -> LASTING.withRate(Float.NaN),
                        "an effect has 0 colours",
                        () -> LASTING.withColors(),
                        "the effect starts again after 1.0",
                        () -> LASTING.withRepeat(1).withBurst(1, 2),
                        "has no image",
                        () -> LASTING.withSheet(2, 2),
                        "has no particles; give it a rate or a burst",
                        () -> ParticleEmitter.of(LASTING),
                        "never ends, so it cannot be played once",
                        () -> LASTING.withRate(1).at(0, 0),
                        "the limit is -1 particles",
                        () -> scene.particles.setLimit(-1))
                .forEach((message, call) ->
                        assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(message));
    }

    private static void assertHalf(ParticleEffect effect, Predicate<Dot> all, Predicate<Dot> half) {
        ParticleScene scene = new ParticleScene();
        scene.start(effect);
        scene.run(1, 5);
        assertThat(scene.dots()).hasSize(4000).allMatch(all);
        assertThat(scene.dots().stream().filter(half).count()).isBetween(1880L, 2120L);
    }

    private static ParticleEffect randomEffect(Random random) {
        ParticleEffect effect = ParticleEffect.squares()
                .withRate(random.nextFloat(20, 900))
                .withBurst(random.nextInt(1, 40), random.nextFloat(0.2f))
                .withLife(random.nextFloat(0.02f, 0.5f), random.nextFloat(0.6f, 1.5f))
                .withSpawnRing(random.nextFloat(5), random.nextFloat(5, 20))
                .withSpawnOffset(random.nextFloat(20), 0)
                .withSpeed(0, random.nextFloat(80))
                .withDirection(random.nextFloat(6), random.nextFloat(2))
                .withGravity(random.nextFloat(-40, 40), random.nextFloat(40))
                .withDrag(random.nextFloat(4))
                .withInheritedVelocity(random.nextFloat(0.5f))
                .withSpin(-9, 9)
                .withScales(1, 3, 0);
        return random.nextBoolean() ? effect : effect.withDuration(0.25f).withRepeat(random.nextFloat(0.3f, 0.7f));
    }

    private static List<Dot> trailOf(ParticleEffect effect, int framesPerSecond) {
        ParticleScene scene = new ParticleScene();
        long entity = scene.start(effect);
        for (int frame = 1; frame <= 2 * framesPerSecond; frame++) {
            float time = (float) frame / framesPerSecond;
            scene.world.set(
                    entity, Transform.at(500 + 60 * time, 500 - 90 * time).withRotation(4 * time));
            scene.frame(1f / framesPerSecond);
        }
        return scene.dots();
    }
}
