package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.render.Sampling;
import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.Transform;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SpritePixelTest extends PixelTest {
    /** No two of its pixels are alike. */
    private static final Pixels CHART = Pixels.paint(12, 8, (x, y) -> 20 * x << 24 | 30 * y << 16 | 0x80FF);

    @TempDir
    Path folder;

    private void show(Sprite sprite) {
        if (!engine.assets().isLoaded("chart")) {
            engine.assets().add("chart", CHART);
        }
        world.query(Aspect.all()).destroyAll();
        world.spawn(new Anchor(0, 0), sprite);
        draw();
    }

    @Test
    void aFileIsDrawnPixelForPixelAtItsOwnSize() {
        CHART.savePng(folder.resolve("art/chart.png"));
        open(config -> config.assetRoot(folder));
        world.spawn(Transform.at(32, 32), Sprite.of("art/chart.png"));
        draw();
        assertPicture((x, y) -> inBox(x, y, 26, 28, 37, 35) ? CHART.rgba(x - 26, y - 28) : BLACK);
    }

    @Test
    void sizeStretchesAndFlipMirrorsInPlace() {
        show(Sprite.of("chart").withSize(24, 32).withFlip(true, false));
        assertPicture((x, y) -> x < 24 && y < 32 ? CHART.rgba(11 - x / 2, y / 4) : BLACK);
        show(Sprite.of("chart").withFlip(false, true));
        assertPicture((x, y) -> x < 12 && y < 8 ? CHART.rgba(x, 7 - y) : BLACK);
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 0", "2, 8, 0", "4, 4, 4", "7, 4, 0", "-1, 8, 4"})
    void framesCountByRowsAndWrap(int frame, int left, int top) {
        show(Sprite.of("chart").withSheet(3, 2).withFrame(frame));
        assertPicture((x, y) -> x < 4 && y < 4 ? CHART.rgba(left + x, top + y) : BLACK);
    }

    @Test
    void tintMultipliesAndFlashMixes() {
        show(Sprite.of("chart").withTint(0x80FF00FF));
        assertNear(10, 2, 0x643C00FF);
        show(Sprite.of("chart").withFlash(0xFFFFFF80));
        assertNear(0, 0, 0x8080C0FF);
        show(Sprite.of("chart").withOpacity(0.5f));
        assertNear(10, 2, 0x641E40FF);
        show(Sprite.of("chart").withTint(0xFFFFFF00).withFlash(WHITE));
        assertPicture((x, y) -> BLACK);
    }

    @Test
    void theColourOfTransparentPixelsNeverShows() {
        open(config -> config.sampling(Sampling.LINEAR).background(BLUE));
        engine.assets().add("fringe", Pixels.paint(2, 1, (x, y) -> x == 0 ? BLUE : 0xFF000000));
        show(Sprite.of("fringe").withSize(64, 64));
        IntStream.range(0, 64).forEach(x -> assertNear(x, 10, BLUE));
    }

    @ParameterizedTest
    @EnumSource
    void noFrameBleedsIntoAnotherAtAnyZoom(Sampling sampling) {
        open(config -> config.sampling(sampling));
        engine.assets().add("sheet", Pixels.paint(24, 24, (x, y) -> inBox(x, y, 8, 8, 15, 15) ? GREEN : MAGENTA));
        for (int tile = 0; tile < 900; tile++) {
            world.spawn(
                    Transform.at(tile % 30 * 8, tile / 30 * 8),
                    Sprite.of("sheet").withSheet(3, 3).withFrame(4));
        }
        long camera = world.spawn(Transform.at(115.37f, 116.61f));
        for (float zoom : new float[] {0.3f, 1.075f, 3}) {
            world.set(camera, Camera.of(zoom));
            draw();
            assertPicture((x, y) -> GREEN);
        }
    }

    @Test
    void spritesOfManyImagesAndShapesInThreeLayersTakeOneDrawCall() {
        open(config -> config.size(100, 100).layers("a", "b", "c"));
        for (int image = 0; image < 300; image++) {
            int color = image << 12 | 0xFF;
            engine.assets().add("image" + image, Pixels.paint(32, 32, (x, y) -> color));
        }
        for (int i = 0; i < 10_000; i++) {
            Transform at = Transform.at(i % 100 + 0.5f, i / 100 + 0.5f);
            world.spawn(at, Sprite.of("image" + i % 300).withSize(1, 1).withLayer(i % 2 == 0 ? "a" : "b"));
            if (i % 20 == 0) {
                world.spawn(at, Shape.rect(1, 1).withLayer("c"));
            }
        }
        draw();
        assertPicture((x, y) -> x % 20 == 0 ? WHITE : (100 * y + x) % 300 << 12 | 0xFF);
        assertThat(engine.renderer().stats())
                .hasToString("RenderStats[drawCalls=1, views=10500, culled=0, invalid=0, pages=1]");
    }

    @Test
    void aHundredThousandSpritesAllAppearInOneDrawCall() {
        open(config -> config.size(400, 250));
        engine.assets().add("dot", Pixels.paint(1, 1, (x, y) -> WHITE));
        for (int i = 0; i < 100_000; i++) {
            world.spawn(
                    Transform.at(i % 400 + 0.5f, i / 400 + 0.5f),
                    Sprite.of("dot").withTint(i << 8 | 0xFF));
        }
        draw();
        assertPicture((x, y) -> (400 * y + x) << 8 | 0xFF);
        assertThat(engine.renderer().stats().drawCalls()).isEqualTo(1);
    }

    @Test
    void earlierImagesSurviveNewPagesAndAnOversizeOneGetsItsOwnTexture() {
        int[] colors = {RED, GREEN, BLUE, WHITE};
        int[] widths = {1500, 1500, 2100, 1500};
        for (int i = 0; i < colors.length; i++) {
            int color = colors[i];
            engine.assets().add("big" + i, Pixels.paint(widths[i], 1100, (x, y) -> color));
            world.spawn(Transform.at(32, 8 + 16 * i), Sprite.of("big" + i).withSize(64, 16));
            draw();
        }
        assertPicture((x, y) -> colors[y / 16]);
        assertThat(engine.renderer().stats().pages()).isEqualTo(3);
        assertThat(engine.renderer().stats().drawCalls()).isEqualTo(3);
    }

    @Test
    void aMissingImageIsMagentaAndReportedOnceUntilItIsSupplied() {
        List<AssetException> errors = new ArrayList<>();
        engine.assets().onError(errors::add);
        show(Sprite.of("nowhere.png").withSheet(4, 4));
        draw();
        assertPicture((x, y) -> x < 16 && y < 16 ? MAGENTA : BLACK);
        assertThat(errors).singleElement().extracting(AssetException::path).isEqualTo("nowhere.png");

        engine.assets().add("nowhere.png", Pixels.paint(8, 8, (x, y) -> GREEN));
        draw();
        assertPicture((x, y) -> x < 2 && y < 2 ? GREEN : BLACK);
    }
}
