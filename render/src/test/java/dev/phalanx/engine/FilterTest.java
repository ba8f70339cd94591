package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.phalanx.render.Renderer;
import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.FilterEffect;
import dev.phalanx.render.view.Shader;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.spatial.Transform;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilterTest extends PixelTest {
    private final List<AssetException> errors = new ArrayList<>();

    @Test
    void invertTurnsTheBackgroundWhite() {
        world.spawn(Transform.at(20, 10), Shape.rect(10, 10).withOpacity(0.5f));
        draw();
        assertNear(20, 10, 0x808080FF);
        engine.renderer().addFilter(FilterEffect.invert());
        draw();
        assertNear(20, 10, 0x7F7F7FFF);
        assertPixel(20, 54, WHITE);
    }

    @Test
    void filtersRunInOrderAndNoneMeansNoPass() {
        FilterEffect redOnly = FilterEffect.colorMatrix(1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0);
        FilterEffect gray = FilterEffect.grayscale();
        open(config -> config.filters(gray, redOnly));
        Renderer renderer = engine.renderer();
        world.spawn(Transform.at(8, 8), Shape.rect(4, 4).withFill(GREEN));
        draw();
        assertNear(8, 8, 0xB60000FF);
        assertThat(renderer.stats().drawCalls()).isEqualTo(3);

        assertThat(List.of(renderer.removeFilter(gray), renderer.removeFilter(gray)))
                .containsExactly(true, false);
        renderer.addFilter(gray);
        assertThat(renderer.filters()).containsExactly(redOnly, gray);
        draw();
        assertPixel(8, 8, BLACK);

        renderer.clearFilters();
        draw();
        assertPixel(8, 8, GREEN);
        assertThat(renderer.stats().drawCalls()).isEqualTo(1);
    }

    @Test
    void filtersThatDoNothingChangeNoPixel() {
        open(config -> config.background(0x204060FF));
        engine.resize(150, 97);
        world.spawn(Transform.at(20, 20), Shape.circle(15).withFill(0xFF800080));
        world.spawn(Transform.at(30, 30), Shape.rect(20, 20).withFill(RED).withBlend(Blend.MULTIPLY));
        world.spawn(Transform.at(40, 40), Shape.rect(20, 20).withFill(RED).withBlend(Blend.ADD));
        Pixels plain = draw();
        List.of(
                        FilterEffect.blur(0),
                        FilterEffect.dropShadow(3, 3, 2, 0),
                        FilterEffect.pixelate(0),
                        FilterEffect.vignette(0),
                        FilterEffect.invert().setUniform("uAmount", 0))
                .forEach(engine.renderer()::addFilter);
        draw();
        assertPicture(plain::rgba);
    }

    @Test
    void barsStayBlackAndThePictureOpaque() {
        open(config ->
                config.filters(FilterEffect.of(Shader.ofSource("void main() { fragColor = vec4(1, 1, 0, 0); }"))));
        engine.resize(128, 64);
        draw();
        assertPicture((x, y) -> x >= 32 && x < 96 ? 0xFFFF00FF : BLACK);
    }

    @ParameterizedTest
    @CsvSource({"1, 9", "2, 9", "1, 4.5", "8, 20"})
    void aBlurIsAGaussianInVirtualUnits(int resolution, float radius) {
        open(config -> config.resolution(resolution).filters(FilterEffect.blur(radius)));
        world.spawn(Transform.at(0, 0), Shape.rect(64, 64));
        Pixels picture = draw();
        int reach = (int) (radius * resolution);
        double[] weights = IntStream.rangeClosed(-reach, reach)
                .mapToDouble(i -> Math.exp(-4.5 * Math.pow(i / (radius * resolution), 2)))
                .toArray();

        for (int at = 0; at < picture.width(); at++) {
            double lit = 0;
            double all = 0;
            for (int i = -reach; i <= reach; i++) {
                lit += at + i < 32 * resolution ? weights[i + reach] : 0;
                all += weights[i + reach];
            }
            assertThat((double) (picture.rgba(at, 0) >>> 24)).isCloseTo(255 * lit / all, within(2.0));
            assertThat((double) (picture.rgba(0, at) >>> 24)).isCloseTo(255 * lit / all, within(2.0));
        }
    }

    @Test
    void pixelateFillsEachSquareFromItsCentre() {
        engine.assets().add("ramp", Pixels.paint(64, 64, (x, y) -> x << 24 | y << 16 | 0xFF));
        world.spawn(Transform.at(32, 32), Sprite.of("ramp"));
        engine.renderer().addFilter(FilterEffect.pixelate(8));
        draw();
        assertPicture((x, y) -> (x / 8 * 8 + 4) << 24 | (y / 8 * 8 + 4) << 16 | 0xFF);
    }

    @Test
    void aVignetteDarkensTheCornersAndCanChangeWhileItRuns() {
        FilterEffect vignette = FilterEffect.vignette(1);
        open(config -> config.background(WHITE).filters(vignette));
        draw();
        assertPixel(32, 32, WHITE);
        assertNear(63, 0, BLACK);
        vignette.setUniform("uStrength", 0.5f);
        draw();
        assertNear(63, 0, 0x808080FF);
    }

    @Test
    void aShadowFallsOnAnOpaqueBackgroundBehindTheViews() {
        open(config -> config.background(GREEN).filters(FilterEffect.dropShadow(4, 6, 0, BLUE), FilterEffect.invert()));
        world.spawn(Transform.at(20, 20), Shape.rect(10, 10).withFill(RED));
        draw();
        assertPicture((x, y) ->
                0xFFFFFF00 ^ (inBox(x, y, 15, 15, 24, 24) ? RED : inBox(x, y, 19, 21, 28, 30) ? BLUE : GREEN));
    }

    @Test
    void aBlurAndAShadowFadeOutBeyondTheSpriteWithNoDarkFringe() {
        open(config -> config.size(128, 128)
                .transparent(true)
                .filters(FilterEffect.blur(4), FilterEffect.dropShadow(20, 20, 20, RED)));
        engine.assets().add("square", Pixels.paint(32, 32, (x, y) -> RED));
        world.spawn(Transform.at(40, 40), Sprite.of("square"));
        Pixels picture = draw();

        assertPixel(40, 40, RED);
        assertPixel(120, 60, 0);
        assertThat(picture.rgba(84, 60) & 0xFF).isBetween(10, 100);
        for (int x = 60; x < 127; x++) {
            assertThat((picture.rgba(x, 60) & 0xFF) - (picture.rgba(x + 1, 60) & 0xFF))
                    .isBetween(0, 18);
        }
        assertPicture((x, y) -> picture.rgba(x, y) == 0 ? 0 : 0xFF000000 | (picture.rgba(x, y) & 0xFF));
    }

    @Test
    void aFilteredPictureComesBackFromNoSize() {
        open(config -> config.size(800, 600).filters(FilterEffect.blur(2)));
        world.spawn(Transform.at(9, 9), Camera.of(2), Shape.circle(30));
        Pixels before = draw();
        engine.resize(0, 0);
        IntStream.range(0, 3).forEach(frame -> engine.frame(1 / 60f));
        Renderer renderer = engine.renderer();
        assertThat(renderer.virtualToWorld(renderer.windowToVirtual(new Vector2f(400, 300))))
                .isEqualTo(new Vector2f(9, 9));
        engine.resize(800, 600);
        draw();
        assertPicture(before::rgba);
        assertPixel(400, 300, WHITE);
    }

    @Test
    void aShaderGetsThePictureItsSizeTheTimeAndEveryKindOfUniform() {
        FilterEffect filter = FilterEffect.of(Shader.ofSource("""
                #version 330 core
                #extension GL_ARB_explicit_attrib_location : enable
                uniform int uCount;
                uniform bool uOn;
                uniform vec2 uPairs[2];
                uniform mat2 uTurn;
                uniform float uUnset = 0.25;
                void main() {
                    bool right = uCount == 3 && uOn && uPairs[1] == vec2(3, 4) && uTurn[0] == vec2(5, 6)
                        && uUnset == 0.25 && uFrameSize == vec2(64) && abs(uTime * 60.0 - 1.0) < 0.01;
                    fragColor = right ? image(vUV - vec2(0, 0.5)) * uTint : vec4(1, 0, 1, 1);
                }
                """))
                .setUniform("uCount", 3)
                .setUniform("uOn", 1)
                .setUniform("uPairs", 1, 2, 3, 4)
                .setUniform("uTurn", 5, 6, 7, 8)
                .setUniform("uAbsent", 1);
        engine.renderer().addFilter(filter);
        world.spawn(Transform.at(8, 8), Shape.rect(4, 4).withFill(GREEN));
        draw();
        assertPicture((x, y) -> inBox(x, y, 6, 38, 9, 41) ? GREEN : BLACK);
    }

    @Test
    void aBrokenShaderGivesOneErrorAndThePlainPictureUntilItIsReloaded(@TempDir Path folder) throws IOException {
        open(config -> config.assetRoot(folder).background(BLUE).filters(FilterEffect.of(Shader.of("glow.frag"))));
        engine.assets().onError(errors::add);
        draw();
        Files.writeString(folder.resolve("glow.frag"), "void main() {\n\n    fragColor = nonsense;\n}");
        draw();
        engine.renderer().reloadShaders();
        draw();
        draw();
        assertPixel(5, 5, BLUE);
        assertThat(errors).extracting(AssetException::path).containsExactly("glow.frag", "glow.frag");
        assertThat(errors.get(0)).hasMessageContaining("no file");
        assertThat(errors.get(1).getMessage()).contains("nonsense").containsPattern("0[:(]3\\b");

        Files.writeString(
                folder.resolve("glow.frag"), "\uFEFFvoid main() {\r\nfragColor = image(vUV).bgra; } // größe");
        engine.renderer().reloadShaders();
        draw();
        assertPixel(5, 5, RED);
        assertThat(errors).hasSize(2);
    }

    @Test
    void aShaderInAnotherCodePageWorksUnlessItsCodeIsAffected(@TempDir Path folder) throws IOException {
        open(config -> config.assetRoot(folder).background(BLUE));
        engine.assets().onError(errors::add);
        String code = "void main() { fragColor = image(vUV).bgra; } // größe";
        Files.writeString(folder.resolve("swap.frag"), code, StandardCharsets.ISO_8859_1);
        engine.renderer().addFilter(FilterEffect.of(Shader.of("swap.frag")));
        draw();
        assertPixel(5, 5, RED);
        assertThat(errors).isEmpty();

        Files.writeString(folder.resolve("swap.frag"), "float größe;\n" + code, StandardCharsets.ISO_8859_1);
        engine.renderer().reloadShaders();
        draw();
        assertThat(errors).singleElement().asString().contains("swap.frag", "save it as UTF-8");
    }

    @Test
    void badValuesAreNamed() {
        engine.assets().onError(errors::add);
        engine.renderer()
                .addFilter(FilterEffect.of(Shader.ofSource("uniform vec4 uColor; void main() { fragColor = uColor; }"))
                        .setUniform("uColor", 1, 1));
        draw();
        draw();
        assertThat(errors).singleElement().asString().contains("uColor takes 4 numbers, but was given 2");
        assertThatThrownBy(() -> FilterEffect.blur(-1)).hasMessageContaining("radius is -1");
        assertThatThrownBy(() -> FilterEffect.colorMatrix(1, 2)).hasMessageContaining("4 rows of 5");
        assertThatThrownBy(() -> FilterEffect.blur(1).setUniform("radius", 2)).hasMessageContaining("uRadius");
        assertThatThrownBy(() -> FilterEffect.blur(1).setUniform("uRadius", Float.NaN))
                .hasMessageContaining("uRadius is NaN");
        assertThatThrownBy(() -> Shader.of(" ")).hasMessageContaining("blank");
    }
}
