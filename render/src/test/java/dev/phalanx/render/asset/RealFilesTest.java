package dev.phalanx.render.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.phalanx.ecs.World;
import dev.phalanx.render.batch.FrameBuilder;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.Layout;
import dev.phalanx.render.view.SortOrder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files that real tools wrote, in the folder of {@code -Dphalanx.realAssets}. Other programs gave the values. */
@EnabledIfSystemProperty(named = "phalanx.realAssets", matches = ".+")
class RealFilesTest {
    private static final String SAMPLE = "AVATAR To Wave";

    private final Path root = Path.of(System.getProperty("phalanx.realAssets"));
    private final Assets assets = new Assets(root);

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        assets.close();
    }

    @ParameterizedTest
    @CsvSource({
        "basn0g01, 32, 0da28714", "basn0g08, 32, c395683c", "basi0g04, 32, 8d0f641b", "basn2c08, 32, 2fb54036",
        "basn3p04, 32, 671f880f", "basi3p08, 32, 39528682", "basn4a08, 32, 905d5b60", "basn6a08, 32, a74df32c",
        "basi6a08, 32, a74df32c", "tbbn0g04, 32, 5c8eaf83", "tbrn2c08, 32, 0370ef89", "tbbn3p08, 32, 9d56cd67",
        "tm3n3p02, 32, e7daa7f5", "s01n3p01, 1, 9f62cde3", "s07i3p02, 7, f3a27b20", "s39n3p04, 39, 5cb9f129",
        "basn0g16, 32, 8b47d810", "basi6a16, 32, 285be560", "tbbn2c16, 32, 0370ef89"
    })
    void pngs(String name, int side, String crc) {
        assertThat(Fixtures.describe(Region.of(assets.loadImage("png/" + name + ".png"))))
                .isEqualTo(side + "x" + side + " " + crc);
    }

    @ParameterizedTest
    @CsvSource({"p2.jpeg, 212, 214, 165", "profile-abel@2x.jpg, 141, 126, 183"})
    void jpegsWholeAndCut(String name, int red, int green, int blue) throws IOException {
        int rgba = assets.loadImage("png/" + name).rgba(64, 64);
        assertThat(rgba >>> 24).isCloseTo(red, within(4));
        assertThat(rgba >>> 16 & 0xFF).isCloseTo(green, within(4));
        assertThat(rgba >>> 8 & 0xFF).isCloseTo(blue, within(4));

        byte[] file = Files.readAllBytes(root.resolve("png/" + name));
        Path cut = Files.write(folder.resolve(name), Arrays.copyOf(file, file.length * 3 / 4));
        assertThatThrownBy(() -> assets.load(cut.toString())).hasMessageContaining("cut short");
    }

    @ParameterizedTest
    @CsvSource({
        "anton/anton_latin.fnt, 64, 65, 97, 18, 32, 20, 229",
        "press-start/PressStart2P.fnt, 24, 24, 95, 21, 21, 0, 308",
        "montserrat/montserrat-32.fnt, 32, 32, 95, 21, 19, 8, 231",
        "roboto-multipage/Roboto-Regular.fnt, 42, 44, 95, 30, 34, 4, 317",
        "roboto-json/Roboto-msdf.json, 42, 44.091796875, 95, 37, 40, 9.10546875, 320.66015625"
    })
    void bitmapFonts(String path, float size, float line, int glyphs, int width, int height, float top, float sample) {
        Typeface face = assets.loadFont("fonts/" + path);
        Glyph a = face.glyph('A', size);
        assertThat(face.size()).isEqualTo(size);
        assertThat(IntStream.range(0, 256).filter(c -> !Float.isNaN(face.advance(c))))
                .hasSize(glyphs);
        assertThat(List.of(a.pixels().width(), a.pixels().height())).containsExactly(width, height);
        assertThat(a.top()).isEqualTo(top);
        assertThat(measure("fonts/" + path, size)).isEqualTo(new Vector2f(sample, line));
    }

    @Test
    void aGreyPageIsCoverage() {
        Pixels a = assets.loadFont("fonts/anton/anton_latin.fnt").glyph('A', 64).pixels();
        assertThat(List.of(a.rgba(0, 0), a.rgba(9, 2))).containsExactly(0xFFFFFF00, 0xFFFFFFFF);
    }

    @Test
    void oneFontAsBinaryTextAndXml() throws IOException {
        Pixels.paint(256, 256, (x, y) -> x << 24 | y << 16 | 0xFF).savePng(folder.resolve("sheet_0.png"));
        String binary = copied("fonts/medium/medium.bin");
        assertThat(measure(binary, 32)).isEqualTo(new Vector2f(212, 32));
        assertThat(assets.loadFont(binary).glyph(233, 32).pixels().rgba(0, 0)).isEqualTo(219 << 24 | 117 << 16 | 0xFF);
        assertThat(Fixtures.describe(assets.load(binary)))
                .hasLineCount(1 + 191)
                .isEqualTo(Fixtures.describe(assets.load(copied("fonts/medium/medium.txt"))))
                .isEqualTo(Fixtures.describe(assets.load(copied("fonts/medium/medium.xml"))));
    }

    @Test
    void trueType() {
        Typeface face = assets.loadFont("fonts/ttf/DINish-Regular.ttf");
        assertThat(List.of(face.advance('A') * 64, face.kerning('A', 'V') * 64, face.lineHeight() * 64))
                .containsExactly(590f, -38f, 1298f);
        assertThat(SAMPLE.chars().mapToDouble(face::advance).sum() * 64).isEqualTo(7184);
        assertThat(face.glyph('A', 256).pixels().height()).isEqualTo(177 + 2);
    }

    @ParameterizedTest
    @CsvSource({
        "tp-hash/building1.json, 5, star3.png, 0, 32, 32, 5, 19, 0x0000FF",
        "tp-hash/building1.json, 5, star2.png, 0, 32, 32, 9, 22, 0x0000FF",
        "tp-array/UI_Assets-2.json, 18, blue_button02, 0, 190, 49, 70, 5, 0x1EA7E1",
        "tp-array/UI_Assets-2.json, 18, yellow_button13, 0, 190, 49, 188, 5, 0xD5D5D5",
        "tp-array-trimmed/texture.json, 24, walk0001.png, 0, 75, 96, 18, 34, 0x8BCFBA",
        "tp-array-trimmed/texture.json, 24, walk0011.png, 0, 75, 96, 18, 34, 0x8BCFBA",
        "aseprite-durations/0123456789.json, 10, 0123456789 0.ase, 0, 64, 64, 22, 24, 0x663931",
        "aseprite-durations/0123456789.json, 10, 0123456789 9.ase, 0, 64, 64, 41, 21, 0x663931",
        "aseprite-tags/16x16Deliveryman.json, 6, 16x16Deliveryman 0.aseprite, 0, 16, 16, 10, 4, 0xF8C53A",
        "aseprite-tags/16x16Deliveryman.json, 6, 16x16Deliveryman 5.aseprite, 0, 16, 16, 9, 4, 0x1B2447",
        "gdx-old/MultipleTrimmedPageAtlasMap.atlas, 12, robot_fall, 0, 192, 256, 148, 134, 0x4F89B7",
        "gdx-old/MultipleTrimmedPageAtlasMap.atlas, 12, robot_walk, 6, 192, 256, 97, 142, 0x477CA6",
        "gdx-new/SingleTrimmedPageAtlasMap.atlas, 12, robot_fall, 0, 192, 256, 148, 134, 0x4F89B7",
        "gdx-new/SingleTrimmedPageAtlasMap.atlas, 12, robot_walk, 3, 192, 256, 126, 140, 0x334E63"
    })
    void atlases(String path, int frames, String name, int index, int width, int height, int x, int y, int rgb) {
        Atlas atlas = assets.loadAtlas("atlases/" + path);
        Region region = atlas.frames(name).get(index);
        assertThat(List.of(atlas.frames().size(), region.width(), region.height(), region.rgba(x, y)))
                .containsExactly(frames, width, height, rgb << 8 | 0xFF);
    }

    @Test
    void twoPackingsOfOneSetOfSpritesAgree() {
        Atlas old = assets.loadAtlas("atlases/gdx-old/MultipleTrimmedPageAtlasMap.atlas");
        Atlas fresh = assets.loadAtlas("atlases/gdx-new/SingleTrimmedPageAtlasMap.atlas");
        assertThat(visible(old)).hasSize(12).isEqualTo(visible(fresh));
    }

    @Test
    void clips() throws IOException {
        assertThat(assets.loadAtlas("atlases/tp-hash/building1.json")
                        .clip("star")
                        .frames())
                .containsExactly(1, 2, 3, 4);
        assertThat(assets.loadAtlas("atlases/aseprite-durations/0123456789.json")
                        .seconds(9))
                .isEqualTo(0.2f);
        assertThat(assets.loadAtlas("atlases/aseprite-tags/16x16Deliveryman.json")
                        .clip("walk"))
                .isEqualTo(new Clip(List.of(2, 3, 4, 5), false, 0));

        Pixels.paint(20, 30, (x, y) -> -1).savePng(folder.resolve("kayahr.png"));
        Atlas array = assets.loadAtlas(copied("atlases/aseprite-array/kayahr.aseprite.json"));
        Region frame = array.frames().get(0);
        assertThat(array.clip("Tag2")).isEqualTo(new Clip(List.of(0), true, 2));
        assertThat(List.of(frame.width(), frame.rgba(5, 1), frame.rgba(6, 0), frame.rgba(6, 1)))
                .containsExactly(32, 0, 0, -1);
    }

    private static List<String> visible(Atlas atlas) {
        Stream<Region> frames = atlas.names().stream().sorted().flatMap(name -> atlas.frames(name).stream());
        return frames.map(frame -> Pixels.paint(
                        frame.width(), frame.height(), (x, y) -> (frame.rgba(x, y) & 0xFF) == 0 ? 0 : frame.rgba(x, y)))
                .map(pixels -> Fixtures.describe(Region.of(pixels)))
                .toList();
    }

    private String copied(String path) throws IOException {
        return Files.copy(root.resolve(path), folder.resolve(root.resolve(path).getFileName()))
                .toString();
    }

    private Vector2f measure(String font, float size) {
        Layout layout = new Layout(1, 1, List.of(), SortOrder.UNSORTED);
        try (FrameBuilder builder = new FrameBuilder(new World(), assets, layout, 1024)) {
            return builder.measure(BitmapText.of(SAMPLE).withFont(font).withSize(size), new Vector2f());
        }
    }
}
