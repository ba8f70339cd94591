package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.render.Sampling;
import dev.phalanx.render.asset.Fixtures;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.asset.Typeface;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.Bounds;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.render.view.TextAlign;
import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.Transform;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TextPixelTest extends FilePixelTest {
    private static final Anchor CORNER = new Anchor(0, 0);

    private static BitmapText blocks(String text) {
        return BitmapText.of(text).withFont("text.fnt");
    }

    private Vector2f measure(BitmapText text) {
        return engine.renderer().measure(text, new Vector2f());
    }

    @ParameterizedTest
    @EnumSource
    void glyphsFollowOffsetsAdvancesAndKerningAndALaterOneIsInFront(Sampling sampling) {
        open(config -> config.sampling(sampling));
        show(CORNER, blocks("AB \uD83D\uDE00").withSize(16));
        assertPicture((x, y) -> inBox(x, y, 8, 4, 11, 15)
                ? GREEN
                : inBox(x, y, 2, 4, 9, 15) ? RED : inBox(x, y, 22, 0, 27, 5) ? BLUE : BLACK);
        assertThat(engine.renderer().stats().quads()).isEqualTo(3);
        assertThat(engine.renderer().stats().views()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"LEFT, 26", "CENTER, 30", "RIGHT, 34"})
    void theBoxIsCentredAndShorterLinesAreAligned(TextAlign align, int left) {
        show(Transform.at(32, 32), blocks("AA\r\nB").withAlign(align));
        assertPicture((x, y) -> inBox(x, y, 27, 24, 30, 29) || inBox(x, y, 33, 24, 36, 29)
                ? RED
                : inBox(x, y, left, 34, left + 1, 39) ? GREEN : BLACK);
    }

    @Test
    void textTurnsWithItsEntityAndTakesColourAndOpacity() {
        show(
                new Transform(32, 32, (float) Math.PI / 2, 1, 1),
                CORNER,
                blocks("A").withColor(0x80FFFFFF));
        assertPicture((x, y) -> inBox(x, y, 24, 33, 29, 36) ? 0x800000FF : BLACK);
        show(CORNER, blocks("B").withOpacity(0.5f));
        assertNear(0, 2, 0x008000FF);
        show(CORNER, blocks("B").withVisible(false));
        assertPicture((x, y) -> BLACK);
    }

    @ParameterizedTest
    @CsvSource({
        "A A A, 16, 16, 20",
        "A A A, 15.9, 6, 30",
        "A A A, 26, 26, 10",
        "AAAA B, 10, 24, 20",
        "'A    B  ', 8, 6, 20",
        "' A', 0, 10, 10",
        "'', 5, 0, 10"
    })
    void linesBreakBetweenWords(String text, float wrap, float width, float height) {
        assertThat(measure(blocks(text).withWrap(wrap))).isEqualTo(new Vector2f(width, height));
        assertThat(measure(blocks(text).withSize(24).withWrap(3 * wrap)))
                .isEqualTo(new Vector2f(3 * width, 3 * height));
    }

    @Test
    void wrappingIsThePlainGreedyOne() {
        Random random = new Random(1);
        for (int round = 0; round < 30; round++) {
            List<String> words = Stream.generate(() -> random.ints(random.nextInt(1, 6), 'A', 'C')
                            .mapToObj(Character::toString)
                            .collect(Collectors.joining()))
                    .limit(6)
                    .toList();
            float wrap = random.nextInt(64);
            String broken = words.get(0);
            for (String word : words.subList(1, words.size())) {
                String line = broken.substring(broken.lastIndexOf('\n') + 1) + " " + word;
                broken += (measure(blocks(line)).x <= wrap ? " " : "\n") + word;
            }
            Pixels expected = show(CORNER, blocks(broken));
            show(CORNER, blocks(String.join(" ", words)).withWrap(wrap));
            assertPicture(expected::rgba);
        }
    }

    @Test
    void aCharacterThatTheFontLacksIsSkippedAndLoggedOnce() {
        List<String> logged = new ArrayList<>();
        Logger logger = Logger.getLogger("dev.phalanx.render.batch");
        logger.setFilter(entry -> !logged.add(entry.getMessage()));
        try {
            Pixels expected = show(CORNER, blocks("AB"));
            show(CORNER, blocks("AéBé"));
            draw();
            assertPicture(expected::rgba);
            assertThat(logged).containsExactly("the font \"text.fnt\" lacks U+00E9, which is skipped");
        } finally {
            logger.setFilter(null);
        }
    }

    @Test
    void theDefaultFontIsCrispEvenBetweenTwoPixels() {
        Pixels letter = Typeface.builtIn().glyph('R', 8).pixels();
        show(Transform.at(10, 10), new Anchor(0.25f, 0.25f), BitmapText.of("R"));
        assertPicture((x, y) -> inBox(x, y, 9, 9, 13, 15) ? letter.rgba(x - 9, y - 9) | 0xFF : BLACK);
        assertThat(measure(BitmapText.of("Score 0\n"))).isEqualTo(new Vector2f(42, 20));
    }

    @Test
    void aTextIsOneViewInFrontOfItsEntitysOthersAndIsPickedByItsBox() {
        long label = world.spawn(Transform.at(32, 32), blocks("AA"), Shape.rect(4, 4));
        long cover = world.spawn(Transform.at(35, 33), Shape.rect(2, 2).withFill(BLUE));
        world.spawn(Transform.at(500, 32), blocks("AA"));
        world.spawn(Transform.at(Float.NaN, 32), blocks("AA"));
        draw();
        assertPixel(30, 32, RED);
        assertPixel(31, 32, WHITE);
        assertPixel(35, 33, BLUE);
        assertThat(engine.renderer().drawOrder()).containsExactly(label, label, cover);
        assertThat(engine.renderer().stats())
                .hasToString("RenderStats[drawCalls=1, views=3, culled=1, invalid=1, pages=1]");
        assertThat(engine.renderer().bounds(label)).isEqualTo(new Bounds(26, 27, 38, 37));
        assertThat(engine.renderer().intersectsWithPoint(26.5f, 27.5f)).containsExactly(label);
    }

    @Test
    void aGlyphThatOverhangsOntoTheScreenIsNotCulled() {
        show(Transform.at(64.9f, 0), CORNER, blocks("\uD83D\uDE00").withSize(16));
        assertPixel(63, 0, BLUE);
    }

    @Test
    void aTextLongerThanABatchAppearsWholeAndInOrder() {
        open(config -> config.size(1600, 1000));
        show(CORNER, blocks(("AB".repeat(200) + "\n").repeat(100)));
        assertPicture((x, y) -> y % 10 < 2 || y % 10 > 7 || x % 8 < 1 || x % 8 > 5 ? BLACK : x % 8 < 4 ? RED : GREEN);
        assertThat(engine.renderer().stats().quads()).isEqualTo(40_000);
    }

    @Test
    void trueTypeGlyphsAreMadeAtTheSizeThatTheyHaveOnScreen() {
        open(config -> config.sampling(Sampling.LINEAR));
        BitmapText text = BitmapText.of("AB").withFont("boxes.ttf");
        show(CORNER, text);
        assertPicture((x, y) -> inBox(x, y, 0, 4, 7, 11) || inBox(x, y, 10, 0, 11, 11) ? WHITE : BLACK);
        world.spawn(Transform.at(8, 8), Camera.of(4));
        draw();
        assertPicture((x, y) -> inBox(x, y, 0, 16, 31, 47) || inBox(x, y, 40, 0, 47, 47) ? WHITE : BLACK);
        assertThat(measure(text.withSize(32))).isEqualTo(new Vector2f(28, 32));
    }

    @Test
    void sizesThatAreNoLongerShownGiveUpTheirRoom() throws IOException {
        for (int i = 0; i < 20; i++) {
            Files.copy(folder.resolve("boxes.ttf"), folder.resolve(i + ".ttf"));
            world.spawn(CORNER, BitmapText.of("AB").withFont(i + ".ttf").withSize(16));
        }
        long camera = world.spawn(Transform.at(8, 8));
        for (int size = 1; size <= 128; size++) {
            world.set(camera, Camera.of(size / 16f));
            engine.frame(0);
        }
        assertThat(engine.renderer().stats().pages()).isEqualTo(1);
        world.set(camera, Camera.of(4));
        draw();
        assertPicture((x, y) -> inBox(x, y, 0, 16, 31, 47) || inBox(x, y, 40, 0, 47, 47) ? WHITE : BLACK);
    }

    @Test
    void trueTypeFontsSurviveGarbageCollectionAndRefuseUseAfterClose() throws IOException {
        List<Typeface> faces = new ArrayList<>();
        for (int i = 0; i < 20; i++) {
            Files.copy(folder.resolve("boxes.ttf"), folder.resolve(i + ".ttf"));
            faces.add(engine.assets().loadFont(i + ".ttf"));
            measure(BitmapText.of("A").withFont(i + ".ttf"));
        }
        System.gc();
        for (int i = 0; i < 20; i++) {
            world.spawn(Transform.at(2 * i, 0), CORNER, BitmapText.of("B").withFont(i + ".ttf"));
        }
        draw();
        assertPicture((x, y) -> x < 40 && y < 12 ? WHITE : BLACK);
        engine.close();
        engine.close();
        assertThatThrownBy(() -> faces.get(0).glyph('A', 16)).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(engine::assets).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void theDefaultFontStandsInWhiteWhileAFontLoadsAndMagentaIfItIsBad() {
        Pixels standIn = show(CORNER, BitmapText.of("AB"));
        long label = world.spawn(CORNER, blocks("AB"));
        draw();
        assertPicture(standIn::rgba);
        engine.assets().await();
        draw();
        assertPixel(2, 2, RED);

        Fixtures.write(folder.resolve("text.fnt"), "info size=8");
        engine.assets().unload("text.fnt");
        engine.assets().await();
        draw();
        draw();
        assertPicture((x, y) -> standIn.rgba(x, y) & MAGENTA);
        assertThat(errors).singleElement().asString().contains("text.fnt", "\"common\"");
        assertThat(engine.renderer().bounds(label)).isEqualTo(new Bounds(0, 0, 12, 10));
    }

    @Test
    void spritesShapesAndTextsInThreeLayersTakeOneDrawCall() {
        open(config -> config.size(100, 100).layers("a", "b", "c"));
        for (int image = 0; image < 300; image++) {
            engine.assets().add("image" + image, Pixels.paint(32, 32, (x, y) -> BLUE));
        }
        for (int i = 0; i < 10_000; i++) {
            Transform at = Transform.at(i % 100, i / 100);
            String layer = List.of("a", "b", "c").get(i % 3);
            world.spawn(at, Sprite.of("image" + i % 300).withLayer(layer));
            if (i % 20 == 0) {
                world.spawn(at, Shape.circle(3).withLayer(layer));
            }
            if (i % 100 == 50) {
                String font =
                        List.of("text.fnt", "boxes.ttf", "phalanx:default").get(i / 300 % 3);
                world.spawn(at, BitmapText.of("A B").withFont(font).withLayer(layer));
            }
        }
        world.spawn(CORNER, blocks("A").withLayer("c").withSortOffset(0, 200));
        draw();
        assertPixel(2, 2, RED);
        assertThat(engine.renderer().stats().drawCalls()).isEqualTo(1);
        assertThat(engine.renderer().stats().views()).isBetween(10_590, 10_601);
    }
}
