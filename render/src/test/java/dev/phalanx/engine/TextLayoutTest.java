package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Template;
import dev.phalanx.render.Sampling;
import dev.phalanx.render.asset.Fixtures;
import dev.phalanx.render.asset.Font;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.batch.FrameBuilder;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.Layout;
import dev.phalanx.render.view.RenderTypes;
import dev.phalanx.render.view.SortOrder;
import dev.phalanx.render.view.TextAlign;
import dev.phalanx.render.view.ViewFiles;
import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Spaces, breaks, direction, fallbacks, outlines and shadows, in fonts of plain blocks. */
class TextLayoutTest extends FilePixelTest {
    private static final Anchor CORNER = new Anchor(0, 0);

    /** Each is a block of 10 x 10 whose red tells which it is. The font has no space. */
    private static final String LETTERS = "abc12(),.-\u2019\u05D0\u05D1\u05D2\u3042\u3002\u300C\u6F22";

    @BeforeEach
    void writeFont() {
        StringBuilder font = new StringBuilder(
                "info size=20\ncommon lineHeight=10 base=8 pages=1\npage id=0 file=\"letters.png\"\n");
        for (int i = 0; i < LETTERS.length(); i++) {
            font.append("char id=%d x=%d y=0 width=10 height=10 xoffset=0 yoffset=0 xadvance=10 page=0\n"
                    .formatted((int) LETTERS.charAt(i), 10 * i));
        }
        Fixtures.write(folder.resolve("letters.fnt"), font.toString());
        Pixels.paint(10 * LETTERS.length(), 10, (x, y) -> (x / 10 + 1) << 24 | 0x40FF)
                .savePng(folder.resolve("letters.png"));
        open(config -> config.size(160, 64));
    }

    private static BitmapText letters(String text) {
        return BitmapText.of(text).withFont("letters.fnt").withAlign(TextAlign.LEFT);
    }

    private Vector2f measure(BitmapText text) {
        return engine.renderer().measure(text, new Vector2f());
    }

    /** The letters from left to right, with a slash between lines and an underscore for each gap. */
    private String read(BitmapText text) {
        Pixels picture = show(CORNER, text);
        List<String> lines = new ArrayList<>();
        for (int y = 5; y < measure(text).y; y += 10) {
            StringBuilder line = new StringBuilder();
            for (int x = 2; x < picture.width(); ) {
                int red = picture.rgba(x, y) >>> 24;
                line.append(red == 0 ? '_' : LETTERS.charAt(red - 1));
                x += red == 0 ? 5 : 10;
            }
            lines.add(line.toString().replaceAll("_+$", ""));
        }
        return String.join("/", lines);
    }

