package dev.phalanx.engine;

import static dev.phalanx.engine.XDesktop.runUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.Phase;
import dev.phalanx.input.MouseButton;
import dev.phalanx.input.Pointer;
import dev.phalanx.input.PointerTap;
import dev.phalanx.render.RenderContext;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.FilterEffect;
import dev.phalanx.render.view.Shape;
import dev.phalanx.spatial.Transform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWVidMode;
import org.lwjgl.opengl.GL33C;

/** Real windows. It moves the pointer with xdotool, so it runs only when told that the X display is its own. */
@EnabledIfSystemProperty(named = "phalanx.ownDisplay", matches = "true")
class WindowTest {
    @Test
    void afterAResizeAClickPicksWhatIsUnderIt() throws InterruptedException {
        try (Engine engine = Engine.open(EngineConfig.builder()
                .size(200, 100)
                .resizeToScreen(true)
                .antialias(true)
                .filters(FilterEffect.invert())
                .build())) {
            engine.world().spawn(Transform.at(1000, 0), Camera.of(2), Shape.rect(10, 10));
            long target = engine.world()
                    .spawn(Transform.at(1030, 10), Shape.rect(4, 4).withFill(0x00FFFFFF));
            List<Long> taps = new ArrayList<>();
            engine.world().addSystem(Phase.UPDATE, context -> {
                Inbox<PointerTap> inbox = context.inbox(PointerTap.class);
                return delta -> inbox.forEach(tap -> taps.add(tap.target()));
            });
            engine.frame(0);
            long window = XDesktop.idOf(engine);

            for (int[] size : new int[][] {{1, 1}, {1200, 7}, {3, 900}}) {
                xdotool("windowsize --sync " + window + " " + size[0] + " " + size[1]);
                runUntil(engine, () -> engine.renderer().context().pixelHeight() == size[1]);
                assertThat(engine.screenshot().width()).isEqualTo(size[0]);
            }
            xdotool("windowsize --sync " + window + " 600 500");
            runUntil(engine, () -> engine.renderer().context().pixelHeight() == 500);
            xdotool("windowfocus --sync " + window + " mousemove --window " + window + " 480 310 mousedown 1");
            try {
                runUntil(engine, () -> engine.input().held(MouseButton.LEFT));
            } finally {
                xdotool("mouseup 1");
            }

            Pointer pointer = engine.input().pointer();
            assertThat(engine.renderer().intersectsWithPoint(pointer.worldX(), pointer.worldY()))
                    .containsExactly(target);
            assertThat(pointer.target()).isEqualTo(target);
            runUntil(engine, () -> !taps.isEmpty());
            assertThat(taps).containsExactly(target);
            Pixels picture = engine.screenshot();
            assertThat(List.of(picture.rgba(480, 310), picture.rgba(0, 99), picture.rgba(0, 100)))
                    .containsExactly(0xFF0000FF, 0x000000FF, 0xFFFFFFFF);
            assertThat(GL33C.glGetError()).isZero();
        }
    }

    @Test
    void fullScreenTakesTheMonitorAndKeepsItsMode() {
        try (Engine engine = Engine.open(EngineConfig.builder()
                .size(100, 100)
                .fullscreen(true)
                .transparent(true)
                .background(0x0000FF80)
                .build())) {
            GLFWVidMode mode = GLFW.glfwGetVideoMode(GLFW.glfwGetPrimaryMonitor());
            engine.resize(50, 50);
            engine.frame(0);
            RenderContext context = engine.renderer().context();

            assertThat(GLFW.glfwGetWindowMonitor(context.window())).isEqualTo(GLFW.glfwGetPrimaryMonitor());
            assertThat(List.of(context.pixelWidth(), context.pixelHeight(), context.framebuffer()))
                    .containsExactly(mode.width(), mode.height(), 0);
            Pixels picture = engine.screenshot();
            assertThat(List.of(picture.rgba(0, 0), picture.rgba(mode.width() / 2, 0)))
                    .containsExactly(0x000000FF, 0x0000FF80);
            assertThat(GL33C.glGetError()).isZero();
        }
    }

    @Test
    void aWindowHasItsTitleAndSizeAndRunEndsWhenItIsClosed() {
        try (Engine engine = Engine.open(
                EngineConfig.builder().size(100, 50).resolution(3).vsync(false).build())) {
            long window = engine.renderer().context().window();
            assertThat(engine.isOffscreen()).isFalse();
            assertThat(GLFW.glfwGetWindowTitle(window)).isEqualTo("Phalanx");
            engine.setTitle("Größe");
            assertThat(GLFW.glfwGetWindowTitle(window)).isEqualTo("Größe");
            assertThat(GLFW.glfwGetWindowAttrib(window, GLFW.GLFW_RESIZABLE)).isEqualTo(GLFW.GLFW_FALSE);

            int[] frames = {0};
            engine.world().addSystem(Phase.UPDATE, context -> {
                context.world();
                return delta -> GLFW.glfwSetWindowShouldClose(window, ++frames[0] == 3);
            });
            engine.run();
            assertThat(frames[0]).isEqualTo(3);
            assertThat(engine.isCloseRequested()).isTrue();
            assertThat(List.of(engine.screenshot().width(), engine.screenshot().height()))
                    .containsExactly(300, 150);
            assertThat(engine.renderer().context().framebuffer())
                    .as("not the screenshot's")
                    .isZero();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPropertyOverridesResizeToScreen(boolean resizable) {
        System.setProperty("phalanx.resizeToScreen", Boolean.toString(resizable));
        try (Engine engine =
                Engine.open(EngineConfig.builder().resizeToScreen(!resizable).build())) {
            assertThat(GLFW.glfwGetWindowAttrib(engine.renderer().context().window(), GLFW.GLFW_RESIZABLE))
                    .isEqualTo(resizable ? GLFW.GLFW_TRUE : GLFW.GLFW_FALSE);
        } finally {
            System.clearProperty("phalanx.resizeToScreen");
        }
    }

    @Test
    void x11IsUsedInAWaylandSessionWhoseDisplayIsEmptyOrGone(@TempDir Path folder)
            throws IOException, InterruptedException {
        for (String wayland : List.of("", folder.resolve("gone").toString())) {
            assertThat(EngineTest.openInAnotherJvm(0, "XDG_SESSION_TYPE=wayland", "WAYLAND_DISPLAY=" + wayland))
                    .contains("in a window");
        }
    }

    private static void xdotool(String words) {
        XDesktop.run("xdotool " + words);
    }
}
