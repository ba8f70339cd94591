package dev.phalanx.render.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where a descriptor's images are found: in an atlas, under a new name, or in a list of textures. */
class PagesTest extends FolderTest {
    /** The font's page is {@link Fixtures#ORIGINAL}. Its A lies in the part that packers keep, and B partly outside. */
    private static final String FONT = """
            info size=8
            common lineHeight=10 base=8 scaleW=64 scaleH=64
            page id=0 file="title.png"
            char id=65 x=10 y=31 width=9 height=14 xoffset=0 yoffset=0 xadvance=9 page=0
            char id=66 x=20 y=45 width=12 height=11 xoffset=0 yoffset=0 xadvance=9 page=0
            """;

    private static final String TWO_PAGES = FONT.replace("title.png\"", "title_0.png\"\npage id=1 file=\"title_1.png\"")
            .replaceFirst("page=0\n$", "page=1");
    private static final String SKIN = "sheet.png\ntitle\nbounds:0,0,64,64\n";
    private static final Pixels OTHER = Pixels.paint(64, 64, (x, y) -> 0x00FF00FF);

    private String expected;

    @BeforeEach
    void writeFiles() throws IOException {
        Fixtures.writeTo(folder.resolve("all"));
        Files.copy(folder.resolve("all/page.png"), folder.resolve("sheet.png"));
        Fixtures.ORIGINAL.savePng(folder.resolve("all/title.png"));
        expected = font("all/title.fnt", FONT);
    }

    @ParameterizedTest
    @CsvSource({
        "old.atlas, plain",
        "old.atlas, trimmed",
        "old.atlas, gedreht ü",
        "new.atlas, trimmed",
        "new.atlas, gedreht ü",
        "hash.json, gedreht ü",
        "array.json, trimmed"
    })
    void aFontsPageMayBeARegionThatWasTrimmedAndTurned(String atlas, String region) throws IOException {
        String text = Files.readString(folder.resolve("all/" + atlas)).replace("page.png", "sheet.png");
        write("skin.json", "{com.badlogic.gdx.graphics.g2d.BitmapFont: {title: {file: title.fnt}}}");
        write(atlas, text.replace(region, atlas.endsWith("json") ? "fonts/title.png" : "title"));
        assertThat(font("any.fnt", FONT)).isEqualTo(expected);
        assertThat(font("title.fnt", FONT.replace("title.png", "export_0.png"))).isEqualTo(expected);
    }

    @Test
    void aFontsPagesMayBeTheIndicesOfOneRegion() {
        Pixels.paint(128, 64, (x, y) -> x < 64 ? OTHER.rgba(x, y) : Fixtures.ORIGINAL.rgba(x - 64, y))
                .savePng(folder.resolve("two.png"));
        write("skin.atlas", "two.png\ntitle\nindex:1\nbounds:0,0,64,64\ntitle\nindex:0\nbounds:64,0,64,64\n");
        assertTwoPages(load("title.fnt", TWO_PAGES));
    }

    @Test
    void aCroppedRegionServesAndAScaledOneDoesNot() {
        write("skin.atlas", SKIN.replace("64,64", "40,60"));
        assertThat(font("title.fnt", FONT)).isEqualTo(expected);
        write("skin.atlas", SKIN.replace("64,64", "32,32"));
        assertRefused(FONT, "character 65", "is 32 x 32");
        write("skin.atlas", SKIN.replace("64,64", "128,64"));
        assertRefused(FONT, "no file", "the region \"title\" of \"skin.atlas\"", "128 x 64", "states 64 x 64");
    }

    @Test
    void theNamedFileComesBeforeARegion() {
        write("skin.atlas", SKIN.replace("0,0,64", "64,0,64"));
        Fixtures.ORIGINAL.savePng(folder.resolve("title.png"));
        assertThat(font("title.fnt", FONT)).isEqualTo(expected);
    }

    @Test
    void twoAtlasesWithTheRegionMustAgree() {
        write("a.atlas", SKIN);
        write("b.atlas", SKIN);
        assertThat(font("title.fnt", FONT)).isEqualTo(expected);
        write("b.atlas", SKIN.replace("0,0,64", "64,0,64"));
        assertRefused(FONT, "\"a.atlas\"", "\"b.atlas\"", "differ");
    }

