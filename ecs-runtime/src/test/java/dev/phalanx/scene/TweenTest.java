package dev.phalanx.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Watch;
import dev.phalanx.ecs.World;
import dev.phalanx.spatial.Transform;
import java.util.List;
import java.util.Random;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.junit.jupiter.api.Test;

/** Fields that move over time. */
class TweenTest extends ScriptFixture {
    record Light(float radius, int colour, Vector2fc offset) {}

    @Test
    void eachKindWritesOnlyItsOwnFields() {
        Transform start = new Transform(10, 20, 1, 2, 4);
        assertHalfway(start, Tween.moveTo(30, 0, 0.5f), start.withPosition(20, 10));
        assertHalfway(start, Tween.moveTo(new Vector2f(30, 0), 0.5f), start.withPosition(20, 10));
        assertHalfway(start, Tween.moveBy(30, 2, 0.5f), start.withPosition(25, 21));
        assertHalfway(start, Tween.moveBy(new Vector2f(30, 2), 0.5f), start.withPosition(25, 21));
        assertHalfway(start, Tween.rotateTo(9, 0.5f), start.withRotation(5));
        assertHalfway(start, Tween.rotateBy(9, 0.5f), start.withRotation(5.5f));
        assertHalfway(start, Tween.scaleTo(0, 0.5f), start.withScale(1, 2));
        assertHalfway(start, Tween.scaleTo(4, 2, 0.5f), start.withScale(3, 3));
        assertHalfway(start, Tween.scaleTo(new Vector2f(4, 2), 0.5f), start.withScale(3, 3));
        assertHalfway(start, Tween.moveTo(30, 0, 0.5f).ease(Ease.QUAD_IN), start.withPosition(15, 15));
        assertHalfway(start, Tween.moveTo(30, 0, 0.5f).ease(t -> 2), start.withPosition(50, -20));
    }

    @Test
    void tweensOfDifferentFieldsAndOtherEditsDoNotDisturbEachOther() {
        hero.addBehaviour(Tween.moveTo(8, 8, 0.5f));
        hero.addBehaviour(Tween.rotateTo(2, 0.5f));
        update();
        hero.set(hero.transform().withScale(7));
        update();
        assertThat(hero.transform()).isEqualTo(new Transform(8, 8, 2, 7, 7));
        assertThat(hero.behaviours()).isEmpty();
    }

    @Test
    void theStartValueIsReadAtEachStart() {
        Tween tween = hero.addBehaviour(Tween.moveBy(8, 0, 0.5f));
        hero.setPosition(100, 0);
        updates(2);
        hero.addBehaviour(tween);
        update();
        assertThat(hero.position().x).isEqualTo(112);
    }

    @Test
    void anyFloatFieldMovesAndWatchesSeeIt() {
        hero.set(new Light(2, 7, new Vector2f(0, 1)));
        Watch lights = world.watch(Aspect.all(Light.class)).changesOf(Light.class);
        lights.clear();
        hero.addBehaviour(Tween.field(Light.class, Light::radius, 10, 1));
        hero.addBehaviour(Tween.field(Light.class, "offset.x", 4, 1));
        update();
        assertThat(hero.get(Light.class)).isEqualTo(new Light(4, 7, new Vector2f(1, 1)));
        assertThat(lights.changed().toArray()).containsExactly(hero.id());
    }

    @Test
    void itLandsExactlyInTheFirstUpdateThatCoversItsTimeWhateverTheEase() {
        Random random = new Random(5);
        List<Ease> eases = List.of(Ease.LINEAR, Ease.BACK_OUT, Ease.BOUNCE_IN, Ease.SINE_IN_OUT, t -> 0.3f);
        for (int round = 0; round < 500; round++) {
            float target = (float) (random.nextGaussian() * Math.pow(10, random.nextInt(12) - 6));
            int rate = 24 + random.nextInt(220);
            int frames = 1 + random.nextInt(40);
            hero.setPosition((float) random.nextGaussian() * 1e7f, 0);
            Tween tween = Tween.moveTo(target, 0, (float) frames / rate).ease(eases.get(round % eases.size()));
            hero.addBehaviourAndRun(tween);
            for (int i = 0; i < frames; i++) {
                assertThat(tween.lifecycle()).as("round %d", round).isEqualTo(Lifecycle.RUNNING);
                world.update(1f / rate);
            }
            assertThat(tween.lifecycle()).as("round %d", round).isEqualTo(Lifecycle.FINISHED);
            assertThat(hero.position().x).as("round %d", round).isEqualTo(target);
        }
    }

