package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.render.view.StrokeStyle;
import dev.phalanx.spatial.Transform;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShapePixelTest extends PixelTest {
    private void show(Shape shape) {
        world.query(Aspect.all()).destroyAll();
        world.spawn(Transform.at(32, 32), shape);
        draw();
    }

    private static double distance(int x, int y) {
        return Math.hypot(x + 0.5 - 32, y + 0.5 - 32);
    }

    @Test
    void aRectangleCoversThePixelsWhoseCentresAreInside() {
        world.spawn(Transform.at(20, 20), Shape.rect(10, 10).withFill(RED));
        draw();
        assertPicture((x, y) -> inBox(x, y, 15, 15, 24, 24) ? RED : BLACK);
    }

    @Test
    void roundShapesFollowTheirEquations() {
        show(Shape.circle(20).withFill(RED).withStroke(GREEN, 6));
        assertPicture((x, y) -> distance(x, y) <= 17 ? RED : distance(x, y) <= 23 ? GREEN : BLACK);
        show(Shape.ellipse(25, 10));
        assertPicture((x, y) -> Math.hypot((x - 31.5) / 25, (y - 31.5) / 10) <= 1 ? WHITE : BLACK);
        show(Shape.roundedRect(40, 20, 6));
        assertPicture((x, y) ->
                Math.hypot(Math.max(0, Math.abs(x - 31.5) - 14), Math.max(0, Math.abs(y - 31.5) - 4)) <= 6
                        ? WHITE
                        : BLACK);
    }

    @ParameterizedTest
    @CsvSource({"CENTER, 21, 23", "INSIDE, 22, 24", "OUTSIDE, 20, 22", "HAIRLINE, 22, 23"})
    void aStrokeLiesWhereItsStyleSays(StrokeStyle style, int outer, int inner) {
        show(Shape.rect(20, 20).withFill(RED).withStroke(GREEN, 2, style));
        assertPicture((x, y) -> inBox(x, y, inner, inner, 63 - inner, 63 - inner)
                ? RED
                : inBox(x, y, outer, outer, 63 - outer, 63 - outer) ? GREEN : BLACK);
    }

    @Test
    void aHairlineIsOnePixelAtAnyScale() {
        open(config -> config.size(16, 16).resolution(4));
        world.spawn(
                Transform.at(8, 8).withScale(5, 2), Shape.rect(2, 2).withFill(0).withHairline(GREEN));
        world.spawn(Transform.at(0, 1.125f).withScale(8), Shape.line(0, 0, 1, 0).withHairline(RED));
        draw();
        assertPicture((x, y) -> inBox(x, y, 0, 4, 31, 4)
                ? RED
                : inBox(x, y, 12, 24, 51, 39) && !inBox(x, y, 13, 25, 50, 38) ? GREEN : BLACK);
    }

    @Test
    void aLineRunsBetweenItsLocalEnds() {
        show(Shape.line(4, -10, 4, 20).withStroke(RED, 4));
        assertPicture((x, y) -> inBox(x, y, 34, 22, 37, 51) ? RED : BLACK);
        show(Shape.line(0, 0.5f, 10, 0.5f));
        assertPicture((x, y) -> inBox(x, y, 32, 32, 41, 32) ? WHITE : BLACK);
        show(Shape.line(3, 3, 3, 3).withHairline(RED));
        assertPicture((x, y) -> BLACK);
    }

    @Test
    void halfOpaqueWhiteIsGreyAndThePictureStaysOpaque() {
        show(Shape.rect(10, 10).withOpacity(0.5f));
        assertNear(32, 32, 0x808080FF);
        assertThat(engine.screenshot().rgba(32, 32) & 0xFF).isEqualTo(0xFF);
    }

    @ParameterizedTest
    @CsvSource({"NORMAL, 402000FF, 1", "ADD, C0A080FF, 1", "SUBTRACT, 406080FF, 3", "MULTIPLY, 201000FF, 3"})
    void blendModesMixAsNamedAndOnlyTwoBreakTheBatch(Blend blend, String expected, int drawCalls) {
        world.spawn(Transform.at(32, 31), Shape.rect(40, 40).withFill(0x808080FF));
        world.spawn(
                Transform.at(32, 32), Shape.rect(10, 10).withFill(0x402000FF).withBlend(blend));
        world.spawn(Transform.at(32, 50), Shape.rect(4, 4).withFill(RED));
        draw();
        assertNear(32, 32, Integer.parseUnsignedInt(expected, 16));
        assertPixel(32, 50, RED);
        assertThat(engine.renderer().stats().drawCalls()).isEqualTo(drawCalls);
    }

    @Test
    void badValuesAreRefusedByName() {
        assertThatThrownBy(() -> Shape.rect(-1, 1)).hasMessageContaining("width is -1");
        assertThatThrownBy(() -> Shape.circle(Float.NaN)).hasMessageContaining("radius is NaN");
        assertThatThrownBy(() -> Shape.circle(1).withOpacity(2)).hasMessageContaining("opacity is 2");
        assertThatThrownBy(() -> Sprite.of("a").withSize(1, -1)).hasMessageContaining("height is -1");
        assertThatThrownBy(() -> Sprite.of("a").withSheet(0, 1)).hasMessageContaining("0 x 1");
        assertThatThrownBy(() -> Camera.of(0)).hasMessageContaining("zoom is 0");
    }
}
