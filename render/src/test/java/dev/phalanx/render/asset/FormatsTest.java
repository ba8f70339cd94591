package dev.phalanx.render.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.render.asset.internal.file.BadFile;
import dev.phalanx.render.asset.internal.font.TrueTypeTables;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The descriptors of atlases and fonts: as tools write them, as people save them again, and damaged. */
class FormatsTest extends FolderTest {
    private Map<String, String> texts;

    @BeforeEach
    void writeFiles() {
        texts = Fixtures.writeTo(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hash.json", "array.json", "old.atlas", "new.atlas"})
    void trimmedAndTurnedFramesComeBackAsTheirOriginal(String file) {
        Atlas atlas = assets.loadAtlas(file);
        assertThat(atlas.names()).containsExactlyInAnyOrder("plain", "trimmed", "gedreht ü");
        assertThat(atlas.frames())
                .map(Fixtures::describe)
                .hasSize(3)
                .containsOnly(Fixtures.describe(Region.of(Fixtures.ORIGINAL)));
        assertThat(atlas.frames("gedreht ü").get(0).stored().width())
                .as("only the rim of what was trimmed")
                .isEqualTo(18);
    }

    @Test
    void clipsComeFromTagsAnimationsAndIndices() {
        Atlas aseprite = assets.loadAtlas("aseprite.json");
        assertThat(aseprite.clip("run")).isEqualTo(new Clip(List.of(0, 1, 2), false, 0));
        assertThat(aseprite.clip("nod")).isEqualTo(new Clip(List.of(2, 1, 0), true, 2));
        assertThat(aseprite.seconds(11)).isEqualTo(1.2f);
        assertThat(assets.loadAtlas("hash.json").clip("spin").frames()).containsExactly(0, 1);

        Atlas gdx = (Atlas) load("strip.png\nwalk\nindex:7\nbounds:7,0,1,1\nwalk\nindex:3\nbounds:3,0,1,1\n");
        assertThat(gdx.clip("walk").frames()).containsExactly(1, 0);
        assertThat(gdx.frames("walk").get(0).rgba(0, 0)).isEqualTo(Fixtures.colorOfFrame(3));
    }

    @Test
    void numberedFramesKeepTheirOrderWhenTheKeysAreSorted() {
        assertThat(Fixtures.describe(load(Fixtures.aseprite(IntStream.of(0, 1, 10, 11, 2, 3, 4, 5, 6, 7, 8, 9)))))
                .isEqualTo(Fixtures.describe(assets.load("aseprite.json")));
    }

    @Test
    void asepritesInnerPaddingIsNoPartOfAFrame() {
        Atlas atlas = (Atlas) load("""
                {"meta": {"image": "page.png"}, "frames": [{"filename": "", "duration": 100,
                  "frame": {"x": 7, "y": 28, "w": 20, "h": 26},
                  "spriteSourceSize": {"x": 9, "y": 30, "w": 16, "h": 22}, "sourceSize": {"w": 64, "h": 64}}]}
                """);
        assertThat(Fixtures.describe(atlas.frames().get(0))).isEqualTo(Fixtures.describe(Region.of(Fixtures.ORIGINAL)));
    }

    @Test
    void aFolderThatThisSystemCannotNameIsPassedOver() {
        assertThat(Fixtures.describe(load(Fixtures.HASH.replace("page.png", "a\\u0000b/page.png"))))
                .isEqualTo(Fixtures.describe(assets.load("hash.json")));
        assertRefused(Fixtures.HASH.replace("page.png", "a\\u0000b.png"), "cannot have a file of the name");
    }

    @Test
    void aPremultipliedPageIsMadeStraight() {
        Pixels.paint(1, 1, (x, y) -> 0x80400080).savePng(folder.resolve("pma.png"));
        Atlas atlas = (Atlas) load("pma.png\npma: true\ndot\nbounds: 0, 0, 1, 1");
        assertThat(atlas.frames().get(0).rgba(0, 0)).isEqualTo(0xFF800080);
    }

    @ParameterizedTest
    @ValueSource(strings = {"text.fnt", "xml.fnt", "font.json", "binary.fnt"})
    void theFourSpellingsOfAFontAgree(String file) {
        Typeface face = assets.loadFont(file);
        assertThat(List.of(face.size(), face.lineHeight(), face.base())).containsExactly(8f, 10f, 8f);
        assertThat(List.of(face.advance(' '), face.advance('A'), face.advance(0x1F600), face.advance('C')))
                .containsExactly(4f, 6f, 2f, Float.NaN);
        assertThat(List.of(face.kerning('A', 'B'), face.kerning('B', 'A'))).containsExactly(-2f, 0f);
        assertThat(face.glyph(0x1F600, 8).left()).isEqualTo(-1);
        assertThat(Fixtures.describe(face)).isEqualTo(Fixtures.describe(assets.load("text.fnt")));
    }

    @Test
    void tabsFractionsUnknownKeysAndLooseQuotesDoNotMatter() {
        Typeface face = (Typeface) load(Fixtures.FONT_TEXT
                .replace("\"Tiny Blocks\"", "Tiny Blocks")
                .replace("letter=\"A\"", "letter=\"\"\" mood=good")
                .replace("xadvance=6", "xadvance = 9.5")
                .replace(' ', '\t'));
        assertThat(List.of(face.size(), face.advance('A'), face.kerning('A', 'B')))
                .containsExactly(8f, 9.5f, -2f);
    }

    @Test
    void offsetsFromTheBaselineAreRecognised() {
        String raised = Fixtures.FONT_JSON
                .replace("\"yoffset\": 2", "\"yoffset\": -6")
                .replace("\"yoffset\": 0", "\"yoffset\": -8");
        assertThat(Fixtures.describe(load(raised))).isEqualTo(Fixtures.describe(assets.load("font.json")));
    }

    @Test
    void greyAndPackedPagesHoldCoverage() {
        assertThat(pixelOfA(0x606060FF, Fixtures.FONT_TEXT)).isEqualTo(0xFFFFFF60);
        assertThat(pixelOfA(0x60606060, Fixtures.FONT_TEXT)).isEqualTo(0xFFFFFF60);
        assertThat(pixelOfA(0x606060F0, Fixtures.FONT_TEXT)).isEqualTo(0x606060F0);
        String packed = Fixtures.FONT_TEXT.replace("packed=0", "packed=1");
        assertThat(IntStream.of(4, 2, 1, 8)
                        .map(chnl -> pixelOfA(0x10203040, packed.replace("chnl=15", "chnl=" + chnl))))
                .containsExactly(0xFFFFFF10, 0xFFFFFF20, 0xFFFFFF30, 0xFFFFFF40);
        String outlined = packed.replace("size=", "outline=1 size=").replace("chnl=15", "chnl=4");
        assertThat(IntStream.of(0x40000000, 0xFF000000).map(rgba -> pixelOfA(rgba, outlined)))
                .containsExactly(0x00000080, 0xFFFFFFFF);
    }

    private int pixelOfA(int page, String descriptor) {
        Pixels.paint(16, 8, (x, y) -> page).savePng(folder.resolve("glyphs.png"));
        return ((Typeface) load(descriptor)).glyph('A', 8).pixels().rgba(0, 0);
    }

    @Test
    void aDescriptorSavedAnotherWayGivesTheSame() throws IOException {
        for (String page : List.of("page", "glyphs", "strip")) {
            Files.createDirectories(folder.resolve("my art"));
            Files.copy(folder.resolve(page + ".png"), folder.resolve("my art/" + page + " 2.png"));
        }
        texts.forEach((name, text) -> {
            String slash = name.endsWith(".json") ? "\\\\\\\\" : "\\\\";
            String page = "(page|glyphs|strip)\\.png";
            List<byte[]> files = List.of(
                    ("\uFEFF" + text).getBytes(StandardCharsets.UTF_8),
                    ("\uFEFF" + text).getBytes(StandardCharsets.UTF_16LE),
                    ("\uFEFF" + text).getBytes(StandardCharsets.UTF_16BE),
                    ("\uFEFF\n" + text).getBytes(StandardCharsets.UTF_16BE));
            List<String> edits = List.of(
                    text.replace("\n", "\r\n"),
                    text.replace("\n", "\r"),
                    text.replace("\n", " \t\n\n"),
                    "\n\n" + text.strip(),
                    text.replace("  ", "\t"),
                    text.replaceFirst("ü", "u\u0308"),
                    text.replace("ü", "u\u0308"),
                    text.replace("\"pingpong\"", "\"PingPong \""),
                    name.endsWith(".json") ? "// by hand\n" + text : text,
                    text.replaceAll(page, "my art" + slash + "$1 2.png"),
                    text.replaceAll(page, "C:" + slash + "Users" + slash + "Zoe" + slash + "$0"),
                    text.replaceAll(page, ".." + slash + "export" + slash + "$0"));
            String expected = Fixtures.describe(assets.load(name));
            assertThat(files)
                    .as(name)
                    .map(file -> Fixtures.describe(load(file)))
                    .containsOnly(expected);
            assertThat(edits)
                    .as(name)
                    .map(edit -> Fixtures.describe(load(edit)))
                    .containsOnly(expected);
        });
    }

    @Test
    void aMalformedLineIsNamed() {
        assertRefused(Fixtures.FONT_TEXT.replace("x=5", "x=five"), "line 8", "\"x\" is \"five\"", "a number");
        assertRefused(Fixtures.FONT_TEXT.replace("xadvance=6", ""), "line 7", "no \"xadvance\"");
        assertRefused(Fixtures.FONT_TEXT.replace("png\"", "png"), "line 3", "quote");
        assertRefused(Fixtures.FONT_TEXT.replace("width=4", "width=40"), "line 7", "character 65", "is 16 x 8");
        assertRefused(Fixtures.FONT_TEXT.replace("page=0", "page=3"), "line 7", "page 3");
        assertRefused(Fixtures.FONT_XML.replace("x=\"5\"", "x=\"NaN\""), "line 10", "\"x\" is \"NaN\"");
        assertRefused(Fixtures.GDX_NEW.replace("90,1,16,22", "90,1"), "line 6", "4 numbers");
        assertRefused(Fixtures.GDX_NEW.replace("trimmed", "hero:idle"), "line 6", "\"bounds\" twice");
        assertRefused(Fixtures.GDX_NEW.replace(":180", ":45"), "line 8", "\"45\"");
        assertRefused(Fixtures.HASH.replace("\"x\": 65, \"y\": 1", "\"x\": 650, \"y\": 1"), "\"trimmed\"", "(650, 1)");
        assertRefused(Fixtures.HASH.replace("\"plain\":", "\"plain\""), "line 2");
        assertRefused(Fixtures.aseprite(IntStream.range(0, 11)), "\"late\"", "there are 11");
        assertRefused("{\"name\": 1}", "neither the \"frames\"");
        assertRefused("<TextureAtlas imagePath=\"page.png\"/>", "an atlas in XML", "as JSON");
        assertRefused("// nothing yet", "cut short");
        assertRefused("Dear diary", "no PNG, JPEG, TrueType or BMFont");
    }

    @Test
    void aCutFileOrAMissingPageIsNamed() throws IOException {
        assertRefused(Fixtures.HASH.substring(0, 200), "cut short");
        assertRefused(Fixtures.FONT_XML.substring(0, 300), "cut short");
        assertRefused(Fixtures.FONT_TEXT.replace("count=4", "count=95"), "cut short", "5 of 95");
        assertRefused(Arrays.copyOf(Files.readAllBytes(folder.resolve("binary.fnt")), 100), "cut short");
        assertRefused(Fixtures.HASH.replace("page.png", "gone.png"), "its image \"gone.png\"", "no file");
        assertThatThrownBy(() -> assets.loadFont("hash.json")).hasMessageContaining("an atlas, but a font is needed");
    }

    @Test
    void noFileCanAskForUnboundedMemory() {
        assertRefused("{\"frames\": " + "[".repeat(100_000), "limit");
        assertRefused("{\"frames\": [" + "{},".repeat(1_000_000) + "]}", "limit");
        assertRefused("<font>" + "<a>".repeat(100_000), "damaged");
        assertRefused(new byte[17 << 20], "16 MiB");
        assertRefused(Fixtures.HASH.replace("\"sourceSize\": {\"w\": 64", "\"sourceSize\": {\"w\": 9000"), "8192");
        StringBuilder overlapping = new StringBuilder("page.png\n");
        IntStream.range(0, 1000)
                .forEach(i -> overlapping.append("r\nbounds:0,0,128,64\noffsets:0,0," + (128 + i) + ",64\n"));
        assertRefused(overlapping.toString(), "overlap");
    }

    @Test
    void xmlReadsNoOtherFile() {
        Fixtures.write(folder.resolve("name.txt"), "glyphs.png");
        String doctype = "<!DOCTYPE font [<!ENTITY name SYSTEM \""
                + folder.resolve("name.txt").toUri() + "\">]><font>&name;";
        assertRefused(Fixtures.FONT_XML.replace("<font>", doctype), "DTD");
        String external =
                "<!DOCTYPE font SYSTEM \"" + folder.resolve("name.txt").toUri() + "\"><font>";
        assertThat(load(Fixtures.FONT_XML.replace("<font>", external))).isInstanceOf(Typeface.class);
    }

    @Test
    void aTrueTypeFontHasItsMetricsAndGlyphsOfAnySize() {
        Typeface face = assets.loadFont("boxes.ttf");
        assertThat(List.of(face.size(), face.lineHeight(), face.base(), face.advance('A'), face.kerning('A', 'B')))
                .containsExactly(16f, 16f, 12f, 12f, -2f);
        assertThat(face.advance('C')).isNaN();
        assertThat(face.glyph(' ', 16)).isNull();
        assertThat(face.glyph('A', 64).pixels().width()).isEqualTo(32 + 2);
    }

    @Test
    void aTrueTypeFontsDirectoryIsChecked() {
        byte[] font = TrueTypeFixture.bytes();
        for (int length = 5; length < font.length; length++) {
            assertRefused(Arrays.copyOf(font, length), "cut short");
        }
        assertRefused(ByteBuffer.wrap(font.clone()).putInt(12 + 8, -4).array(), "\"cmap\" reaches past");
        assertRefused(ByteBuffer.wrap(font.clone()).putInt(12, 0x636D6171).array(), "no table \"cmap\"");
        assertRefused(ByteBuffer.wrap(font.clone()).putInt(28 + 12, 10).array(), "\"glyf\" has 10 bytes");
    }

    @Test
    void theDefaultFontHasAllOfPrintableAsciiAndNoTwoAlike() {
        Typeface face = Typeface.builtIn();
        assertThat(IntStream.range(0, 256).filter(c -> face.advance(c) == 6))
                .isEqualTo(IntStream.rangeClosed(32, 126).boxed().toList());
        assertThat(IntStream.rangeClosed(33, 126)
                        .mapToObj(c ->
                                Fixtures.describe(Region.of(face.glyph(c, 8).pixels()))))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hash.json",
                "array.json",
                "aseprite.json",
                "old.atlas",
                "new.atlas",
                "text.fnt",
                "xml.fnt",
                "font.json",
                "binary.fnt"
            })
    void aDamagedDescriptorLoadsOrIsRefusedWithAReason(String name) throws IOException {
        byte[] file = Files.readAllBytes(folder.resolve(name));
        Random random = new Random(name.hashCode());
        int tries = Integer.getInteger("phalanx.fuzz", 300);
        int refused = 0;
        for (int i = 0; i < tries; i++) {
            byte[] damaged = damage(damage(file, random), random);
            try {
                load(damaged);
            } catch (AssetException error) {
                // A cause is an exception that no check foresaw.
                assertThat(error)
                        .as(new String(damaged, StandardCharsets.UTF_8))
                        .hasNoCause();
                refused++;
            }
        }
        assertThat(refused).isBetween(1, tries - 1);
    }

    @Test
    void aDamagedDirectoryOfTablesNeverTripsItsCheck() {
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 5000; i++) {
            try {
                TrueTypeTables.check(damage(damage(TrueTypeFixture.bytes(), random), random), 16);
            } catch (BadFile error) {
                refused++;
            }
        }
        assertThat(refused).isBetween(1000, 4999);
    }

    private static byte[] damage(byte[] file, Random random) {
        String[] pieces = {
            "-", "0", "9", "99999999999", "1e99", ".5", "null", "[]", "{}", "\"", ",", ":", "=", "\n", "\0", "<", "&"
        };
        String text = new String(file, StandardCharsets.ISO_8859_1);
        int at = random.nextInt(text.length() + 1);
        int end = Math.min(text.length(), at + random.nextInt(random.nextBoolean() ? 3 : 30));
        String piece = pieces[random.nextInt(pieces.length)];
        String changed = switch (random.nextInt(6)) {
            case 0 -> text.substring(0, at) + text.substring(end);
            case 1 -> text.substring(0, end) + text.substring(at);
            case 2 -> text.substring(0, at) + piece + text.substring(end);
            case 3 -> text.substring(0, at) + text.substring(at).replaceFirst("\\d+", piece);
            case 4 ->
                text.substring(0, at) + text.substring(at).replaceFirst("(?s).", "" + (char) random.nextInt(96, 256));
            default -> random.nextInt(4) == 0 ? text.substring(0, at) : text;
        };
        return changed.getBytes(StandardCharsets.ISO_8859_1);
    }
}
