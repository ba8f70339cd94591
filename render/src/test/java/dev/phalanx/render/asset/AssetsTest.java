package dev.phalanx.render.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.render.asset.internal.file.AssetFiles;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssetsTest {
    private static final Pixels PICTURE = Pixels.paint(5, 3, (x, y) -> 0x10203040 * (x + 1) + y);

    @TempDir
    Path folder;

    private byte[] png() throws IOException {
        PICTURE.savePng(folder.resolve("source.png"));
        return Files.readAllBytes(folder.resolve("source.png"));
    }

    private void assertRefused(byte[] file, String cause) throws IOException {
        Files.write(folder.resolve("bad.png"), file);
        assertThatThrownBy(() -> new Assets(folder).load("bad.png"))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("bad.png", cause);
    }

    @Test
    void aSavedPictureLoadsWholeUnderAnyNameOrSlash() {
        PICTURE.savePng(folder.resolve("my art/SHIP.JPG"));
        Pixels loaded = new Assets(folder).loadImage("my art\\SHIP.JPG");
        for (int i = 0; i < 15; i++) {
            assertThat(loaded.rgba(i % 5, i / 5)).isEqualTo(PICTURE.rgba(i % 5, i / 5));
        }
        assertThatThrownBy(() -> loaded.rgba(5, 0)).hasMessageContaining("outside a picture of 5 x 3");
    }

    @Test
    void theClassPathIsTriedAfterTheRoot() throws IOException {
        Pixels.paint(1, 1, (x, y) -> 0).savePng(folder.resolve("root/both.png"));
        PICTURE.savePng(folder.resolve("classes/both.png"));
        PICTURE.savePng(folder.resolve("classes/packed.png"));
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.resolve("classes").toUri().toURL()})) {
            Thread.currentThread().setContextClassLoader(loader);
            Assets assets = new Assets(folder.resolve("root"));
            assertThat(List.of(
                            assets.loadImage("both.png").width(),
                            assets.loadImage("packed.png").width()))
                    .containsExactly(1, 5);
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
    }

    /** In a jar, so that it does not depend on the names that this machine's locale allows. */
    @Test
    void anImageIsFoundWhetherItsAccentIsOneCharacterOrTwo() throws IOException {
        Map<String, byte[]> files = Map.of(
                "Zoë/tür.png", png(),
                "Zoë/tür.atlas", "tu\u0308r.png\ndoor\nbounds:0,0,5,3".getBytes(StandardCharsets.UTF_8),
                "Zoë/cafe\u0301.png", png(),
                "Zoë/café.atlas", "..\\Kunst\\café.png\ncup\nbounds:0,0,5,3".getBytes(StandardCharsets.UTF_8));
        try (ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(folder.resolve("art.jar")))) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                jar.putNextEntry(new ZipEntry(file.getKey()));
                jar.write(file.getValue());
            }
        }
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader = new URLClassLoader(
                        new URL[] {folder.resolve("art.jar").toUri().toURL()});
                Assets assets = new Assets(folder)) {
            Thread.currentThread().setContextClassLoader(loader);
            assertThat(List.of("Zoë/tür.atlas", "Zoë/café.atlas"))
                    .map(path -> assets.loadAtlas(path).frames().get(0).rgba(4, 2))
                    .containsOnly(PICTURE.rgba(4, 2));
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
    }

    @Test
    void aShadersFileMayBeSavedAsADescriptorMay() throws IOException {
        for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE)) {
            Files.writeString(folder.resolve("wave.frag"), "\uFEFF// grün", charset);
            assertThat(new Assets(folder).readText("wave.frag")).isEqualTo("// grün");
        }
    }

    @Test
    void aMissingOrBrokenFileGivesItsPathAndTheCause() throws IOException {
        assertThatThrownBy(() -> new Assets(folder).load("absent.png"))
                .hasMessageContainingAll("absent.png", folder.toString(), "class path");
        assertRefused(new byte[0], "empty");
        assertRefused("GIF89a".getBytes(StandardCharsets.US_ASCII), "neither a PNG nor a JPEG");
        assertRefused(Arrays.copyOf(png(), 12), "header is damaged");
        assertRefused(Arrays.copyOf(png(), 60), "cut short");
    }

    @Test
    void limitsAreCheckedBeforeDecoding() throws IOException {
        assertRefused(ByteBuffer.wrap(png()).putInt(16, 8193).array(), "8193 x 3 pixels, and the limit is 8192");
        try (RandomAccessFile huge =
                new RandomAccessFile(folder.resolve("huge.png").toFile(), "rw")) {
            huge.setLength(AssetFiles.MAX_FILE_BYTES + 1L);
        }
        assertThatThrownBy(() -> new Assets(folder).load("huge.png")).hasMessageContaining("64 MiB");
    }

    @Test
    void aNameCannotBeAddedTwice() {
        Assets assets = new Assets(folder);
        assets.add("made", PICTURE);
        assertThatThrownBy(() -> assets.add("made", PICTURE)).hasMessageContaining("\"made\" already");
    }
}
