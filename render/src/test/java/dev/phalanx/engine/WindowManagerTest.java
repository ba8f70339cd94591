package dev.phalanx.engine;

import static dev.phalanx.engine.XDesktop.await;
import static dev.phalanx.engine.XDesktop.run;
import static dev.phalanx.engine.XDesktop.runUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.Phase;
import dev.phalanx.input.glfw.CursorMode;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.Shape;
import dev.phalanx.spatial.Transform;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.glfw.GLFW;

/** Real windows under Openbox, which this starts. It runs only when told that the X display is its own. */
@EnabledIfSystemProperty(named = "phalanx.ownDisplay", matches = "true")
class WindowManagerTest {
    private static final int TASK_BAR = 100;
    private static Process openbox;

    private Engine engine;
    private long id;

    /** A window's inside, on the desktop. */
    private record Place(int x, int y, int width, int height) {}

    @BeforeAll
    static void startOpenbox(@TempDir Path folder) throws IOException, InterruptedException {
        Path settings = Files.writeString(folder.resolve("rc.xml"), """
                <openbox_config xmlns="http://openbox.org/3.4/rc">
                  <margins><bottom>%d</bottom></margins>
                  <theme><animateIconify>no</animateIconify></theme>
                </openbox_config>
                """.formatted(TASK_BAR));
        Path ready = folder.resolve("ready");
        openbox = new ProcessBuilder(
                        "openbox", "--sm-disable", "--config-file", settings.toString(), "--startup", "touch " + ready)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        await(() -> Files.exists(ready));
        // GLFW looks for a window manager, and reads the desktop's scale, only as it starts.
        GLFW.glfwTerminate();
    }

    @AfterAll
    static void stopOpenbox() throws InterruptedException {
        openbox.destroy();
        openbox.waitFor();
    }

    @AfterEach
    void close() {
        engine.close();
        GLFW.glfwTerminate();
        run("xprop -root -remove RESOURCE_MANAGER");
    }

    @Test
    void fullScreenComesAndGoesOnEachMonitor() throws InterruptedException {
        open(config -> config.background(0x0000FFFF).wholeScale(true));
        run("xdotool windowmove --sync " + id + " 130 170");
        Place before = place();
        Display display = engine.display();
        for (Monitor monitor : display.monitors()) {
            Matcher mode = find(run("xrandr"), monitor.name() + " connected \\D*(\\d+)x(\\d+)\\+(\\d+)\\+(\\d+)");
            Place whole = new Place(number(mode, 3), number(mode, 4), number(mode, 1), number(mode, 2));
            display.setFullscreenOn(monitor);
            runUntil(engine, () -> place().equals(whole) && drawnWidth() == monitor.width());

            assertThat(run("xprop -id " + id + " _NET_WM_STATE")).contains("FULLSCREEN");
            assertThat(List.of(display.isFullscreen(), display.monitor())).containsExactly(true, monitor);
            int scale = Math.min(monitor.width() / 300, monitor.height() / 200);
            int left = (monitor.width() - 300 * scale) / 2;
            int top = (monitor.height() - 200 * scale) / 2;
            Pixels picture = engine.screenshot();
            assertThat(List.of(picture.rgba(left - 1, top), picture.rgba(left, top)))
                    .containsExactly(0x000000FF, 0x0000FFFF);
            run("xdotool mousemove --window " + id + " " + (left + 7 * scale) + " " + (top + 9 * scale));
            runUntil(engine, () -> engine.input().pointer().virtualX() == 7);
            assertThat(engine.input().pointer().virtualY()).isEqualTo(9);
        }

        display.setFullscreen(false);
        runUntil(engine, () -> place().equals(before) && drawnWidth() == 300);
        assertThat(display.isFullscreen()).isFalse();
        assertThat(run("xprop -id " + id + " WM_NORMAL_HINTS")).contains("maximum size: 300 by 200");
    }

    @Test
    void aGameThatStartsInFullScreenComesBackAtTheSizeLastGiven() throws InterruptedException {
        open(config -> config.fullscreen(true));
        Monitor main = engine.display().monitors().get(0);
        runUntil(engine, () -> drawnWidth() == main.width());
        engine.display().setFullscreen(false);
        runUntil(engine, () -> hasSize(300, 200));

        engine.display().setFullscreenOn(new Monitor(5, "unplugged", 640, 480, 60));
        runUntil(engine, () -> hasSize(main.width(), main.height()));
        engine.resize(400, 100);
        engine.frame(0);
        assertThat(engine.display().monitor()).isEqualTo(main);
        assertThat(drawnWidth()).isEqualTo(main.width());
        engine.display().setFullscreen(false);
        runUntil(engine, () -> hasSize(400, 100));
    }

