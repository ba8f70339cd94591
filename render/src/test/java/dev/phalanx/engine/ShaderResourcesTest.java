package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Template;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.FilterEffect;
import dev.phalanx.render.view.Hidden;
import dev.phalanx.render.view.Mesh;
import dev.phalanx.render.view.RenderTypes;
import dev.phalanx.render.view.Shader;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.ViewFiles;
import dev.phalanx.spatial.Anchor;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.opengl.GL33C;

/** The images that a game's shaders take, and how long their programs live. */
class ShaderResourcesTest extends FilePixelTest {
    private static final Anchor CORNER = new Anchor(0, 0);
    private static final Shader TWO_SAMPLERS = Shader.ofSource("""
            uniform sampler2D uFirst;
            uniform sampler2D uSecond;
            void main() { fragColor = image(vUV) + texture(uFirst, 2 * vUV) + texture(uSecond, vUV); }
            """);

    @BeforeEach
    void addImages() {
        engine.assets().add("black", Pixels.paint(8, 8, (x, y) -> BLACK));
        Pixels.paint(2, 2, (x, y) -> x + y == 0 ? RED : 0x00FF0000).savePng(folder.resolve("first.png"));
        Pixels.paint(1, 1, (x, y) -> BLUE).savePng(folder.resolve("second image.png"));
    }

    private static Mesh withBoth() {
        return Mesh.of("black", TWO_SAMPLERS)
                .withTexture("uFirst", "first.png")
                .withTexture("uSecond", "second image.png");
    }

    private void assertBothShow() {
        assertPicture((x, y) -> x >= 8 || y >= 8 ? BLACK : x % 4 < 2 && y % 4 < 2 ? MAGENTA : BLUE);
    }

    @Test
    void aMeshTakesMoreImagesWhichRepeatAndLeavesTheCallersTexturesBound() {
        int own = GL33C.glGenTextures();
        GL33C.glActiveTexture(GL33C.GL_TEXTURE5);
        GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, own);
        world.spawn(CORNER, withBoth());
        draw();
        assertBothShow();
        assertThat(GL33C.glGetInteger(GL33C.GL_TEXTURE_BINDING_2D)).isEqualTo(own);
        assertThat(ViewFiles.of(Template.of(withBoth()))).containsExactly("black", "first.png", "second image.png");
        assertThat(errors).isEmpty();
    }

    @Test
    void theImagesOfAMeshAreSavedAndFollowTheirFiles() {
        world.spawn(CORNER, withBoth());
        RenderTypes.SAVED.save(world, folder.resolve("save"));
        world.query(Aspect.all()).destroyAll();
        RenderTypes.SAVED.load(world, folder.resolve("save"));
        draw();
        assertBothShow();

        Pixels.paint(1, 1, (x, y) -> GREEN).savePng(folder.resolve("second image.png"));
        engine.assets().unload("second image.png");
        engine.assets().await();
        draw();
        assertPixel(3, 3, GREEN);
    }

    @Test
    void aFilterTakesAnImage() {
        Shader shader =
                Shader.ofSource("uniform sampler2D uMap; void main() { fragColor = image(vUV) + texture(uMap, vUV); }");
        world.spawn(CORNER, Shape.rect(64, 64).withFill(BLUE));
        engine.renderer().addFilter(FilterEffect.of(shader).setTexture("uMap", "first.png"));
        draw();
        assertPicture((x, y) -> x < 32 && y < 32 ? MAGENTA : BLUE);
        assertThatThrownBy(() -> FilterEffect.blur(1).setTexture("uMap", "first.png"))
                .hasMessageContaining("uMap");
    }

    @ParameterizedTest
    @CsvSource({
        "uOther, first.png, its sampler uFirst was given no image",
        "uFirst, gone.png, gone.png",
        "uFirst, hash.json, it is an atlas"
    })
    void aMistakeIsMagentaAndReportedOnce(String sampler, String path, String message) {
        show(
                CORNER,
                Mesh.of("black", TWO_SAMPLERS).withTexture("uSecond", "black").withTexture(sampler, path));
        draw();
        assertPixel(3, 3, MAGENTA);
        assertThat(errors).singleElement().asString().contains(message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"sampler3D uOdd|texture(uOdd, vec3(0))", "sampler2D uOdd[2]|texture(uOdd[1], vUV)"})
    void aSamplerOfAnotherKindIsReportedAndThePlainImageIsDrawn(String declaration, String use) {
        show(
                CORNER,
                Mesh.of(
                        "second image.png",
                        Shader.ofSource("uniform " + declaration + "; void main() { fragColor = " + use + "; }")));
        assertPixel(0, 0, BLUE);
        assertThat(errors).singleElement().asString().contains("uOdd", "sampler2D");
    }

    @Test
    void programsGoWithTheirScene() {
        long before = programs();
        for (int i = 0; i < 5; i++) {
            Mesh mesh = mesh(i);
            engine.switchScene(ScenePlan.of("level", scene -> scene.world().spawn(mesh)))
                    .await();
            engine.frame(0);
            assertThat(programs()).isEqualTo(before + 1);
        }
    }

    @Test
    void programsWithNoUserGoAndThoseOfHiddenMeshesStay() {
        long before = programs();
        long hidden = world.spawn(mesh(0));
        engine.frame(0);
        world.set(hidden, new Hidden());
        for (int i = 1; i <= 30; i++) {
            long entity = world.spawn(mesh(i));
            engine.renderer().addFilter(FilterEffect.of(mesh(i).shader()));
            engine.frame(0);
            world.destroy(entity);
            engine.renderer().clearFilters();
            assertThat(programs()).isLessThanOrEqualTo(before + 2 * 10);
        }
        for (int i = 0; i < 602; i++) {
            engine.frame(0);
        }
        assertThat(programs()).isEqualTo(before + 1);
    }

    private static Mesh mesh(int number) {
        return Mesh.of("black", Shader.ofSource("void main() { fragColor = image(vUV) * " + number + ".5; }"));
    }

    private static long programs() {
        return IntStream.range(1, 2000).filter(GL33C::glIsProgram).count();
    }
}
