package dev.phalanx.engine;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Phase;
import dev.phalanx.input.Input;
import dev.phalanx.input.MouseButton;
import dev.phalanx.input.PointerSpace;
import dev.phalanx.input.VirtualGamepad;
import dev.phalanx.render.Renderer;
import dev.phalanx.scene.Scene;
import dev.phalanx.widget.Root;
import dev.phalanx.widget.Widgets;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;

/** Keeps the virtual gamepad and the debug panel mounted, and stands between the pointer and the game. */
final class Overlay implements PointerSpace {
    final DebugPanel panel;

    private final Widgets widgets;
    private final Input input;
    private final PointerSpace game;
    private final Vector2f pointer = new Vector2f();
    private @Nullable Root<List<VirtualGamepad.Button>> gamepad;

    Overlay(EngineConfig config, Scene scene, Input input, Renderer renderer, PointerSpace game) {
        this.input = input;
        this.game = game;
        widgets = Widgets.install(scene);
        scene.world().setResource(new Toolkit(input, renderer, config.renderer.layout()));
        panel = new DebugPanel(scene, renderer, config, this::isGamepad);
        scene.world().extensions().onPhaseStart(Phase.RENDER, this::mountWhatIsShown);
        if (config.debug) {
            panel.show();
        }
    }

    @Override
    public void toVirtual(Vector2f position) {
        game.toVirtual(position);
        pointer.set(position);
    }

    @Override
    public void toWorld(Vector2f position) {
        game.toWorld(position);
    }

    @Override
    public long pick(float worldX, float worldY) {
        return panel.covers(pointer.x, pointer.y) ? Entity.NONE : game.pick(worldX, worldY);
    }

    @Override
    public Vector2fc virtualSize() {
        return game.virtualSize();
    }

    @Override
    public boolean takesPress(float virtualX, float virtualY, MouseButton button) {
        if (button == MouseButton.LEFT) {
            panel.press(virtualX, virtualY);
        }
        return panel.covers(virtualX, virtualY);
    }

    @Override
    public boolean takesWheel(float virtualX, float virtualY, float notches) {
        panel.scroll(virtualX, virtualY, notches);
        return panel.covers(virtualX, virtualY);
    }

    private boolean isGamepad(long entity) {
        return gamepad != null && gamepad.entity() == entity;
    }

    private void mountWhatIsShown() {
        VirtualGamepad shown = input.shownGamepad();
        if (shown == null) {
            if (gamepad != null) {
                gamepad.unmount();
                gamepad = null;
            }
        } else if (gamepad == null || !gamepad.isMounted()) {
            gamepad = widgets.mount(new GamepadWidget(input), shown.buttons());
        } else {
            gamepad.setProps(shown.buttons());
        }
        panel.mountIfShown();
    }
}
