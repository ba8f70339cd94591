package dev.phalanx.engine;

import static dev.phalanx.engine.XDesktop.runUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.render.RenderContext;
import dev.phalanx.render.asset.Pixels;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.lwjgl.glfw.GLFW;

/** Real windows on the Weston of {@code .ci/desktops}, whose monitor has 1200 x 800 pixels at 200%. */
@EnabledIfSystemProperty(named = "phalanx.ownDisplay", matches = "wayland")
class WaylandTest {
    @Test
    void aWindowStartsInFullScreenAndThenKeepsToTheMonitor() throws InterruptedException {
        try (Engine engine = Engine.open(
                EngineConfig.builder().size(300, 200).fullscreen(true).build())) {
            runUntil(engine, () -> hasPixels(engine, 1200, 800));
            engine.display().setFullscreen(false);
            runUntil(engine, () -> hasPixels(engine, 600, 400));
            engine.resize(100, 50);
            runUntil(engine, () -> hasPixels(engine, 200, 100));

            engine.resize(3000, 3000);
            runUntil(engine, () -> !hasPixels(engine, 200, 100));
            Pixels picture = engine.screenshot();
            assertThat(picture.width()).isEqualTo(picture.height()).isBetween(700, 800);
            assertThat(GLFW.glfwGetPlatform()).isEqualTo(GLFW.GLFW_PLATFORM_WAYLAND);
        }
    }

    @Test
    void nothingIsAskedThatWaylandLacks() throws InterruptedException {
        GLFW.glfwGetError(null);
        try (Engine engine = Engine.open(EngineConfig.builder().size(300, 200).build())) {
            runUntil(engine, engine::isFocused);
            Pixels dot = Pixels.paint(8, 8, (x, y) -> 0xFF0000FF);
            engine.setIcon(dot);
            engine.setCursorImage(CursorImage.of(dot, 1, 1));
            engine.resize(200, 100);
            engine.clipboard().setText("Größe");

            assertThat(engine.clipboard().text()).isEqualTo("Größe");
            assertThat(engine.display().monitor().width()).isEqualTo(1200);
            assertThat(GLFW.glfwGetError(null)).isZero();
        }
    }

    private static boolean hasPixels(Engine engine, int width, int height) {
        RenderContext context = engine.renderer().context();
        return context.pixelWidth() == width && context.pixelHeight() == height;
    }
}
