package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.input.Key;
import dev.phalanx.spatial.Transform;
import dev.phalanx.widget.Root;
import dev.phalanx.widget.WidgetException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LiveTest {
    private static final int BLACK = 0x000000FF;
    private static final int GREEN = 0x00FF00FF;

    private final Engine engine =
            Engine.open(EngineConfig.builder().size(64, 64).offscreen(true).build());
    private float share = 0.25f;
    private int asked;

    @AfterEach
    void close() {
        engine.close();
    }

    private Bar bar() {
        asked++;
        return Bar.of(share).withColor(GREEN).at(32, 10);
    }

    private int nextPixel(int x, int y) {
        engine.frame(1 / 60f);
        return engine.screenshot().rgba(x, y);
    }

    @Test
    void aChangeShowsInTheNextFrameEvenInAPause() {
        Live.of(this::bar).mount(engine.widgets());
        assertThat(nextPixel(40, 10)).isEqualTo(Theme.DEFAULT.face());
        engine.world().time().setSpeed(0);
        share = 0.75f;
        assertThat(nextPixel(40, 10)).isEqualTo(GREEN);
        assertThat(asked).isEqualTo(2);
    }

    @Test
    void itMovesWithAParentAndIsNotAskedAfterItsEnd() {
        Root<?> root = Live.of(this::bar).mount(engine.widgets());
        engine.world().setParent(root.entity(), engine.world().spawn(Transform.at(0, 30)));
        assertThat(nextPixel(4, 40)).isEqualTo(GREEN);
        engine.scene().clear();
        assertThat(nextPixel(4, 40)).isEqualTo(BLACK);
        assertThat(asked).isOne();
    }

    @Test
    void buttonsKeepTheFocusWhileTheirTextsChange() {
        List<String> chosen = new ArrayList<>();
        Live.of(() -> Box.column(
                        Button.of("a" + asked++, () -> chosen.add("a")), Button.of("b", () -> chosen.add("b"))))
                .mount(engine.widgets());
        for (Key key : List.of(Key.X, Key.DOWN, Key.X, Key.ENTER)) {
            engine.input().feed().tap(key);
            engine.frame(1 / 60f);
        }
        assertThat(chosen).containsExactly("b");
    }

    @Test
    @SuppressWarnings("NullAway")
    void nullIsRefused() {
        assertThatThrownBy(() -> Live.of(null)).hasMessage("the supplier is null");
        Live.of(() -> null).mount(engine.widgets());
        assertThatThrownBy(() -> engine.frame(1 / 60f))
                .hasStackTraceContaining(WidgetException.class.getName())
                .hasRootCauseMessage("the supplier gave no element");
    }
}
