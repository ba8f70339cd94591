package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.Fixtures;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.asset.Region;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.FilterEffect;
import dev.phalanx.render.view.Shader;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.spatial.Transform;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Files that change while the game runs. */
class ReloadTest extends PixelTest {
    @TempDir
    Path folder;

    private final List<AssetException> errors = new ArrayList<>();
    private int saves;

    @BeforeEach
    void openInFolder() {
        open(config -> config.assetRoot(folder));
        engine.assets().onError(errors::add);
    }

    /** A file system may give two saves in quick succession the same time. */
    private void stamp(Path file) throws IOException {
        Files.setLastModifiedTime(file, FileTime.fromMillis(10_000L * ++saves));
    }

    private void save(String name, int side, int color) throws IOException {
        Pixels.paint(side, side, (x, y) -> color).savePng(folder.resolve(name));
        stamp(folder.resolve(name));
    }

    private void save(String name, String text) throws IOException {
        stamp(Files.writeString(folder.resolve(name), text));
    }

    private Pixels reloadAndDraw() {
        engine.assets().reloadChanged();
        return draw();
    }

    @Test
    @Timeout(60)
    void aSavedImageAppearsByItselfAndNoPlaceholderComesBetween() throws Exception {
        open(config -> config.assetRoot(folder).reloadFiles(true));
        save("hero.png", 4, RED);
        world.spawn(Transform.at(10, 10), Sprite.of("hero.png"));
        draw();
        save("hero.png", 8, GREEN);

        while (draw().rgba(10, 10) == RED) {
            Thread.sleep(10);
        }

        assertPicture((x, y) -> inBox(x, y, 6, 6, 13, 13) ? GREEN : BLACK);
    }

    @Test
    void aHalfWrittenOrMissingFileKeepsTheOldPictureAndIsReportedOnce() throws IOException {
        Path file = folder.resolve("hero.png");
        save("hero.png", 4, RED);
        world.spawn(Transform.at(10, 10), Sprite.of("hero.png"));
        draw();

        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 45));
        reloadAndDraw();
        reloadAndDraw();
        assertPixel(10, 10, RED);
        assertThat(errors).extracting(AssetException::path).containsExactly("hero.png");

        Files.delete(file);
        reloadAndDraw();
        assertPixel(10, 10, RED);
        assertThat(errors).hasSize(2).last().asString().contains("no file");

        save("hero.png", 4, BLUE);
        reloadAndDraw();
        assertPixel(10, 10, BLUE);
        assertThat(errors).hasSize(2);
    }

    @Test
    void aFileThatWasMissingAppears() throws IOException {
        world.spawn(Transform.at(10, 10), Sprite.of("late.png"));
        draw();
        assertPixel(10, 10, MAGENTA);

        save("late.png", 4, GREEN);
        reloadAndDraw();
        assertPixel(10, 10, GREEN);
    }

    @Test
    void anAtlasFollowsItsPageAndItsDescriptor() throws IOException {
        String atlas = """
                {"meta": {"image": "page.png"}, "frames": {"gem": {"frame": {"x": 0, "y": 0, "w": %d, "h": 2}}}}""";
        save("page.png", 8, RED);
        save("parts.json", atlas.formatted(2));
        world.spawn(Transform.at(10, 10), Sprite.of("parts.json").withRegion("gem"));
        draw();

        save("page.png", 8, GREEN);
        reloadAndDraw();
        assertPicture((x, y) -> inBox(x, y, 9, 9, 10, 10) ? GREEN : BLACK);

        save("parts.json", atlas.formatted(6));
        reloadAndDraw();
        assertPicture((x, y) -> inBox(x, y, 7, 9, 12, 10) ? GREEN : BLACK);
    }

    @Test
    void aTextLooksAsIfItsNewFontHadBeenThereFromTheStart() throws IOException {
        Fixtures.writeTo(folder);
        Files.copy(folder.resolve("boxes.ttf"), folder.resolve("face"));
        BitmapText text = BitmapText.of("ABA").withFont("face");
        world.spawn(Transform.at(30, 30), text);
        Pixels before = draw();

        save("face", Fixtures.FONT_TEXT);
        Pixels reloaded = reloadAndDraw();
        openInFolder();
        world.spawn(Transform.at(30, 30), text);
        draw();

        assertPicture(reloaded::rgba);
        assertThat(Fixtures.describe(Region.of(before))).isNotEqualTo(Fixtures.describe(Region.of(reloaded)));
        assertThat(errors).isEmpty();
    }

    @Test
    void aShaderThatBreaksKeepsItsLastProgram() throws IOException {
        save("tint.frag", "void main() { fragColor = vec4(1, 0, 0, 1); }");
        engine.renderer().addFilter(FilterEffect.of(Shader.of("tint.frag")));
        draw();

        save("tint.frag", "void main() { fragColor = vec4(0, 1,");
        reloadAndDraw();
        reloadAndDraw();
        assertPixel(5, 5, RED);
        assertThat(errors).extracting(AssetException::path).containsExactly("tint.frag");

        save("tint.frag", "void main() { fragColor = vec4(0, 1, 0, 1); }");
        reloadAndDraw();
        assertPixel(5, 5, GREEN);
    }

    @Test
    void aFolderOnTheClassPathCounts() throws IOException {
        save("my classes/hero.png", 4, RED);
        ClassLoader usual = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.resolve("my classes").toUri().toURL()})) {
            Thread.currentThread().setContextClassLoader(loader);
            world.spawn(Transform.at(10, 10), Sprite.of("hero.png"));
            draw();
            save("my classes/hero.png", 4, GREEN);
            reloadAndDraw();
            assertPixel(10, 10, GREEN);

            Files.delete(folder.resolve("my classes/hero.png"));
            reloadAndDraw();
            save("my classes/hero.png", 4, BLUE);
            reloadAndDraw();
            assertPixel(10, 10, BLUE);
        } finally {
            Thread.currentThread().setContextClassLoader(usual);
        }
    }

    @Test
    void manyReloadsTakeNoMoreRoomThanOne() throws IOException {
        save("big.png", 700, RED);
        world.spawn(Transform.at(10, 10), Sprite.of("big.png"));
        for (int i = 0; i < 12; i++) {
            save("big.png", 700, i % 2 == 0 ? GREEN : BLUE);
            reloadAndDraw();
        }

        assertPixel(10, 10, BLUE);
        assertThat(engine.renderer().stats().pages()).isEqualTo(1);
    }
}
