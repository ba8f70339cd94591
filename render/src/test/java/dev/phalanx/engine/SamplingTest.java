package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.render.Sampling;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.Mesh;
import dev.phalanx.render.view.Shader;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.Transform;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Crisp and smooth pictures, and the cells of sheets. */
class SamplingTest extends FilePixelTest {
    private static final Anchor CORNER = new Anchor(0, 0);
    private static final Shader PLAIN = Shader.ofSource("void main() { fragColor = image(vUV); }");

    @Test
    void eachTexelShowsEquallyOften() {
        TexelCheck.run(1, 30);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void eachTexelShowsEquallyOftenOnMesasOtherSoftwareDriver() throws IOException, InterruptedException {
        ProcessBuilder command = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        TexelCheck.class.getName(),
                        "2",
                        "8")
                .redirectErrorStream(true);
        command.environment().put("GALLIUM_DRIVER", "softpipe");
        command.environment().put("LIBGL_ALWAYS_SOFTWARE", "1");
        command.environment().put("__EGL_VENDOR_LIBRARY_FILENAMES", "/usr/share/glvnd/egl_vendor.d/50_mesa.json");
        Process process = command.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        assertThat(output).contains("softpipe");
    }

    @Test
    void textOnAHalfPixelReadsTheSame() {
        Pixels whole = show(Transform.at(10, 10), CORNER, BitmapText.of("WAVE"));
        show(Transform.at(10.5f, 9.5f), CORNER, BitmapText.of("WAVE"));
        assertPicture(whole::rgba);
    }

    @Test
    void tilesAndRectanglesLeaveNoSeamAtAnyZoom() {
        engine.assets().add("tile", Pixels.paint(5, 5, (x, y) -> 0x00FF0080));
        for (int i = 0; i < 40 * 40; i++) {
            int row = i / 40;
            world.spawn(
                    Transform.at(i % 40 * 5, row * 5),
                    i % 7 == 0 ? Shape.rect(5, 5).withFill(0x00FF0080) : Sprite.of("tile"));
        }
        long camera = world.spawn();
        Random random = new Random(1);
        for (int round = 0; round < 60; round++) {
            world.set(camera, Camera.of(round % 2 == 0 ? random.nextInt(1, 8) / 2f : random.nextFloat(0.5f, 4)));
            world.set(camera, Transform.at(96 + random.nextInt(64) / 16f, 96 + random.nextInt(64) / 16f));
            draw();
            assertPicture((x, y) -> 0x008000FF);
        }
    }

    @Test
    void crispAndSmoothImagesShareADrawCallAndCanChange() {
        Pixels ramp = Pixels.paint(2, 1, (x, y) -> x == 0 ? BLACK : WHITE);
        engine.renderer().setSampling("smooth", Sampling.LINEAR);
        engine.assets().add("smooth", ramp);
        engine.assets().add("crisp", ramp);
        world.spawn(CORNER, Sprite.of("smooth").withSize(16, 4));
        world.spawn(Transform.at(0, 4), CORNER, Sprite.of("crisp").withSize(16, 4));
        draw();
        assertNear(7, 1, 0x707070FF);
        assertPixel(7, 5, BLACK);
        assertPixel(8, 5, WHITE);
        assertThat(engine.renderer().stats().drawCalls()).isEqualTo(1);

        engine.renderer().setSampling("smooth", Sampling.NEAREST);
        engine.renderer().setSampling("crisp", Sampling.LINEAR);
        draw();
        assertPixel(7, 1, BLACK);
        assertNear(7, 5, 0x707070FF);
    }

    /** The widest has a texture of its own. */
    @ParameterizedTest
    @ValueSource(ints = {256, 250, 2304})
    void shrunkenStripesAreASteadyGrey(int width) {
        open(config -> config.sampling(Sampling.LINEAR));
        engine.assets().add("stripes", Pixels.paint(width, 256, (x, y) -> x % 2 == 0 ? BLACK : WHITE));
        Sprite sprite = Sprite.of("stripes");
        Random random = new Random(width);
        for (Object view :
                List.of(sprite, sprite.withTiling(3, 0), sprite.withNineSlice(8, 8, 8, 8), Mesh.of("stripes", PLAIN))) {
            for (float scale : new float[] {1 / 8f, 0.11f, 0.3f, 0.5f}) {
                show(new Transform(32 + random.nextFloat(), 32, 0, scale, scale), view);
                for (int x = 24; x < 40; x++) {
                    assertNear(x, 32, 0x808080FF);
                }
            }
        }
    }

