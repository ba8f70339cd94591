package dev.phalanx.render.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.phalanx.ecs.World;
import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.render.batch.FrameBuilder;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.Layout;
import dev.phalanx.render.view.SortOrder;
import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.Transform;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Debian's fonts, held to the {@code hb-shape} of its HarfBuzz. {@code .ci/machine} installs both. */
@EnabledIfSystemProperty(named = "phalanx.debianFonts", matches = "true")
class DebianFontsTest {
    private static final Path FONTS = Path.of("/usr/share/fonts");
    private static final String NOTO = "truetype/noto/NotoSans";
    private static final String CJK = "opentype/noto/NotoSansCJK-Regular.ttc";
    private static final String LATIN = "AVATAR To You, office Wave. e\u0301 1/2";
    private static final String ARABIC = "السَّلام عليكم";
    private static final String HEBREW = "שָׁלוֹם עולם";
    private static final String THAI = "ภาษาไทยเป็นภาษาที่สวยงาม";
    private static final Pattern GLYPH = Pattern.compile("(\\d+)(?:@(-?\\d+),(-?\\d+))?\\+(-?\\d+)");

    private final Assets assets = new Assets(FONTS);
    private final FrameBuilder builder =
            new FrameBuilder(new World(), assets, new Layout(8, 8, List.of(), SortOrder.UNSORTED), 64);

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        assets.close();
    }

    static Stream<Arguments> samples() {
        return Stream.of(
                Arguments.of(NOTO + "-Regular.ttf", 1000, LATIN, false),
                Arguments.of("truetype/open-sans/OpenSans-Regular.ttf", 2048, LATIN, false),
                Arguments.of("truetype/open-sans/OpenSans-Bold.ttf", 2048, LATIN, false),
                Arguments.of("opentype/inter/Inter-Regular.otf", 2816, LATIN, false),
                Arguments.of("truetype/crosextra/Carlito-Regular.ttf", 2048, LATIN, false),
                Arguments.of(NOTO + "-Regular.ttf", 1000, "Привет, Гулливер", false),
                Arguments.of(NOTO + "Arabic-Regular.ttf", 1000, ARABIC, true),
                Arguments.of(NOTO + "ArabicUI-Regular.ttf", 1000, ARABIC, true),
                Arguments.of(NOTO + "Hebrew-Regular.ttf", 1000, HEBREW, true),
                Arguments.of(NOTO + "Devanagari-Regular.ttf", 1000, "हिन्दी क्षत्रिय किताब", false),
                Arguments.of(NOTO + "Thai-Regular.ttf", 1000, THAI + " น้ำ", false),
                Arguments.of(CJK, 1000, "日本語の文章。中文", false));
    }

    /** Each glyph as its number, offsets and advance, in font units. */
    private List<List<Integer>> hbShape(String font, String text) throws IOException, InterruptedException {
        Path input = Files.writeString(folder.resolve("text"), text);
        Process process = new ProcessBuilder(
                        "hb-shape",
                        "--no-glyph-names",
                        "--no-clusters",
                        "--language=und",
                        "--text-file=" + input,
                        FONTS.resolve(font).toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return GLYPH.matcher(output)
                .results()
                .map(glyph -> IntStream.rangeClosed(1, 4)
                        .mapToObj(i -> Integer.valueOf(Objects.requireNonNullElse(glyph.group(i), "0")))
                        .toList())
                .toList();
    }

    private Vector2f measure(BitmapText text) {
        return builder.measure(text, new Vector2f());
    }

    @ParameterizedTest
    @MethodSource("samples")
    void glyphsAndWidthsAgreeWithHarfBuzz(String font, int unitsPerEm, String text, boolean rightToLeft)
            throws IOException, InterruptedException {
        List<List<Integer>> expected = hbShape(font, text);
        GlyphRun run = new GlyphRun();
        assets.loadFont(font).shape(text, 0, text.length(), rightToLeft, run);
        float toUnits = unitsPerEm / 16f;
        assertThat(IntStream.range(0, run.count())
                        .mapToObj(i -> List.of(
                                run.id(i),
                                Math.round(run.offsetX(i) * toUnits),
                                Math.round(-run.offsetY(i) * toUnits),
                                Math.round(run.advance(i) * toUnits))))
                .isNotEmpty()
                .isEqualTo(expected);
        assertThat(measure(BitmapText.of(text).withFont(font).withSize(unitsPerEm)).x)
                .isCloseTo(expected.stream().mapToInt(glyph -> glyph.get(3)).sum(), within(0.1f));
    }

    /** What is drawn is what HarfBuzz's glyphs give when they are put down one by one. */
    @ParameterizedTest
    @MethodSource("samples")
    void thePictureHasHarfBuzzsGlyphsInTheirOrder(String font, int unitsPerEm, String text, boolean rightToLeft)
            throws IOException, InterruptedException {
        Typeface face = assets.loadFont(font);
        float[] clear = new float[700 * 90];
        Arrays.fill(clear, 1);
        int pen = 0;
        for (List<Integer> placed : hbShape(font, text)) {
            Glyph glyph = face.picture(placed.get(0), 32);
            for (int i = 0;
                    glyph != null && i < glyph.pixels().width() * glyph.pixels().height();
                    i++) {
                int x = i % glyph.pixels().width();
                int y = i / glyph.pixels().width();
                int left = (int) Math.floor(10.51 + (pen + placed.get(1)) * 32.0 / unitsPerEm + glyph.left());
                int top = (int) Math.floor(10.51 - placed.get(2) * 32.0 / unitsPerEm + glyph.top());
                clear[(top + y) * 700 + left + x] *= 1 - (glyph.pixels().rgba(x, y) & 0xFF) / 255f;
            }
            pen += placed.get(3);
        }
        try (Engine engine = Engine.open(EngineConfig.builder()
                .size(700, 90)
                .offscreen(true)
                .assetRoot(FONTS)
                .build())) {
            engine.world()
                    .spawn(
                            Transform.at(10, 10),
                            new Anchor(0, 0),
                            BitmapText.of(text).withFont(font).withSize(32));
            engine.frame(0);
            Pixels picture = engine.screenshot();
            assertThat(IntStream.range(0, clear.length).filter(i -> clear[i] < 0.5))
                    .hasSizeGreaterThan(300);
            assertThat(IntStream.range(0, clear.length)
                            .filter(i -> Math.abs((picture.rgba(i % 700, i / 700) >>> 24) - 255 * (1 - clear[i])) > 2))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "opentype/inter/Inter-Regular.otf, 2816",
        "truetype/crosextra/Carlito-Regular.ttf, 2048",
        "truetype/noto/NotoSans-Regular.ttf, 1000"
    })
    void aPairIsKernedAsHarfBuzzKernsIt(String font, int unitsPerEm) throws IOException, InterruptedException {
        Typeface face = assets.loadFont(font);
        assertThat(face.kerning('A', 'V')).isNegative();
        assertThat((face.advance('A') + face.kerning('A', 'V')) * unitsPerEm / 16)
                .isCloseTo(hbShape(font, "AV").get(0).get(3), within(0.01f));
    }

    @Test
    void eachScriptIsShapedInItsFallback() {
        String latin = NOTO + "-Regular.ttf";
        Font all = Font.of(latin).withFallbacks(NOTO + "Arabic-Regular.ttf", NOTO + "Thai-Regular.ttf", CJK);
        List<String> parts = List.of("AV", "عليكم", THAI, "日本");
        double sum = IntStream.range(0, 4)
                .mapToDouble(i ->
                        measure(BitmapText.of(parts.get(i)).withFont(all.paths().get(i))).x)
                .sum();
        assertThat(measure(BitmapText.of(String.join("", parts)).withFont(all)).x)
                .isCloseTo((float) sum, within(0.01f));
    }

    @Test
    void thaiBreaksBetweenItsWords() {
        BitmapText text = BitmapText.of(THAI).withFont(NOTO + "Thai-Regular.ttf");
        assertThat(measure(text.withWrap(1))).isEqualTo(measure(text.withText("ภาษา\nไทย\nเป็น\nภาษา\nที่\nสวย\nงาม")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "truetype/open-sans/OpenSans-Regular.ttf",
                "truetype/noto/NotoSansHebrew-Regular.ttf",
                "opentype/inter/Inter-Regular.otf"
            })
    void aDamagedSectorGivesAnErrorOrPictures(String font) throws IOException {
        assertThat(DamagedFonts.tryEachSector(Files.readAllBytes(FONTS.resolve(font)), 512, folder))
                .contains(true, false);
    }
}