    @Test
    void aSizeMeansTheSameAtTheStartAndLater() throws InterruptedException {
        XDesktop.runWith("Xft.dpi: 144\n", "xrdb -nocpp -merge");
        open(config -> config);
        assertThat(hasSize(450, 300)).isTrue();
        engine.resize(100, 100);
        runUntil(engine, () -> hasSize(150, 150));
        engine.resize(300, 200);
        runUntil(engine, () -> hasSize(450, 300));
    }

    @Test
    void aWindowThatIsTooLargeShrinksInProportionToTheWorkArea() throws InterruptedException {
        XDesktop.runWith("Xft.dpi: 144\n", "xrdb -nocpp -merge");
        open(config -> config.size(900, 900));
        Monitor monitor = engine.display().monitor();
        Matcher frame = find(run("xprop -id " + id + " _NET_FRAME_EXTENTS"), "= \\d+, \\d+, (\\d+), (\\d+)");
        int titleBar = number(frame, 1);
        int side = monitor.height() - TASK_BAR - titleBar - number(frame, 2);
        assertThat(titleBar).isPositive();
        assertThat(place()).isEqualTo(new Place((monitor.width() - side) / 2, titleBar, side, side));

        engine.resize(100, 100);
        runUntil(engine, () -> hasSize(150, 150));
        run("xdotool windowmove --sync " + id + " 200 600");
        engine.resize(900, 900);
        runUntil(engine, () -> hasSize(side, side) && place().y() == titleBar);
    }

    @Test
    void aMinimisedGameIsToldAndUpdatedAndSleepsAndIsNotDrawn() throws InterruptedException {
        open(config -> config.vsync(false));
        List<WindowMinimisedChanged> heard = listenFor(WindowMinimisedChanged.class);
        run("xdotool windowminimize --sync " + id);
        runUntil(engine, engine::isMinimised);
        engine.world().spawn(Transform.at(9, 9), Shape.circle(5));
        long steps = engine.world().time().stepCount();

        assertFramesTakeAtLeast(20, 250);
        assertThat(engine.world().time().stepCount()).isEqualTo(steps + 20);
        assertThat(engine.renderer().stats().views()).isZero();

        run("wmctrl -i -a " + id);
        runUntil(engine, () -> !engine.isMinimised());
        assertThat(engine.renderer().stats().views()).isOne();
        assertThat(heard).containsExactly(new WindowMinimisedChanged(true), new WindowMinimisedChanged(false));
    }

    @Test
    void theCapHoldsBackALoopOfTheGamesOwn() throws InterruptedException {
        open(config -> config.vsync(false));
        engine.display().setFrameRateCap(20);
        assertFramesTakeAtLeast(6, 200);
    }

    @Test
    void theFocusIsFollowed() throws InterruptedException {
        open(config -> config);
        List<WindowFocusChanged> heard = listenFor(WindowFocusChanged.class);
        try (Engine other = Engine.open(EngineConfig.builder().size(50, 50).build())) {
            run("wmctrl -i -a " + XDesktop.idOf(other));
            runUntil(engine, () -> !engine.isFocused());
            run("wmctrl -i -a " + id);
            runUntil(engine, engine::isFocused);
        }
        assertThat(heard).containsExactly(new WindowFocusChanged(false), new WindowFocusChanged(true));
    }

    @Test
    void theIconReachesTheDesktopInEachSize() throws InterruptedException {
        open(config -> config);
        engine.setIcon(
                Pixels.paint(2, 1, (x, y) -> x == 0 ? 0x102030FF : 0x40506080), Pixels.paint(1, 1, (x, y) -> 0xFF00FF));
        String command = "xprop -id " + id + " -f _NET_WM_ICON 32x =$0+ _NET_WM_ICON";
        assertThat(run(command)).contains("=0x2, 0x1, 0xff102030, 0x80405060, 0x1, 0x1, 0xff00ff00");

        engine.setIcon(Pixels.paint(2000, 1000, (x, y) -> 0));
        engine.setIcon();
        engine.frame(0);
        assertThat(run(command)).doesNotContain("0xff102030", "0x7d0");
    }