    @Test
    void neitherImagesNorCellsBleedWhenShrunk() {
        open(config -> config.sampling(Sampling.LINEAR));
        Random random = new Random(3);
        for (int round = 0; round < 60; round++) {
            int width = random.nextInt(1, 90);
            int height = random.nextInt(1, 90);
            engine.assets().add("red" + round, Pixels.paint(random.nextInt(1, 99), height, (x, y) -> RED));
            engine.assets().add("green" + round, Pixels.paint(width, height, (x, y) -> GREEN));
            engine.assets()
                    .add(
                            "sheet" + round,
                            Pixels.paint(
                                    3 * width, 3 * height, (x, y) -> x / width == 1 && y / height == 1 ? GREEN : RED));
            world.spawn(Transform.at(-500, 0), Sprite.of("red" + round));
            List<Object> views = List.of(
                    Sprite.of("green" + round),
                    Sprite.of("sheet" + round).withSheet(3, 3).withFrame(4),
                    Mesh.of("sheet" + round, PLAIN).withSheet(3, 3).withFrame(4));
            for (int i = 0; i < 3; i++) {
                float scale = random.nextFloat(0.03f, 0.5f);
                world.spawn(
                        new Transform(random.nextFloat(64), random.nextFloat(64), random.nextFloat(), scale, scale),
                        views.get(i));
            }
        }
        Pixels picture = draw();
        assertPicture((x, y) -> picture.rgba(x, y) == BLACK ? BLACK : GREEN);
        assertThat(IntStream.range(0, 64 * 64).filter(i -> picture.rgba(i % 64, i / 64) == GREEN))
                .hasSizeGreaterThan(2000);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void aShrunkenImageIsTheMeanOfItsTexels(int level) {
        open(config -> config.sampling(Sampling.LINEAR));
        int block = 1 << level;
        engine.assets()
                .add(
                        "blocks",
                        Pixels.paint(
                                7 * block,
                                5 * block,
                                (x, y) -> (x / block * 30 + x % 2 * 20) << 24
                                        | (y / block * 40 + y % 2 * 40) << 16
                                        | 0xFF));
        show(CORNER, Sprite.of("blocks").withSize(7, 5));
        for (int i = 0; i < 35; i++) {
            assertNear(i % 7, i / 7, (i % 7 * 30 + 10) << 24 | (i / 7 * 40 + 20) << 16 | 0xFF);
        }
    }

    @Test
    void aSheetHasAMarginAndSpacing() {
        engine.assets()
                .add(
                        "sheet",
                        Pixels.paint(
                                2 + 3 * 4 + 2 * 2, 2 + 2 * 5 + 2, (x, y) -> inBox(x, y, 13, 8, 16, 12) ? GREEN : RED));
        show(CORNER, Sprite.of("sheet").withSheet(3, 2, 1, 2).withFrame(5));
        assertPicture((x, y) -> inBox(x, y, 0, 0, 3, 4) ? GREEN : BLACK);
        show(CORNER, Mesh.of("sheet", PLAIN).withSheet(3, 2, 1, 2).withFrame(-1));
        assertPicture((x, y) -> inBox(x, y, 0, 0, 3, 4) ? GREEN : BLACK);
        show(CORNER, Sprite.of("sheet").withSheet(1, 1, 1, 0));
        assertPicture((x, y) -> inBox(x, y, 12, 7, 15, 11) ? GREEN : inBox(x, y, 0, 0, 15, 11) ? RED : BLACK);
        assertThat(errors).isEmpty();
        assertThatThrownBy(() -> Sprite.of("sheet").withSheet(3, 2, -1, 0)).hasMessageContaining("margin of -1");
    }

    @Test
    void aSheetThatDoesNotFitIsMagentaAndReportedOnce() {
        engine.assets().add("sheet", Pixels.paint(265, 67, (x, y) -> GREEN));
        for (int i = 0; i < 3; i++) {
            world.spawn(CORNER, Sprite.of("sheet").withSheet(8, 2).withFrame(i));
        }
        draw();
        draw();
        assertPicture((x, y) -> x < 33 && y < 33 ? MAGENTA : BLACK);
        assertThat(errors)
                .singleElement()
                .asString()
                .contains(
                        "\"sheet\"",
                        "265 x 67",
                        "8 x 2",
                        "margin and spacing",
                        "withSheet(8, 2, 1, 1) would give frames of 32 x 32");
    }
}
