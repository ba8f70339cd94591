package dev.phalanx.render.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.stb.STBImage;
import org.lwjgl.stb.STBImageWrite;
import org.lwjgl.system.MemoryUtil;

/** PNG, JPEG and TGA files: whole, turned, damaged and too large. */
class ImageFilesTest extends FolderTest {
    /** Blocks of 8 x 8 in six greys, which stand for "abc" over "def". */
    private static final Pixels BLOCKS =
            Pixels.paint(24, 16, (x, y) -> (20 + 40 * (x / 8 + y / 8 * 3)) * 0x01010100 | 0xFF);

    private final Random random = new Random(17);

    @ParameterizedTest
    @CsvSource({
        "1, abc/def",
        "2, cba/fed",
        "3, fed/cba",
        "4, def/abc",
        "5, ad/be/cf",
        "6, da/eb/fc",
        "7, fc/eb/da",
        "8, cf/be/ad",
        "0, abc/def",
        "9, abc/def"
    })
    void aPictureStandsAsItsExifSays(int orientation, String upright) throws IOException {
        for (ByteOrder order : List.of(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN)) {
            byte[] exif = ImageFixtures.exif(orientation, order);
            assertThat(letters(load(ImageFixtures.jpegWithExif(ImageFixtures.jpeg(BLOCKS), exif))))
                    .isEqualTo(upright);
            assertThat(letters(load(ImageFixtures.pngWithChunk(png(BLOCKS), "eXIf", exif))))
                    .isEqualTo(upright);
        }
    }

    @Test
    void exifThatIsCutOrDamagedNeverStopsAPicture() {
        byte[] jpeg = ImageFixtures.jpeg(BLOCKS);
        byte[] exif = ImageFixtures.exif(6, ByteOrder.BIG_ENDIAN);
        for (int i = 0; i < exif.length; i++) {
            assertThat(letters(load(ImageFixtures.jpegWithExif(jpeg, Arrays.copyOf(exif, i)))))
                    .isEqualTo(i < 34 ? "abc/def" : "da/eb/fc");
            byte[] damaged = exif.clone();
            damaged[i] = -1;
            assertThat(letters(load(ImageFixtures.jpegWithExif(jpeg, damaged)))).isIn("abc/def", "da/eb/fc");
        }
    }

    @Test
    void aPngWithAFlippedBitIsRefused() throws IOException {
        byte[] png = ImageFixtures.pngWithChunk(png(noise(5, 3)), "tEXt", new byte[] {'a', 0, 'b'});
        assertThat(load(png)).isInstanceOf(Pixels.class);
        // The checksum of the last, empty chunk guards nothing, and nor does its length.
        for (int at = 0; at < png.length - 12; at++) {
            byte[] damaged = png.clone();
            damaged[at] ^= (byte) (1 << random.nextInt(8));
            assertThatThrownBy(() -> load(damaged)).as("byte " + at).isInstanceOf(AssetException.class);
        }
        png[png.length - 20] ^= 4;
        assertRefused(png, "checksum", "\"IDAT\"");
    }

    @Test
    void aSavedPictureComesBackTheSame() throws IOException {
        for (int i = 0; i < 20; i++) {
            Pixels picture = noise(1 + random.nextInt(40), 1 + random.nextInt(40));
            assertSame(load(png(picture)), picture);
        }
    }

    @Test
    void aTgaLoadsInEveryDepthAndDirectionAndIsRefusedIfCut() {
        for (int i = 0; i < 48; i++) {
            int bits = List.of(8, 24, 32).get(i % 3);
            Pixels picture = noise(2 + random.nextInt(20), 2 + random.nextInt(20));
            byte[] file = ImageFixtures.tga(picture, bits, i / 3 % 2 == 1, i / 6 % 4 * 0x10 | i / 24 * 8);
            assertSame(load(file), Pixels.paint(picture.width(), picture.height(), (x, y) -> switch (bits) {
                case 8 -> (picture.rgba(x, y) >>> 24) * 0x01010100 | 0xFF;
                case 24 -> picture.rgba(x, y) | 0xFF;
                default -> picture.rgba(x, y);
            }));
            assertRefused(Arrays.copyOf(file, file.length - 1), "cut short");
            assertRefused(Arrays.copyOf(file, random.nextInt(18, file.length)), "cut short");
        }
    }