    @Test
    void theCursorHasItsImageAndKeepsItWhileHidden() throws InterruptedException {
        open(config -> config);
        run("xdotool mousemove --window " + id + " 50 50");
        XDesktop.Cursor own = new XDesktop.Cursor(2, 2, 1, 0, List.of(0xFF000030, 0xFF010030, 0xFF000130, 0xFF010130));
        engine.setCursorImage(CursorImage.of(Pixels.paint(2, 2, (x, y) -> x << 24 | y << 16 | 0x30FF), 1, 0));
        runUntil(engine, () -> XDesktop.cursor().equals(own));

        engine.setCursorMode(CursorMode.HIDDEN);
        runUntil(engine, () -> XDesktop.cursor().pixels().stream().allMatch(pixel -> pixel == 0));
        engine.setCursorMode(CursorMode.NORMAL);
        runUntil(engine, () -> XDesktop.cursor().equals(own));

        List<XDesktop.Cursor> seen = new ArrayList<>(List.of(own));
        for (CursorImage shape : List.of(
                CursorImage.TEXT,
                CursorImage.HAND,
                CursorImage.CROSSHAIR,
                CursorImage.RESIZE_X,
                CursorImage.RESIZE_Y,
                CursorImage.MOVE,
                CursorImage.ARROW)) {
            engine.setCursorImage(shape);
            seen.add(XDesktop.cursor());
        }
        assertThat(seen).doesNotHaveDuplicates();
    }

    @Test
    void otherProgramsPasteWhatTheGameCopies() throws InterruptedException {
        open(config -> config);
        assertThat(engine.clipboard().text()).isEmpty();
        for (String text : List.of("Größe 日本語 \uD83D\uDE00", "語".repeat(4_000_000))) {
            engine.clipboard().setText(text);
            CompletableFuture<String> pasted =
                    CompletableFuture.supplyAsync(() -> run("xclip -selection clipboard -out"));
            runUntil(engine, pasted::isDone);
            assertThat(pasted.join().equals(text)).isTrue();
        }
        engine.clipboard().setText("half \uD83D");
        assertThat(engine.clipboard().text()).isEqualTo("half ?");
    }

    @Test
    void theGamePastesWhatOtherProgramsCopyEvenIfItIsMalformed() throws IOException, InterruptedException {
        open(config -> config);
        Process owner = new ProcessBuilder("xclip", "-selection", "clipboard", "-quiet")
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            try (OutputStream in = owner.getOutputStream()) {
                in.write("Größe\r\n".getBytes(StandardCharsets.UTF_8));
                in.write(0xF0);
            }
            runUntil(engine, () -> !engine.clipboard().text().isEmpty());
            assertThat(engine.clipboard().text()).isEqualTo("Größe\n\uFFFD");
        } finally {
            owner.destroy();
            owner.waitFor();
        }
    }

    @Test
    void aSteadyFrameInAWindowMakesNoGarbage() throws InterruptedException {
        open(config -> config.vsync(false).frameRateCap(2000));
        assertThat(Garbage.of(() -> {
                    for (int frame = 0; frame < 50; frame++) {
                        engine.setCursorImage(CursorImage.HAND);
                        engine.frame(1 / 60f);
                    }
                }))
                .isZero();
    }

    private void open(UnaryOperator<EngineConfig.Builder> settings) throws InterruptedException {
        engine = Engine.open(
                settings.apply(EngineConfig.builder().size(300, 200)).build());
        id = XDesktop.idOf(engine);
        runUntil(engine, engine::isFocused);
    }

    private <T> List<T> listenFor(Class<T> type) {
        List<T> heard = new ArrayList<>();
        engine.world().addSystem(Phase.UPDATE, context -> {
            Inbox<T> inbox = context.inbox(type);
            return delta -> inbox.forEach(heard::add);
        });
        return heard;
    }

    /** Only a lower bound, which a slow machine cannot break. */
    private void assertFramesTakeAtLeast(int frames, long millis) {
        long start = System.nanoTime();
        for (int frame = 0; frame < frames; frame++) {
            engine.frame(1 / 60f);
        }
        assertThat(System.nanoTime() - start).isGreaterThan(millis * 1_000_000);
    }

    private int drawnWidth() {
        return engine.renderer().context().pixelWidth();
    }

    private boolean hasSize(int width, int height) {
        Place place = place();
        return place.width() == width && place.height() == height && drawnWidth() == width;
    }

    private Place place() {
        Matcher found =
                find(run("xwininfo -id " + id), "(?s)X: +(-?\\d+).*?Y: +(-?\\d+).*?Width: (\\d+).*?Height: (\\d+)");
        return new Place(number(found, 1), number(found, 2), number(found, 3), number(found, 4));
    }

    private static Matcher find(String text, String pattern) {
        Matcher matcher = Pattern.compile(pattern).matcher(text);
        assertThat(matcher.find()).as("%s in %s", pattern, text).isTrue();
        return matcher;
    }

    private static int number(Matcher found, int group) {
        return Integer.parseInt(found.group(group));
    }
}
