package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.phalanx.render.Renderer;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.FilterEffect;
import dev.phalanx.render.view.Layer;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.spatial.Transform;
import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PictureSettingsTest extends PixelTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aTransparentScreenshotHasStraightAlpha(boolean antialias) {
        open(config -> config.transparent(true).antialias(antialias));
        world.spawn(Transform.at(8, 8), Shape.rect(4, 4).withFill(0xFF000080));
        world.spawn(Transform.at(28, 8), Shape.rect(4, 4).withFill(0x00FF0040).withBlend(Blend.ADD));
        draw();
        assertPicture((x, y) -> inBox(x, y, 6, 6, 9, 9) ? 0xFF000080 : inBox(x, y, 26, 6, 29, 9) ? 0x00FF0040 : 0);

        engine.renderer().setBackground(0x0000FF80);
        draw();
        assertPixel(50, 50, 0x0000FF80);
        assertNear(8, 8, 0xAA0055C0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anOpaquePictureKeepsItsAlphaWhateverIsDrawn(boolean filtered) {
        open(config -> (filtered ? config.filters(FilterEffect.blur(0)) : config).background(0));
        engine.assets().add("white", Pixels.paint(4, 4, (x, y) -> WHITE));
        world.spawn(Transform.at(8, 8), Shape.rect(4, 4).withOpacity(0.5f));
        world.spawn(Transform.at(28, 8), Sprite.of("white").withTint(0xFFFFFF00));
        Pixels first = draw();
        assertNear(8, 8, 0x808080FF);
        assertPicture((x, y) -> inBox(x, y, 6, 6, 9, 9) ? first.rgba(8, 8) | 0xFF : BLACK);

        open(config -> config.background(RED));
        engine.assets().add("first", first);
        world.spawn(Transform.at(32, 32), Sprite.of("first"));
        draw();
        assertPicture(first::rgba);
    }

    @Test
    void antialiasingSmoothsStraightAndCurvedEdgesAndKeepsTheArea() {
        for (Shape shape : new Shape[] {Shape.circle(20), Shape.rect(40, 10 * (float) Math.PI)}) {
            for (boolean antialias : new boolean[] {false, true}) {
                open(config -> config.antialias(antialias));
                world.spawn(Transform.at(32, 32).withRotation(0.3f), shape);
                Pixels picture = draw();
                int[] reds = IntStream.range(0, 64 * 64)
                        .map(i -> picture.rgba(i % 64, i / 64) >>> 24)
                        .toArray();
                IntSummaryStatistics partial =
                        IntStream.of(reds).filter(red -> red % 255 != 0).summaryStatistics();

                assertThat(partial.getCount()).isBetween(antialias ? 80L : 0L, antialias ? 200L : 0L);
                assertThat(IntStream.of(reds).sum() / 255.0).isCloseTo(400 * Math.PI, within(antialias ? 4.0 : 12.0));
            }
        }
    }

    @Test
    void antialiasingLeavesWholePixelsSharp() {
        open(config -> config.antialias(true).filters(FilterEffect.invert()));
        engine.assets().add("checks", Pixels.paint(64, 64, (x, y) -> (x + y) % 2 == 0 ? WHITE : BLACK));
        world.spawn(Transform.at(32, 32), Sprite.of("checks"));
        draw();
        assertPicture((x, y) -> (x + y) % 2 == 0 ? BLACK : WHITE);
    }

    /** A content scale changes neither size that the renderer is told, so it is the case of a density of 1. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void atAnyDensityThePictureFillsTheFramebufferAndTheCursorMeetsTheCamera(int density) {
        open(config -> config.size(800, 600).background(BLUE));
        world.spawn(Transform.at(70, -9), Camera.of(3), Shape.rect(2, 2));
        engine.resize(800 * density, 600 * density);
        draw();
        Renderer renderer = engine.renderer();
        renderer.setWindowSize(800, 600, 800 * density, 600 * density);

        assertPicture((x, y) -> inBox(x / density, y / density, 397, 297, 402, 302) ? WHITE : BLUE);
        assertThat(renderer.virtualToWorld(renderer.windowToVirtual(new Vector2f(400, 300))))
                .isEqualTo(new Vector2f(70, -9));
    }

    @Test
    void theRenderersSettingsCanBeGivenDirectlyButTheOverlayStays() {
        open(config -> config.renderer(renderer -> renderer.transparent(true).overlay(false)));
        world.spawn(
                Transform.at(4, 4),
                Shape.rect(4, 4).withFill(RED).withLayer(Layer.OVERLAY.name().name()));
        draw();
        assertPixel(4, 4, RED);
        assertPixel(20, 20, 0);
    }
}
