package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.World;
import dev.phalanx.scene.Chain;
import dev.phalanx.scene.Ease;
import dev.phalanx.scene.FuncBehaviour;
import dev.phalanx.scene.GameObject;
import dev.phalanx.scene.Scene;
import dev.phalanx.scene.Tween;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The examples of {@code docs/scripts.md}. */
class ScriptsExamplesTest {
    private static final int LEFT = 1;

    record Knock() {}

    record Opened() {}

    record Hit(int damage) {}

    record Light(float radius) {}

    private final World world = new World();
    private final Scene scene = Scene.install(world);
    private float charge;

    @Test
    void aDoorOpens() {
        GameObject door = scene.builder().build();
        List<Float> openedAt = new ArrayList<>();
        scene.addGlobalBehaviourAndRun(
                new FuncBehaviour("ear").doOnMessage(Opened.class, (self, opened) -> openedAt.add(door.position().y)));
        new Chain()
                .waitForMessage(Knock.class)
                .beginRepeat(2)
                .waitFor(() -> Tween.moveBy(0, -20, 0.5f).ease(Ease.QUAD_OUT))
                .endRepeat()
                .emit(new Opened())
                .destroy()
                .runOn(door);

        play(1);
        assertThat(door.position().y).isZero();
        scene.send(new Knock());
        play(2);
        assertThat(openedAt).containsExactly(-40f);
        assertThat(door.isAlive()).isFalse();
    }

    @Test
    void aGuardPatrols() {
        GameObject guard = scene.builder().build();
        guard.addBehaviour(new Chain("patrol")
                .abortIf(() -> guard.hasTag("alarmed"))
                .beginInterval(() -> 1 + guard.state())
                .call(chain -> chain.owner().invertFlag(LEFT))
                .endInterval());

        play(1.25f);
        assertThat(guard.hasFlag(LEFT)).isTrue();
        guard.addTag("alarmed");
        play(1);
        assertThat(guard.hasFlag(LEFT)).isTrue();
        assertThat(guard.findBehaviour("patrol")).isNull();
    }

    @Test
    void tweens() {
        GameObject lamp = scene.builder().with(new Light(0)).build();
        lamp.addBehaviour(Tween.rotateBy(3, 1).ease(Ease.BACK_OUT));
        lamp.addBehaviour(Tween.field(Light.class, Light::radius, 80, 0.5f).ease(t -> t * t));

        play(0.25f);
        assertThat(lamp.get(Light.class).radius()).isEqualTo(20);
        play(0.75f);
        assertThat(lamp.transform().rotation()).isEqualTo(3);
    }

    @Test
    void aShieldHoldsForAWhile() {
        GameObject shield = scene.builder().build();
        shield.addBehaviour(new FuncBehaviour("shield")
                .doOnInit(self -> self.owner().addTag("shielded"))
                .doOnUpdate((self, delta) -> charge += delta)
                .doOnMessageIf(Hit.class, hit -> hit.payload().damage() < 5, (self, hit) -> hit.expire())
                .doOnFinish(self -> self.owner().removeTag("shielded"))
                .duration(3));

        play(1);
        assertThat(shield.hasTag("shielded")).isTrue();
        assertThat(scene.send(new Hit(4)).isExpired()).isTrue();
        assertThat(scene.send(new Hit(5)).isExpired()).isFalse();
        play(3);
        assertThat(shield.hasTag("shielded")).isFalse();
        assertThat(charge).isEqualTo(3);
    }

    @Test
    void realTime() {
        GameObject banner = scene.builder().build();
        world.time().setSpeed(0);
        new Chain().realTime().waitFor(Tween.scaleTo(2, 0.25f)).runOn(banner);

        play(0.25f);
        assertThat(banner.transform().scaleX()).isEqualTo(2);
    }

    private void play(float seconds) {
        for (int i = 0; i < 4 * seconds; i++) {
            world.update(0.25f);
        }
    }
}
