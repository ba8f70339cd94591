package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.Phase;
import dev.phalanx.input.Pointer;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the window's features do with no window, as in a game's own tests. */
class OffscreenWindowTest extends PixelTest {
    private static final Pixels DOT = Pixels.paint(4, 4, (x, y) -> RED);

    @ParameterizedTest
    @CsvSource({"64, 64, 1", "127, 127, 1", "128, 128, 2", "231, 160, 2", "200, 301, 3"})
    void wholeScaleGivesEachTexelOneSizeAndThePointerFollows(int width, int height, int scale) {
        open(config -> config.resizeToScreen(true).wholeScale(true));
        Pixels board = Pixels.paint(64, 64, (x, y) -> 4 * x << 24 | 4 * y << 16 | 0xFFFF);
        engine.assets().add("board", board);
        long entity = world.spawn(Transform.at(0, 0), new Anchor(0, 0), Sprite.of("board"));
        engine.resize(width, height);
        int left = (width - 64 * scale) / 2;
        int top = (height - 64 * scale) / 2;
        draw();
        assertPicture((x, y) -> inBox(x, y, left, top, left + 64 * scale - 1, top + 64 * scale - 1)
                ? board.rgba((x - left) / scale, (y - top) / scale)
                : BLACK);

        engine.input().feed().moveTo(left + 10 * scale, top + 63 * scale);
        draw();
        Pointer pointer = engine.input().pointer();
        assertThat(List.of(pointer.virtualX(), pointer.virtualY())).containsExactly(10f, 63f);
        assertThat(pointer.target()).isEqualTo(entity);
        engine.input().feed().moveTo(left - 1, top);
        draw();
        assertThat(engine.input().pointer().target()).isNotEqualTo(entity);
    }

    @Test
    void wholeScaleShowsAllOfThePictureInASmallerWindow() {
        open(config -> config.wholeScale(true).background(BLUE));
        engine.resize(48, 32);
        draw();
        assertPicture((x, y) -> x >= 8 && x < 40 ? BLUE : BLACK);
    }

    @Test
    void settingsStartFromTheConfigurationAndAreRemembered() {
        open(config -> config.fullscreen(true).vsync(false).frameRateCap(30));
        Display display = engine.display();
        assertThat(List.of(display.isFullscreen(), display.isVsync(), display.frameRateCap()))
                .containsExactly(true, false, 30);

        display.setFullscreen(false);
        display.setVsync(true);
        display.setFrameRateCap(0);
        assertThat(List.of(display.isFullscreen(), display.isVsync(), display.frameRateCap()))
                .containsExactly(false, true, 0);

        display.setFullscreenOn(new Monitor(3, "long gone", 640, 480, 60));
        assertThat(display.isFullscreen()).isTrue();
        assertThat(display.monitors()).containsExactly(new Monitor(0, "Offscreen", 64, 64, 0));
        assertThat(draw().width()).isEqualTo(64);
    }

    /** Only a lower bound, which a slow machine cannot break. */
    @Test
    void runKeepsToACapThatIsSetOnTheWay() {
        draw();
        int[] frames = {0};
        world.addSystem(Phase.UPDATE, context -> delta -> {
            engine.display().setFrameRateCap(20);
            if (++frames[0] == 8) {
                engine.stop();
            }
        });
        long start = System.nanoTime();
        engine.run();
        assertThat(System.nanoTime() - start).isGreaterThan(350_000_000);
    }

    @Test
    void eachEngineHasAClipboardOfItsOwn() {
        assertThat(engine.clipboard().text()).isEmpty();
        engine.clipboard().setText("one\r\ntwo\rthree\n");
        assertThat(engine.clipboard().text()).isEqualTo("one\ntwo\nthree\n");
        open(config -> config);
        assertThat(engine.clipboard().text()).isEmpty();
    }