    @Test
    void aTgaWithAPaletteLoads() {
        byte[] file = {0, 1, 1, 0, 0, 2, 0, 24, 0, 0, 0, 0, 2, 0, 1, 0, 8, 0, 1, 2, 3, 4, 5, 6, 1, 0};
        assertSame(load(file), Pixels.paint(2, 1, (x, y) -> x == 0 ? 0x060504FF : 0x030201FF));
        file[3] = 1;
        assertRefused(file, "palette");
    }

    @Test
    void aTgasUnusedFourthByteIsNoAlpha() {
        Pixels picture = Pixels.paint(2, 2, (x, y) -> 0x10203000);
        assertThat(((Pixels) load(ImageFixtures.tga(picture, 32, false, 0))).rgba(1, 1))
                .isEqualTo(0x102030FF);
        assertSame(load(ImageFixtures.tga(picture, 32, false, 8)), picture);
    }

    @Test
    void aPictureOfAnySizePastTheLimitIsToldSo() throws IOException {
        String message = "60000 x 60000 pixels, and the limit is 8192";
        assertRefused(
                ByteBuffer.wrap(png(BLOCKS))
                        .putInt(16, 60_000)
                        .putInt(20, 60_000)
                        .array(),
                message);
        assertRefused(ByteBuffer.wrap(png(BLOCKS)).putInt(16, -1).array(), "4294967295 x 16", "limit");
        ByteBuffer tga = ByteBuffer.wrap(ImageFixtures.tga(BLOCKS, 8, true, 0)).order(ByteOrder.LITTLE_ENDIAN);
        assertRefused(tga.putChar(12, (char) 60_000).putChar(14, (char) 60_000).array(), message);
        ByteBuffer jpeg = ByteBuffer.wrap(ImageFixtures.jpeg(BLOCKS));
        int frame = IntStream.range(0, 500)
                .filter(i -> jpeg.getChar(i) == 0xFFC0)
                .findFirst()
                .orElseThrow();
        assertRefused(
                jpeg.putChar(frame + 5, (char) 60_000)
                        .putChar(frame + 7, (char) 60_000)
                        .array(),
                message);
    }

    @Test
    void aGamesOwnStbSettingsNeitherCountNorChange() throws IOException {
        byte[] png;
        STBImage.stbi_set_flip_vertically_on_load(true);
        STBImageWrite.stbi_flip_vertically_on_write(true);
        try {
            png = png(BLOCKS);
            for (int i = 0; i < 20; i++) {
                assertThat(letters(load(png))).isEqualTo("abc/def");
            }
            ByteBuffer bytes = MemoryUtil.memAlloc(png.length).put(0, png);
            ByteBuffer own = STBImage.stbi_load_from_memory(bytes, new int[1], new int[1], new int[1], 1);
            int firstGrey = own.get(0) & 0xFF;
            STBImage.stbi_image_free(own);
            MemoryUtil.memFree(bytes);
            assertThat(firstGrey)
                    .as("the game's own picture, from its bottom row")
                    .isEqualTo(140);
        } finally {
            STBImage.stbi_set_flip_vertically_on_load(false);
            STBImageWrite.stbi_flip_vertically_on_write(false);
        }
        assertThat(letters(load(png))).isEqualTo("abc/def");
    }

    /** Half of the pixels repeat their neighbour, so that there are runs. */
    private Pixels noise(int width, int height) {
        int[] color = {random.nextInt()};
        return Pixels.paint(width, height, (x, y) -> color[0] = random.nextBoolean() ? color[0] : random.nextInt());
    }

    private byte[] png(Pixels picture) throws IOException {
        picture.savePng(folder.resolve("saved.png"));
        return Files.readAllBytes(folder.resolve("saved.png"));
    }

    private static void assertSame(Asset loaded, Pixels expected) {
        assertThat(Fixtures.describe(Region.of((Pixels) loaded))).isEqualTo(Fixtures.describe(Region.of(expected)));
    }

    private static String letters(Asset asset) {
        Pixels picture = (Pixels) asset;
        return IntStream.range(0, picture.height() / 8)
                .mapToObj(y -> IntStream.range(0, picture.width() / 8)
                        .mapToObj(x -> Character.toString('a' + (picture.rgba(8 * x + 4, 8 * y + 4) >>> 24) / 40))
                        .collect(Collectors.joining()))
                .collect(Collectors.joining("/"));
    }
}
