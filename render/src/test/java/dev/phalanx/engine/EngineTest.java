package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.phalanx.ecs.Commands;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.SystemHandle;
import dev.phalanx.ecs.World;
import dev.phalanx.input.Key;
import dev.phalanx.input.MouseButton;
import dev.phalanx.input.VirtualGamepad;
import dev.phalanx.input.glfw.CursorMode;
import dev.phalanx.render.Renderer;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.Shape;
import dev.phalanx.spatial.Transform;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EngineTest extends PixelTest {
    @Test
    void thePictureFitsCentredBetweenBlackBars() {
        open(config -> config.resizeToScreen(true).background(BLUE));
        world.spawn(Transform.at(0, 0), Shape.rect(8, 8).withFill(RED));
        engine.resize(256, 128);
        engine.input().feed().moveTo(96, 64);
        draw();
        assertPicture((x, y) -> inBox(x, y, 64, 0, 71, 7) ? RED : x >= 64 && x < 192 ? BLUE : BLACK);
        assertThat(engine.renderer().windowToVirtual(new Vector2f(64, 0))).isEqualTo(new Vector2f(0, 0));
        assertThat(List.of(
                        engine.input().pointer().virtualX(),
                        engine.input().pointer().worldY()))
                .containsExactly(16f, 32f);
    }

    @Test
    void anAddOnRunsBetweenTheUpdateAndTheDrawingAndIsClosedWithTheEngine() {
        open(config -> config.size(64, 32));
        List<Object> log = new ArrayList<>();
        long camera = world.spawn(Transform.at(0, 0), Camera.of(1));
        engine.afterUpdate(() -> log.add(engine.renderer().virtualToWorld(new Vector2f(32, 16)).x));
        world.addExclusiveSystem(
                Phase.RENDER,
                delta -> world.set(camera, world.get(camera, Transform.class).movedBy(5, 0)));
        engine.onClose(() -> log.add("first"));
        engine.onClose(() -> {
            log.add("second");
            throw new IllegalStateException("stuck");
        });
        draw();
        engine.resize(0, 0);
        engine.frame(0);
        assertThat(engine.renderer().layout().width()).isEqualTo(64);
        assertThatThrownBy(engine::close).hasMessage("stuck");
        assertThat(log).containsExactly(5f, 10f, "second", "first");
    }

    @Test
    void aVirtualGamepadFitsThePictureAndKeysHaveLabelsWithNoWindow() {
        open(config -> config.resizeToScreen(true));
        engine.resize(256, 128);
        VirtualGamepad pad = VirtualGamepad.builder().a(Key.SPACE).build();
        engine.input().show(pad);
        VirtualGamepad.Button a = pad.buttons().get(0);
        engine.input().feed().moveTo(64 + 2 * a.centerX(), 2 * a.centerY());
        engine.input().feed().press(MouseButton.LEFT);
        engine.setCursorMode(CursorMode.HIDDEN);
        draw();
        assertThat(List.of(a.centerX(), a.centerY())).allMatch(at -> at > 32 && at < 64);
        assertThat(engine.input().held(Key.SPACE)).isTrue();
        assertThat(engine.label(Key.PAGE_UP)).isEqualTo("Page Up");
    }

    @Test
    void windowUnitsNeedNotBePixels() {
        engine.renderer().setWindowSize(100, 50, 200, 100);
        assertThat(engine.renderer().windowToVirtual(new Vector2f(50, 25))).isEqualTo(new Vector2f(32, 32));
        assertThat(engine.renderer().virtualToWindow(new Vector2f(0, 64))).isEqualTo(new Vector2f(25, 50));
    }

    @Test
    void atNoSizeTheGameGoesOnAndComesBackUnharmed() {
        world.spawn(Transform.at(20, 20), Shape.circle(9));
        Pixels before = draw();
        engine.resize(0, 0);
        engine.frame(1 / 60f);
        assertThat(world.time().stepCount()).isEqualTo(2);
        engine.resize(64, 64);
        assertThat(engine.screenshot().rgba(20, 20)).isEqualTo(WHITE);
        draw();
        assertPicture(before::rgba);
    }

    @Test
    void aSystemsChangeShowsInTheSameFrame() {
        world.addSystem(Phase.RENDER, context -> delta -> engine.renderer().setBackground(GREEN));
        world.addSystem(Phase.FIXED, context -> {
            Commands commands = context.commands();
            return delta -> commands.spawn(Shape.rect(2, 2));
        });
        draw();
        assertPicture((x, y) -> x == 0 && y == 0 ? WHITE : GREEN);
    }

    @Test
    void oneStepLoopsGiveEachFrameOneStepUntilStopped() {
        open(config -> config.loopType(LoopType.ONE_STEP)
                .world(settings -> settings.fixedStep(0.002f).maxDelta(0.001f)));
        List<Long> steps = new ArrayList<>();
        world.addSystem(Phase.UPDATE, context -> delta -> {
            steps.add(world.time().stepCount());
            if (steps.size() == 3) {
                engine.stop();
            }
        });
        engine.run();
        assertThat(steps).containsExactly(1L, 2L, 3L);
    }

    @Test
    void theDefaultsAreABlackPictureOf800By600() {
        try (Engine plain = Engine.open(EngineConfig.builder().offscreen(true).build())) {
            plain.frame(2.5f / 60);
            Pixels picture = plain.screenshot();
            assertThat(List.of(picture.width(), picture.height(), picture.rgba(799, 599)))
                    .containsExactly(800, 600, BLACK);
            assertThat(plain.scene().size()).isEqualTo(new Vector2f(800, 600));
            assertThat(plain.world().time().stepCount()).isEqualTo(2);
            assertThat(plain.renderer().filters()).isEmpty();
        }
    }

    @Test
    void withNoDisplayTheEngineGoesOffscreenByItself() {
        assumeTrue(
                OS.LINUX.isCurrentOs() && System.getenv("DISPLAY") == null && System.getenv("WAYLAND_DISPLAY") == null);
        open(config -> config.offscreen(false).background(RED));
        assertThat(engine.isOffscreen()).isTrue();
        assertThat(draw().rgba(0, 0)).isEqualTo(RED);
    }

    @Test
    void theWorldsSettingsAddUp() {
        open(config -> config.world(settings -> settings.fixedStep(0.125f).maxDelta(1))
                .world(settings -> settings.speed(0.5f).seed(7).threads(2)));
        engine.frame(10);
        assertThat(world.time().stepCount()).isEqualTo(4);
        try (World twin = World.builder().seed(7).build()) {
            assertThat(world.random().nextLong()).isEqualTo(twin.random().nextLong());
        }
    }

    /** Only a lower bound, which a slow machine cannot break. */
    @ParameterizedTest
    @EnumSource(LoopType.class)
    void runNeverGetsAheadOfTheClock(LoopType type) {
        open(config -> config.loopType(type).world(settings -> settings.fixedStep(0.05f)));
        draw();
        long first = world.time().stepCount();
        world.addSystem(Phase.UPDATE, context -> delta -> {
            if (world.time().stepCount() >= first + 5) {
                engine.stop();
            }
        });
        long start = System.nanoTime();
        engine.run();
        assertThat(System.nanoTime() - start).isGreaterThan(200_000_000);
    }

    @Test
    void aFramePollsInputBeforeItsSystemsAndDrawsAfterThem() {
        world.addSystem(
                Phase.FIXED,
                context ->
                        delta -> engine.renderer().setBackground(engine.input().held(Key.SPACE) ? RED : BLUE));
        assertThat(draw().rgba(0, 0)).isEqualTo(BLUE);
        engine.input().feed().press(Key.SPACE);
        assertThat(draw().rgba(0, 0)).isEqualTo(RED);
    }

    @Test
    void twoEnginesTakeTurnsOnOneThread() {
        try (Engine other = Engine.open(EngineConfig.builder()
                .size(8, 8)
                .background(RED)
                .offscreen(true)
                .build())) {
            world.spawn(Shape.rect(2, 2).withFill(GREEN));
            engine.frame(0);
            other.frame(0);
            assertThat(engine.screenshot().rgba(0, 0)).isEqualTo(GREEN);
            assertThat(other.screenshot().rgba(0, 0)).isEqualTo(RED);
        }
        draw();
        assertPixel(0, 0, GREEN);
    }

    @Test
    void otherThreadsMayAskForTheWorldAndTheInput() {
        assertThat(CompletableFuture.supplyAsync(engine::world).join()).isSameAs(world);
        assertThat(CompletableFuture.supplyAsync(engine::input).join()).isSameAs(engine.input());
    }

    @Test
    void misuseGetsAJavaException() {
        assertThatThrownBy(
                        () -> CompletableFuture.runAsync(() -> engine.frame(0)).join())
                .hasMessageContaining("belongs to the thread");
        SystemHandle closer = world.addSystem(Phase.UPDATE, context -> delta -> engine.close());
        assertThatThrownBy(this::draw).hasMessageContaining("call stop()");
        closer.remove();
        Renderer renderer = engine.renderer();
        engine.close();
        engine.close();
        assertThatThrownBy(this::draw).hasMessageContaining("closed");
        assertThatThrownBy(() -> renderer.render(1, 1)).hasMessageContaining("closed");
    }

    @Test
    void buildNamesABadValue() {
        assertThatThrownBy(() -> EngineConfig.builder().size(0, 5).build()).hasMessageContaining("size is 0 x 5");
        assertThatThrownBy(() -> EngineConfig.builder().resolution(Float.NaN).build())
                .hasMessageContaining("resolution of NaN");
        assertThatThrownBy(() -> EngineConfig.builder().layers("a", "b", "a").build())
                .hasMessageContaining("\"a\" is listed twice");
        assertThatThrownBy(() -> EngineConfig.builder()
                        .world(settings -> settings.maxDelta(-1))
                        .build())
                .hasMessageContaining("maxDelta");
        assertThatThrownBy(() -> EngineConfig.builder()
                        .layers(IntStream.range(0, 64).mapToObj(i -> "l" + i).toArray(String[]::new))
                        .build())
                .hasMessageContaining("limit is 64");
    }

    @Test
    void aPropertyWithNoValueIsTrueAndABadOneIsNamed() {
        try {
            System.setProperty("phalanx.debug", "");
            open(config -> config);
            assertThat(engine.debug().isShown()).isTrue();
            System.setProperty("phalanx.debug", "on");
            assertThatThrownBy(() -> EngineConfig.builder().build()).hasMessageContaining("-Dphalanx.debug is \"on\"");
        } finally {
            System.clearProperty("phalanx.debug");
        }
    }

    /** No display of a test has a refresh to wait for, so this reads the setting. */
    @Test
    void aOneStepLoopWaitsForTheMonitorOnlyIfItIsTold() {
        EngineConfig.Builder builder = EngineConfig.builder();
        assertThat(builder.build().window.vsync()).isTrue();
        assertThat(builder.loopType(LoopType.ONE_STEP).build().window.vsync()).isFalse();
        assertThat(builder.vsync(true).build().window.vsync()).isTrue();
    }

    /** Mesa can be told to offer less, but only through the environment of a new process. */
    @Test
    void anOldDriverIsNamed() throws IOException, InterruptedException {
        assumeTrue(engine.renderer().context().version().contains("Mesa"));
        assertThat(openInAnotherJvm(1, "DISPLAY=", "WAYLAND_DISPLAY=", "MESA_GL_VERSION_OVERRIDE=2.1"))
                .contains("GraphicsUnavailableException: OpenGL 3.3 is not available on", "there is no display", "EGL");
    }

    @Test
    void aDisplayThatIsNamedAndFailsIsAnError(@TempDir Path folder) throws IOException, InterruptedException {
        assumeTrue(OS.LINUX.isCurrentOs());
        Path socket = folder.resolve("gone");
        assertThat(openInAnotherJvm(1, "DISPLAY=nonsense", "WAYLAND_DISPLAY=" + socket))
                .contains(
                        "GraphicsUnavailableException: the display cannot be opened",
                        "WAYLAND_DISPLAY is \"" + socket,
                        "DISPLAY is \"nonsense\"");
    }

    /** Opens an engine with these variables set, and gives what was printed. */
    static String openInAnotherJvm(int status, String... variables) throws IOException, InterruptedException {
        ProcessBuilder command = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        EngineTest.class.getName())
                .redirectErrorStream(true);
        for (String variable : variables) {
            String[] parts = variable.split("=", 2);
            command.environment().put(parts[0], parts[1]);
        }
        Process game = command.start();
        String output = new String(game.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(game.waitFor()).as(output).isEqualTo(status);
        return output;
    }

    public static void main(String[] arguments) {
        try (Engine engine = Engine.open(EngineConfig.builder().build())) {
            System.out.println(engine.isOffscreen() ? "offscreen" : "in a window");
        }
    }
}