    @Test
    void withNoTimeItLandsAtOnceAndAddsAMissingTransformEvenInALoop() {
        long bare = world.spawn(new Hit(1));
        world.query(Aspect.all(Hit.class))
                .forEach(row -> scene.object(row.entity()).addBehaviourAndRun(Tween.scaleTo(3, 0)));
        assertThat(world.get(bare, Transform.class)).isEqualTo(Transform.IDENTITY.withScale(3));
    }

    @Test
    void onRealTimeTheUpdateOfItsStartIsNoFrame() {
        world.time().setSpeed(0);
        update();
        hero.addBehaviourAndRun(Tween.moveTo(8, 0, 1).realTime());
        hero.addBehaviour(Tween.rotateTo(8, 1).realTime());
        assertThat(hero.position().x).isZero();
        update();
        assertThat(hero.transform()).isEqualTo(new Transform(2, 0, 2, 1, 1));
    }

    @Test
    void aMissingComponentOrABadEaseEndsItWithAnError() {
        assertThatThrownBy(() -> hero.addBehaviourAndRun(Tween.field(Light.class, Light::radius, 1, 1)))
                .hasMessageContainingAll("Tween", "hero", "Light");
        hero.set(new Light(2, 7, new Vector2f()));
        assertThatThrownBy(() -> hero.addBehaviourAndRun(Tween.field(Light.class, "colour", 1, 1)))
                .hasMessageContaining("colour");
        hero.addBehaviourAndRun(Tween.field(Light.class, Light::radius, 1, 1));
        hero.remove(Light.class);
        assertThatThrownBy(this::update).hasMessageContainingAll("Tween", "Light");
        hero.addBehaviour(Tween.moveTo(1, 1, 1).ease(t -> Float.NaN));
        assertThatThrownBy(this::update).hasMessageContaining("the ease gave NaN");
        assertThat(hero.transform()).isEqualTo(Transform.IDENTITY);
        assertThat(hero.behaviours()).isEmpty();
    }

    @Test
    void badNumbersAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Tween.moveTo(0, 0, -1));
        assertThatIllegalArgumentException().isThrownBy(() -> Tween.rotateBy(1, Float.NaN));
        assertThatIllegalArgumentException().isThrownBy(() -> Tween.scaleTo(Float.POSITIVE_INFINITY, 1));
    }

    /** Also shows that a tween that is ended early leaves the value. */
    private void assertHalfway(Transform start, Tween tween, Transform expected) {
        hero.set(start);
        hero.addBehaviour(tween);
        update();
        tween.finish();
        update();
        assertThat(hero.transform()).isEqualTo(expected);
    }

    @Test
    void relativeTweensAddUpWithEachOtherAndWithOtherMoves() {
        World own = new World();
        GameObject ship = Scene.install(own).builder().build();
        ship.addBehaviour(Tween.moveBy(100, 0, 1));
        ship.addBehaviour(Tween.moveBy(0, 50, 2));
        ship.addBehaviour(Tween.moveBy(8, 8, 0.5f).ease(share -> share * share));
        ship.addBehaviour(Tween.rotateBy(1, 1));
        ship.addBehaviour(Tween.rotateBy(2, 2));

        for (int frame = 0; frame < 10; frame++) {
            own.update(0.25f);
            ship.set(ship.transform().movedBy(1, 0));
        }

        assertThat(ship.transform()).isEqualTo(Transform.at(118, 58).withRotation(3));
    }
}