    @Test
    void thirtyKanaWrapIntoThreeLines() {
        assertThat(measure(letters("\u3042".repeat(30)).withWrap(100))).isEqualTo(new Vector2f(100, 30));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "ab-ca|30|ab-/ca",
                "a -1|20|a/-1",
                "ab.ca|30|ab.ca",
                "ab\u2019ca|30|ab\u2019ca",
                "ab\u00A0ca|30|ab_ca",
                "ab\u200Bca|30|ab/ca",
                "ab\u2028ca|90|ab/ca",
                "\u3042\u3042\u3042\u3002\u3042|30|\u3042\u3042/\u3042\u3002\u3042",
                "\u6F22\u6F22\u300C\u6F22|30|\u6F22\u6F22/\u300C\u6F22",
                "\u6F22\u6F22abc|40|\u6F22\u6F22/abc"
            })
    void linesBreakWhereTheScriptAllows(String text, float wrap, String expected) {
        assertThat(read(letters(text).withWrap(wrap))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\u05D0\u05D1\u05D2|160|\u05D2\u05D1\u05D0",
                "ab \u05D0\u05D1 \u05D2 c|160|ab_\u05D2_\u05D1\u05D0_c",
                "\u05D0\u05D1 12 abc.|160|.abc_12_\u05D1\u05D0",
                "\u05D0(\u05D1\u05D2)|160|(\u05D2\u05D1)\u05D0",
                "\u05D0\u05D0 \u05D1\u05D1 \u05D2\u05D2 ab|50|\u05D1\u05D1_\u05D0\u05D0/ab_\u05D2\u05D2"
            })
    void eachLineIsPutInTheOrderThatIsSeen(String text, float wrap, String expected) {
        assertThat(read(letters(text).withWrap(wrap))).isEqualTo(expected);
    }

    @Test
    void wordsStayApartWhateverTheSpace() {
        for (String space : List.of(" ", "\u00A0", "\u202F", "\u2009")) {
            assertThat(measure(letters("a" + space + "b")).x).isEqualTo(25);
            assertThat(measure(BitmapText.of("a" + space + "b")).x).isEqualTo(18);
            assertThat(measure(BitmapText.of("B" + space + "B").withFont("boxes.ttf")).x)
                    .isGreaterThan(9);
        }
        assertThat(measure(letters("a\u3000b")).x).isEqualTo(40);
        assertThat(read(letters("a\tb\nab\tc"))).isEqualTo("a__b/ab____c");
        assertThat(measure(BitmapText.of("B\tB").withFont("boxes.ttf")).x).isEqualTo(20);
    }

    @Test
    void noLineIsWiderThanItsWrapAndNoLetterIsLost() {
        Random random = new Random(5);
        List<String> words = List.of("a ", "bc\t", "\u05D0\u05D1 ", "12 ", "\u3042", "\u6F22\u3002", "a- ");
        for (int round = 0; round < 100; round++) {
            String text = random.ints(random.nextInt(1, 7), 0, words.size())
                    .mapToObj(words::get)
                    .collect(Collectors.joining());
            BitmapText view = letters(text).withWrap(random.nextInt(40, 100));
            assertThat(measure(view).x).as(text).isLessThanOrEqualTo(view.wrap());
            assertThat(measure(view.withWrap(measure(view).x))).as(text).isEqualTo(measure(view));
            assertThat(read(view).replaceAll("[_/]", "").toCharArray())
                    .containsExactlyInAnyOrder(text.replaceAll("\\s", "").toCharArray());
        }
    }

    /** Names and chat come from players, with controls, lone surrogates and marks on nothing. */
    @Test
    void anyStringHasASizeThatWrappingOnlyNarrows() {
        Random random = new Random(6);
        int[] blocks = {
            0, 0x20, 0x41, 0x80, 0x300, 0x5D0, 0x630, 0xE10, 0x2000, 0x2020, 0x2060, 0x3040, 0xD830, 0xDC00, 0xFE00
        };
        Font font = Font.of("letters.fnt").withFallbacks("boxes.ttf");
        Logger logger = Logger.getLogger("dev.phalanx.render.batch");
        logger.setFilter(entry -> false);
        try {
            for (int round = 0; round < 3000; round++) {
                String text = random.ints(random.nextInt(30), 0, blocks.length)
                        .mapToObj(block -> Character.toString(blocks[block] + random.nextInt(16)))
                        .collect(Collectors.joining());
                BitmapText view = BitmapText.of(text).withFont(font);
                Vector2f wrapped = measure(view.withWrap(random.nextInt(40)));
                assertThat(wrapped.x).isBetween(0f, measure(view).x);
                assertThat(wrapped.y).isGreaterThanOrEqualTo(measure(view).y);
            }
        } finally {
            logger.setFilter(null);
        }
    }

    @Test
    void aFallbackHasTheSizeAndBaselineOfTheFirstFontAndIsSaved() {
        Font font = Font.of("boxes.ttf").withFallbacks("gone.ttf", "letters.fnt");
        BitmapText text = BitmapText.of("BaB").withFont(font).withSize(40);
        assertThat(ViewFiles.of(Template.of(text))).containsExactly("boxes.ttf", "gone.ttf", "letters.fnt");
        world.spawn(CORNER, text);
        RenderTypes.SAVED.save(world, folder.resolve("save"));
        RenderTypes.SAVED.load(world, folder.resolve("save"));
        draw();
        // The baseline is at 30, and the fallback is doubled.
        assertPicture((x, y) -> inBox(x, y, 0, 0, 4, 29) || inBox(x, y, 30, 0, 34, 29)
                ? WHITE
                : inBox(x, y, 10, 14, 29, 33) ? 0x010040FF : BLACK);
        assertThat(measure(text)).isEqualTo(new Vector2f(40, 40));
        assertThat(engine.renderer().stats().drawCalls()).isEqualTo(1);
        assertThat(errors).singleElement().asString().contains("gone.ttf");
    }

    @Test
    void aFallbackThatArrivesLateShowsThen() {
        draw();
        world.spawn(
                CORNER,
                BitmapText.of("\u3042")
                        .withFont(Font.DEFAULT.withFallbacks("letters.fnt"))
                        .withSize(20));
        draw();
        engine.assets().await();
        draw();
        assertPixel(5, 15, 0x0F0040FF);
    }

    @Test
    void anOutlineLiesBehindAllLettersAndAShadowBehindThat() {
        BitmapText text = BitmapText.of("||").withSize(16).withOutline(2, RED).withShadow(3, 4, BLUE);
        show(Transform.at(8, 8), CORNER, text);
        Pixels.Painter bars = (x, y) -> inBox(x, y, 12, 10, 13, 25) || inBox(x, y, 24, 10, 25, 25) ? 1 : 0;
        Pixels.Painter grown = (x, y) -> inBox(x, y, 10, 8, 15, 27) || inBox(x, y, 22, 8, 27, 27) ? 1 : 0;
        assertPicture((x, y) ->
                bars.rgba(x, y) > 0 ? WHITE : grown.rgba(x, y) > 0 ? RED : grown.rgba(x - 3, y - 4) > 0 ? BLUE : BLACK);
        assertThat(engine.renderer().stats())
                .hasToString("RenderStats[drawCalls=1, views=1, culled=0, invalid=0, pages=1]");
        assertThat(measure(text)).isEqualTo(new Vector2f(24, 20));

        show(Transform.at(8, 8), CORNER, text.withOutline(1, RED).withShadow(0, 0, 0));
        assertPicture((x, y) ->
                bars.rgba(x, y) > 0 ? WHITE : inBox(x, y, 11, 9, 14, 26) || inBox(x, y, 23, 9, 26, 26) ? RED : BLACK);

        show(Transform.at(8, 8), CORNER, letters("ab").withOutline(3, RED));
        assertPixel(17, 12, 0x010040FF);
        assertPixel(18, 12, 0x020040FF);
        assertPixel(5, 12, RED);
    }

    @Test
    void aTrueTypeOutlineIsRoundAndDoesNotShowThroughFadedLetters() {
        BitmapText text = BitmapText.of("A").withFont("boxes.ttf").withSize(32).withOutline(4, RED);
        show(Transform.at(8, 0), CORNER, text);
        assertPixel(8, 16, WHITE);
        assertPixel(4, 16, RED);
        assertPixel(3, 16, BLACK);
        assertPixel(6, 6, RED);
        assertPixel(4, 4, BLACK);
        show(Transform.at(8, 0), CORNER, text.withOpacity(0.5f));
        assertNear(12, 16, 0x808080FF);
        assertNear(5, 16, 0x800000FF);
    }

    @Test
    void trueTypeGlyphsKeepTheirRowsAtAnySizeAndAreSmoothWhenTurned() {
        Random random = new Random(2);
        BitmapText square = BitmapText.of("A").withFont("boxes.ttf");
        for (int round = 0; round < 40; round++) {
            float scale = random.nextFloat(0.5f, 3);
            Transform at = new Transform(80 + random.nextFloat(), 32 + random.nextFloat(), 0, scale, scale);
            Pixels picture = show(at, square.withSize(random.nextFloat(15.6f, 16.4f) / scale));
            assertThat(IntStream.range(0, 160 * 64)
                            .map(i -> picture.rgba(i % 160, i / 160))
                            .filter(rgba -> rgba != BLACK))
                    .hasSize(64)
                    .containsOnly(WHITE);
        }
        Transform turned = new Transform(80, 32, 0.3f, 2, 2);
        assertThat(shadesIn(show(turned, square))).isGreaterThan(10);
        engine.renderer().setSampling("boxes.ttf", Sampling.NEAREST);
        assertThat(shadesIn(show(turned, square))).isEqualTo(2);
    }

    private static long shadesIn(Pixels picture) {
        return IntStream.range(0, 160 * 64)
                .map(i -> picture.rgba(i % 160, i / 160))
                .distinct()
                .count();
    }

    @Test
    void aShadowOnTheScreenIsDrawnThoughItsTextIsFarOff() {
        show(Transform.at(-900, 0), CORNER, letters("a").withShadow(900, 0, GREEN));
        assertPicture((x, y) -> x < 10 && y < 10 ? GREEN : BLACK);
    }

    @Test
    void aLongTextWithNoSpacesBreaksAllTheWay() {
        // No line begins with the full stop, so lines of four and of five take turns.
        assertThat(measure(letters("\u3042\u3042\u3002".repeat(2000)).withWrap(50)))
                .isEqualTo(new Vector2f(50, 13_340));
    }

    @Test
    void textsThatComeAndGoNeverShowAnothersGlyphs() {
        long steady = world.spawn(Transform.at(0, 20), CORNER, letters("abc"));
        Pixels expected = draw();
        Random random = new Random(7);
        for (int round = 0; round < 20; round++) {
            for (int i = 0; i < 1000; i++) {
                String digits = Integer.toString(random.nextInt(1 << random.nextInt(1, 30)), 2)
                        .replace('0', '2');
                assertThat(measure(letters(digits)).x).isEqualTo(10 * digits.length());
            }
            world.set(steady, letters("abc").withVisible(round % 4 == 3));
            draw();
            assertPicture(round % 4 == 3 ? expected::rgba : (x, y) -> BLACK);
        }
    }

    @Test
    void aSteadyFrameOfMuchTextMakesNoGarbage() {
        Font font = Font.of("boxes.ttf").withFallbacks("letters.fnt");
        for (int i = 0; i < 5000; i++) {
            String text = "AB \u05D0\u05D1 \u3042\u3042\u3042 "
                    + Integer.toString(i, 2).replace('0', '2');
            world.spawn(BitmapText.of(text)
                    .withFont(font)
                    .withWrap(50)
                    .withOutline(1, RED)
                    .withShadow(1, 1, BLUE));
        }
        try (FrameBuilder builder =
                new FrameBuilder(world, engine.assets(), new Layout(64, 64, List.of(), SortOrder.UNSORTED), 2048)) {
            assertThat(builder.build().batches()).isEqualTo(1);
            // A query makes one small object a pass, however many texts there are.
            assertThat(Garbage.of(builder::build)).isLessThan(100);
        }
    }
}
