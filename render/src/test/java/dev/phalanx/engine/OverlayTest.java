package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.Phase;
import dev.phalanx.input.Key;
import dev.phalanx.input.MouseButton;
import dev.phalanx.input.PointerDown;
import dev.phalanx.input.VirtualGamepad;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.FilterEffect;
import dev.phalanx.render.view.Shape;
import dev.phalanx.spatial.Transform;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OverlayTest extends PixelTest {
    private final VirtualGamepad pad =
            VirtualGamepad.builder().left(Key.LEFT).a(Key.SPACE).build();

    @BeforeEach
    void showThePad() {
        open(config -> config.size(300, 300).layers("front"));
        engine.input().show(pad);
    }

    @Test
    void onlyMappedButtonsAreDrawnAndTheHeldOneIsLit() {
        Pixels atRest = draw();
        assertPicture(
                (x, y) -> pad.buttons().stream().anyMatch(button -> button.contains(x, y)) ? atRest.rgba(x, y) : BLACK);
        assertThat(engine.renderer().stats().drawCalls()).isOne();
        assertThat(redOf(atRest, 0)).isBetween(10, 60);
        assertThat(redOf(atRest, 1)).isBetween(10, 60);
        pressA();
        Pixels held = draw();
        assertThat(redOf(held, 0)).isEqualTo(redOf(atRest, 0));
        assertThat(redOf(held, 1)).isGreaterThan(200);
        engine.input().feed().release(MouseButton.LEFT);
        draw();
        assertPicture(atRest::rgba);
        engine.input().hideGamepad();
        draw();
        assertPicture((x, y) -> BLACK);
    }

    @Test
    void itIsInFrontOfAllLayersAndOutsideCameraAndFilters() {
        Pixels expected = draw();
        world.spawn(Transform.at(5000, 0).withRotation(1), Camera.of(3));
        world.spawn(Transform.at(5000, 0), Shape.rect(900, 900).withLayer("front"));
        engine.renderer().addFilter(FilterEffect.invert());
        draw();
        assertPicture(expected::rgba);
        assertThat(engine.renderer().stats().drawCalls()).isEqualTo(3);
        engine.renderer().clearFilters();
        engine.resize(500, 300);
        world.clear();
        Pixels wide = draw();
        engine.renderer().setBackground(WHITE);
        engine.renderer().addFilter(FilterEffect.invert());
        draw();
        assertPicture(wide::rgba);
    }

    @Test
    void itIsBackInTheFrameThatClearsTheScene() {
        Pixels expected = draw();
        world.addSystem(Phase.UPDATE, context -> {
            context.world();
            return delta -> engine.scene().clear();
        });
        draw();
        assertPicture(expected::rgba);
    }

    @Test
    void aPressOnItIsOnlyItsKeyAndPickingSeesThroughIt() {
        List<PointerDown> downs = new ArrayList<>();
        world.addSystem(Phase.UPDATE, context -> {
            Inbox<PointerDown> inbox = context.inbox(PointerDown.class);
            return delta -> inbox.forEach(downs::add);
        });
        long ground = world.spawn(Shape.rect(900, 900));
        draw();
        pressA();
        draw();
        assertThat(engine.input().held(Key.SPACE)).isTrue();
        assertThat(engine.input().held(MouseButton.LEFT)).isFalse();
        assertThat(downs).isEmpty();
        VirtualGamepad.Button left = pad.buttons().get(0);
        assertThat(engine.renderer().intersectsWithPoint(left.centerX(), left.centerY()))
                .containsExactly(ground);
        engine.input().feed().release(MouseButton.LEFT);
        engine.input().feed().moveTo(left.centerX(), left.centerY());
        draw();
        assertThat(engine.input().pointer().target()).isEqualTo(ground);
    }

    @Test
    void gamepadAndPanelOutliveASceneSwitch() {
        open(config -> config.size(600, 300).debug(true));
        engine.input().show(pad);
        Pixels before = draw();
        engine.switchScene(ScenePlan.of("next", scene -> world.spawn(Shape.rect(4, 4))));
        Pixels after = draw();
        assertPixel(0, 0, WHITE);
        assertThat(redOf(after, 0)).isPositive().isEqualTo(redOf(before, 0));
        assertThat(after.rgba(598, 2)).isNotEqualTo(BLACK).isEqualTo(before.rgba(598, 2));
    }

    @Test
    void itsLayerIsReserved() {
        assertThatThrownBy(() -> EngineConfig.builder().layers("phalanx.overlay"))
                .hasMessageContaining("is reserved");
    }

    private void pressA() {
        VirtualGamepad.Button a = pad.buttons().get(1);
        engine.input().feed().moveTo(a.centerX(), a.centerY());
        engine.input().feed().press(MouseButton.LEFT);
    }

    private int redOf(Pixels picture, int index) {
        VirtualGamepad.Button button = pad.buttons().get(index);
        return picture.rgba((int) button.x() + 5, (int) button.centerY()) >>> 24;
    }
}
