package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.engine.internal.screen.DesktopConnector;
import dev.phalanx.engine.internal.screen.OperatingSystem;
import dev.phalanx.render.gl.window.GlfwPlatform;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The choice of a window system on machines that no test runs on. {@link WindowTest} makes it for real on X11. */
class DesktopConnectorTest {
    private final List<String> tried = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({
        "UNIX,    wayland, '',        :0, X11,     X11",
        "UNIX,    wayland, wayland-0, :0, WAYLAND, WAYLAND",
        "UNIX,    wayland, wayland-0, :0, X11,     WAYLAND X11",
        "UNIX,    x11,     wayland-0, :0, X11,     X11",
        "UNIX,    x11,     wayland-0, :0, WAYLAND, X11 WAYLAND",
        "UNIX,    x11,     wayland-0, '', WAYLAND, WAYLAND",
        "WINDOWS, '',      '',        :0, WINDOWS, WINDOWS",
        "MACOS,   '',      '',        '', MACOS,   MACOS"
    })
    void eachNamedDisplayIsTriedUntilOneWorks(
            OperatingSystem os, String session, String wayland, String x11, GlfwPlatform working, String order) {
        Map<String, String> environment =
                Map.of("XDG_SESSION_TYPE", session, "WAYLAND_DISPLAY", wayland, "DISPLAY", x11);

        assertThat(connector(os, environment, working).connect()).isTrue();
        assertThat(String.join(" ", tried)).isEqualTo(order);
    }

    @Test
    void emptyVariablesNameNoDisplay() {
        Map<String, String> environment = Map.of("XDG_SESSION_TYPE", "wayland", "WAYLAND_DISPLAY", "", "DISPLAY", "");

        assertThat(connector(OperatingSystem.UNIX, environment, GlfwPlatform.X11)
                        .connect())
                .isFalse();
        assertThat(tried).isEmpty();
    }

    @Test
    void everyDisplayThatFailsIsNamed() {
        Map<String, String> environment = Map.of("WAYLAND_DISPLAY", "wayland-7", "DISPLAY", ":7");

        assertThatThrownBy(connector(OperatingSystem.UNIX, environment, GlfwPlatform.MACOS)::connect)
                .isInstanceOf(GraphicsUnavailableException.class)
                .hasMessageContainingAll(
                        "WAYLAND_DISPLAY is \"wayland-7\", and no WAYLAND",
                        "DISPLAY is \":7\", and no X11",
                        "offscreen(true)");
    }

    @Test
    void macOsOffTheFirstThreadIsRefusedWithTheFlag() {
        DesktopConnector connector = new DesktopConnector(
                OperatingSystem.MACOS,
                Map.of(),
                platform -> {
                    throw new IllegalStateException("GLFW may only be used on the main thread.");
                },
                GraphicsUnavailableException::new);

        assertThatThrownBy(connector::connect)
                .isInstanceOf(GraphicsUnavailableException.class)
                .hasMessageContaining("-XstartOnFirstThread");
    }

    private DesktopConnector connector(OperatingSystem os, Map<String, String> environment, GlfwPlatform working) {
        return new DesktopConnector(
                os,
                environment,
                platform -> {
                    tried.add(platform.name());
                    return platform == working ? null : "no " + platform;
                },
                GraphicsUnavailableException::new);
    }
}