    @Test
    void aTestCanTakeTheFocusAndMinimiseAndNoFixedSystemHearsOfIt() {
        List<Object> heard = new ArrayList<>();
        for (Phase phase : List.of(Phase.FIXED, Phase.UPDATE)) {
            world.addSystem(phase, context -> {
                Inbox<WindowFocusChanged> focus = context.inbox(WindowFocusChanged.class);
                Inbox<WindowMinimisedChanged> minimising = context.inbox(WindowMinimisedChanged.class);
                return delta -> {
                    focus.forEach(heard::add);
                    minimising.forEach(heard::add);
                };
            });
        }
        draw();
        assertThat(heard).isEmpty();

        engine.input().feed().focus(false);
        engine.resize(0, 0);
        engine.frame(1 / 60f);
        assertThat(heard).containsExactly(new WindowFocusChanged(false), new WindowMinimisedChanged(true));
        assertThat(List.of(engine.isFocused(), engine.isMinimised())).containsExactly(false, true);

        engine.frame(1 / 60f);
        engine.input().feed().focus(true);
        engine.resize(64, 64);
        draw();
        assertThat(heard.subList(2, heard.size()))
                .containsExactly(new WindowFocusChanged(true), new WindowMinimisedChanged(false));
    }

    @Test
    void theCursorsImageIsAValueThatIsRemembered() {
        assertThat(engine.cursorImage()).isEqualTo(CursorImage.ARROW);
        engine.setCursorImage(CursorImage.of(DOT, 1, 2));
        assertThat(engine.cursorImage())
                .isEqualTo(CursorImage.of(DOT, 1, 2))
                .hasSameHashCodeAs(CursorImage.of(DOT, 1, 2))
                .isNotIn(CursorImage.of(DOT, 2, 2), CursorImage.ARROW);
    }

    @Test
    void badValuesAreNamedAndChangeNothing() {
        engine.clipboard().setText("kept");
        assertThatThrownBy(() -> engine.clipboard().setText("a\0b")).hasMessageContaining("U+0000 at index 1");
        assertThatThrownBy(() -> engine.clipboard().setText("a".repeat(4_000_001)))
                .hasMessageContaining("4000001 characters");
        assertThatThrownBy(() -> engine.display().setFrameRateCap(-1)).hasMessageContaining("cap is -1");
        assertThatThrownBy(() -> EngineConfig.builder().frameRateCap(-1).build())
                .hasMessageContaining("cap is -1");
        assertThatThrownBy(() -> CursorImage.of(DOT, 4, 0)).hasMessageContaining("(4, 0) is outside");
        assertThatThrownBy(() -> CursorImage.of(Pixels.paint(1, 257, (x, y) -> RED), 0, 0))
                .hasMessageContaining("1 x 257");
        assertThatThrownBy(() -> engine.setIcon(DOT, Pixels.paint(2000, 1000, (x, y) -> RED)))
                .hasMessageContaining("2000016 pixels");
        assertThatThrownBy(() -> engine.setIcon(DOT, null)).hasMessageContaining("icon is null");

        assertThat(engine.clipboard().text()).isEqualTo("kept");
        assertThat(engine.display().frameRateCap()).isZero();
    }

    @Test
    void aKeptDisplayOrClipboardRefusesOtherThreadsAndAClosedEngine() {
        Display display = engine.display();
        Clipboard clipboard = engine.clipboard();
        Monitor monitor = display.monitor();
        List<Runnable> calls = List.of(
                display::monitors,
                display::monitor,
                display::isFullscreen,
                () -> display.setFullscreen(false),
                () -> display.setFullscreenOn(monitor),
                () -> display.setVsync(true),
                clipboard::text,
                () -> clipboard.setText(""));
        for (Runnable call : calls) {
            assertThatThrownBy(CompletableFuture.runAsync(call, task -> new Thread(task).start())::join)
                    .hasMessageContaining("belongs to the thread");
        }
        engine.close();
        calls.forEach(call -> assertThatThrownBy(call::run).hasMessageContaining("closed"));
    }
}
