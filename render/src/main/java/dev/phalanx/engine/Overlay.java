package dev.phalanx.engine;

import dev.phalanx.ecs.Phase;
import dev.phalanx.engine.internal.ui.GamepadWidget;
import dev.phalanx.engine.internal.ui.UiContext;
import dev.phalanx.input.Input;
import dev.phalanx.input.VirtualGamepad;
import dev.phalanx.render.Renderer;
import dev.phalanx.scene.Scene;
import dev.phalanx.widget.Root;
import dev.phalanx.widget.Widgets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the virtual gamepad and the debug panel mounted while they are shown. */
final class Overlay {
    final DebugPanel panel;

    private final Widgets widgets;
    private final Input input;
    private @Nullable Root<List<VirtualGamepad.Button>> gamepad;

    Overlay(EngineConfig config, Scene scene, Input input, Renderer renderer) {
        this.input = input;

        widgets = Widgets.install(scene);
        scene.world().setResource(new UiContext(input, renderer, config.renderer.layout()));
        panel = new DebugPanel(scene, renderer, config, this::isGamepad);
        scene.world().extensions().onPhaseStart(Phase.RENDER, this::mountWhatIsShown);
        if (config.debug) {
            panel.show();
        }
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