    @Test
    void aBadAtlasBesideTheFontIsNamed() {
        write("skin.atlas", SKIN.replace("sheet.png", "gone.png"));
        assertRefused(FONT, "\"title.png\"", "the atlas \"skin.atlas\" cannot be read", "gone.png");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theAtlasIsFoundOnTheClassPath(boolean inJar) throws IOException {
        write("classes/my skin/title.fnt", FONT);
        write("classes/my skin/ui.atlas", SKIN);
        Files.move(folder.resolve("sheet.png"), folder.resolve("classes/my skin/sheet.png"));
        Path jar = folder.resolve("game.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            for (String name : List.of("title.fnt", "ui.atlas", "sheet.png")) {
                out.putNextEntry(new JarEntry("my skin/" + name));
                Files.copy(folder.resolve("classes/my skin/" + name), out);
            }
        }
        URL place = (inJar ? jar : folder.resolve("classes")).toUri().toURL();
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {place}, null)) {
            Thread.currentThread().setContextClassLoader(loader);
            assertThat(Fixtures.describe(assets.load("my skin/title.fnt"))).isEqualTo(expected);
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
    }

    @ParameterizedTest
    @CsvSource({"export_0.png, score.png", "export_0.png, score_0.png", "export_0.tga, score.png", "a.png, score.png"})
    void aPageMayHaveBeenRenamedWithItsFont(String named, String present) {
        Fixtures.ORIGINAL.savePng(folder.resolve(present));
        assertThat(font("score.fnt", FONT.replace("title.png", named))).isEqualTo(expected);
    }

    @Test
    void severalRenamedPagesKeepTheirNumbers() {
        Fixtures.ORIGINAL.savePng(folder.resolve("other_0.png"));
        Fixtures.ORIGINAL.savePng(folder.resolve("other.png"));
        assertRefused(TWO_PAGES, "its image \"title_1.png\"", "no file");
        assertRefused(TWO_PAGES.replace("title_0", "latin").replace("title_1", "greek"), "\"latin.png\"");
        OTHER.savePng(folder.resolve("other_1.png"));
        assertTwoPages(load(TWO_PAGES));
    }

    @Test
    void anAtlasesPageMayHaveBeenRenamedToo() {
        String json = Fixtures.HASH.replace("\"scale\"", "\"size\": {\"w\": 128, \"h\": 64}, \"scale\"");
        assertThat(Fixtures.describe(load("sheet.json", json)))
                .isEqualTo(Fixtures.describe(assets.load("all/hash.json")));
        assertThat(Fixtures.describe(load("sheet.atlas", Fixtures.GDX_OLD)))
                .isEqualTo(Fixtures.describe(assets.load("all/old.atlas")));
    }

    @Test
    void aPictureThatOnlySharesTheDescriptorsNameIsNotTaken() {
        Pixels.paint(80, 64, (x, y) -> -1).savePng(folder.resolve("other.png"));
        assertRefused(FONT, "no file", "\"other.png\" is not taken", "80 x 64", "states 64 x 64");
        assertRefused(FONT.replace("scaleW=64 scaleH=64", ""), "states no size");
        OTHER.savePng(folder.resolve("ui.png"));
        write("ui.atlas", "ui.png\nbutton\nbounds:0,0,8,8\n");
        assertThatThrownBy(() -> load("ui.fnt", FONT)).hasMessageContainingAll("no file", "the image of an atlas");
    }

    @Test
    void aFontsPageMayBeATga() {
        Fixtures.write(folder.resolve("title_0.tga"), ImageFixtures.tga(Fixtures.ORIGINAL, 32, false, 0x20));
        assertThat(font("title.fnt", FONT.replace("title.png", "title_0.tga"))).isEqualTo(expected);
    }

    @Test
    void aListOfTexturesIsOneAtlas() {
        String frames = Fixtures.ARRAY.substring(Fixtures.ARRAY.indexOf("\"frames\""));
        Atlas atlas = (Atlas) load("""
                {"textures": [
                  {"image": "sheet.png", "format": "RGBA8888", "size": {"w": 128, "h": 64}, "scale": 1, %s,
                  {"image": "all/strip.png", "frames": {"dot": {"frame": {"x": 3, "y": 0, "w": 1, "h": 1}}}}],
                 "animations": {"both": ["dot", "trimmed"]}}
                """.formatted(frames));
        assertThat(atlas.names()).containsExactly("plain", "trimmed", "gedreht ü", "dot");
        assertThat(atlas.frames().subList(0, 3))
                .map(Fixtures::describe)
                .containsOnly(Fixtures.describe(Region.of(Fixtures.ORIGINAL)));
        assertThat(atlas.frames("dot").get(0).rgba(0, 0)).isEqualTo(Fixtures.colorOfFrame(3));
        assertThat(atlas.clip("both").frames()).containsExactly(3, 1);
        assertRefused("{\"textures\": [{\"frames\": []}]}", "entry 0 of \"textures\"", "no \"image\"");
    }

    private static void assertTwoPages(Asset font) {
        Typeface face = (Typeface) font;
        assertThat(face.glyph('A', 8).pixels().rgba(0, 0)).isEqualTo(Fixtures.ORIGINAL.rgba(10, 31));
        assertThat(face.glyph('B', 8).pixels().rgba(0, 0)).isEqualTo(OTHER.rgba(0, 0));
    }

    private void write(String name, String text) {
        Fixtures.write(folder.resolve(name), text);
    }

    private String font(String name, String text) {
        return Fixtures.describe(load(name, text));
    }
}
