package dev.phalanx.bench.frame;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.render.asset.Pixels;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrawingTest {
    @ParameterizedTest
    @CsvSource({"PHALANX, false", "PHALANX, true", "BARE, false"})
    void everyContestantDrawsTheHalfThatIsOnScreenInThePeersOrder(Contestant contestant, boolean turned) {
        List<Stage.Actor> actors = turned ? Stage.turned(Stage.actors(8000)) : Stage.actors(8000);
        Drawing ours = Drawing.of(contestant, actors);
        Drawing peer = Drawing.of(Contestant.ARTEMIS_GDX, actors);
        Set<Integer> everDrawn = new HashSet<>();
        for (int frame = 0; frame < 120; frame++) {
            int[] before = peer.drawOrder();
            ours.frame();
            peer.frame();
            assertThat(ours.drawOrder())
                    .hasSizeBetween(3800, 4200)
                    .isEqualTo(peer.drawOrder())
                    .isNotEqualTo(before);
            Arrays.stream(ours.drawOrder()).forEach(everDrawn::add);
        }
        assertThat(everDrawn).as("some have crossed the edge").hasSizeGreaterThan(ours.drawOrder().length + 50);
    }

    @Test
    void onRealGlBothDrawTheSamePictureAndOursInFewCalls() {
        Pixels[] pictures = new Pixels[2];
        for (int i = 0; i < 2; i++) {
            try (GlDrawing drawing = new GlDrawing(i == 0 ? Contestant.PHALANX : Contestant.ARTEMIS_GDX, 100_000)) {
                drawing.frame();
                drawing.frame();
                pictures[i] = drawing.engine.screenshot();
                assertThat(drawing.engine.renderer().stats().drawCalls()).isLessThanOrEqualTo(4);
            }
        }
        int pixels = Stage.WIDTH * Stage.HEIGHT;
        assertThat(IntStream.range(0, pixels)
                        .filter(i -> colorAt(pictures[0], i) != 0xFF)
                        .count())
                .isGreaterThan(pixels / 2);
        // An edge that all but meets a pixel's centre may round either way.
        assertThat(IntStream.range(0, pixels)
                        .filter(i -> colorAt(pictures[0], i) != colorAt(pictures[1], i))
                        .count())
                .isLessThan(pixels / 1000);
    }

    @Test
    void aMillionViewsAreSpreadSoThatAHundredthIsOnScreen() {
        assertThat(FrameCullBenchmark.spread(1_000_000).stream()
                        .filter(actor -> actor.motion().x() <= Stage.WIDTH
                                && actor.motion().y() <= Stage.HEIGHT)
                        .count())
                .isBetween(9_500L, 10_500L);
        assertThat(FrameCullBenchmark.spread(100_000)).isEqualTo(Stage.actors(100_000, Stage.WIDTH));
    }

    private static int colorAt(Pixels picture, int index) {
        return picture.rgba(index % Stage.WIDTH, index / Stage.WIDTH);
    }
}
