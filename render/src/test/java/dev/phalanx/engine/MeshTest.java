package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.World;
import dev.phalanx.render.Sampling;
import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.CustomView;
import dev.phalanx.render.view.FilterEffect;
import dev.phalanx.render.view.Interpolation;
import dev.phalanx.render.view.Mesh;
import dev.phalanx.render.view.RenderTypes;
import dev.phalanx.render.view.Shader;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.render.view.View;
import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.Transform;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeshTest extends PixelTest {
    private static final String ATLAS = "dev/phalanx/render/trimmed.atlas";
    private static final Shader PLAIN = Shader.ofSource("void main() { fragColor = image(vUV) * uTint; }");
    private static final Shader COLORED =
            Shader.ofSource("uniform vec3 uColor = vec3(1); void main() { fragColor = vec4(uColor, 1); }");

    private final List<AssetException> errors = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({"NEAREST, NORMAL", "NEAREST, ADD", "LINEAR, NORMAL", "LINEAR, SUBTRACT", "NEAREST, MULTIPLY"})
    void withAPlainShaderItLooksLikeASprite(Sampling sampling, Blend blend) {
        open(config -> config.sampling(sampling).background(0x808080FF));
        engine.assets().add("sheet", Pixels.paint(12, 8, (x, y) -> x * 20 << 24 | y * 30 << 16 | 0xC0));
        engine.assets().add("wide", Pixels.paint(2100, 4, (x, y) -> x / 9 << 24 | y * 60 << 8 | 0xFF));
        engine.assets().load(ATLAS);
        world.spawn(Transform.at(1000, 0).withRotation((float) Math.PI / 2), Camera.of(2));
        long entity = world.spawn(Transform.at(1002, 1).withScale(1, -2), new Anchor(0.25f, 0.5f));
        View<?>[][] pairs = {
            {
                Sprite.of("sheet").withSheet(3, 2).withFrame(4).withTint(0xFF80FFCC),
                Mesh.of("sheet", PLAIN).withSheet(3, 2).withFrame(4).withTint(0xFF80FFCC)
            },
            {Sprite.of(ATLAS).withRegion("turned"), Mesh.of(ATLAS, PLAIN).withRegion("turned")},
            {Sprite.of("wide").withSize(2100, 8), Mesh.of("wide", PLAIN).withSize(2100, 8)}
        };

        for (View<?>[] pair : pairs) {
            world.set(entity, pair[0].withBlend(blend).withOpacity(0.8f));
            Pixels expected = draw();
            world.remove(entity, Sprite.class);
            world.set(entity, pair[1].withBlend(blend).withOpacity(0.8f));
            draw();
            int drawn = 0;
            for (int i = 0; i < 64 * 64; i++) {
                assertNear(i % 64, i / 64, expected.rgba(i % 64, i / 64));
                drawn += expected.rgba(i % 64, i / 64) == 0x808080FF ? 0 : 1;
            }
            assertThat(drawn).isGreaterThan(50);
            world.remove(entity, Mesh.class);
        }
    }

    @Test
    void meshesShareAShaderButNoUniformAndKeepTheirPlaceInTheOrder() {
        engine.assets().add("dot", Pixels.paint(8, 8, (x, y) -> BLUE));
        world.spawn(
                Transform.at(10, 10), Sprite.of("dot"), Mesh.of("dot", COLORED).withUniform("uColor", 1, 0, 0));
        world.spawn(Transform.at(14, 10), Shape.rect(8, 8).withFill(GREEN));
        world.spawn(Transform.at(18, 10), Mesh.of("dot", COLORED));
        world.spawn(Transform.at(22, 10), Sprite.of("dot"));
        draw();

        int[] stripes = {RED, GREEN, WHITE, BLUE, BLUE};
        assertPicture((x, y) -> inBox(x, y, 6, 6, 25, 13) ? stripes[(x - 6) / 4] : BLACK);
        assertThat(engine.renderer().stats().drawCalls()).isEqualTo(5);
    }

    @Test
    void vertexCodeMovesTheCornersAndIsNamedWhenItFails(@TempDir Path folder) throws IOException {
        open(config -> config.assetRoot(folder));
        engine.assets().onError(errors::add);
        Pixels.paint(8, 4, (x, y) -> RED).savePng(folder.resolve("red.png"));
        Files.writeString(folder.resolve("a.frag"), "in float vG; void main() { fragColor = vec4(0, vG, 0, 1); }");
        Files.writeString(folder.resolve("a.vert"), "void main() { oops }");
        world.spawn(Transform.at(20, 20), Mesh.of("red.png", Shader.of("a.frag", "a.vert")));
        draw();
        draw();
        assertPicture((x, y) -> inBox(x, y, 16, 18, 23, 21) ? RED : BLACK);
        assertThat(errors).singleElement().asString().contains("a.vert", "vertex shader", "error");

        Files.writeString(folder.resolve("a.vert"), """
                out float vG;
                void main() { vG = uTint.g; gl_Position = project(aPosition + aUV * uFrameSize); }
                """);
        engine.renderer().reloadShaders();
        draw();
        assertPicture((x, y) -> inBox(x, y, 16, 18, 31, 25) ? GREEN : BLACK);
    }

    @Test
    void itKeepsItsImageWhenTheNextCannotBeLoaded() {
        engine.assets().onError(errors::add);
        engine.assets().add("red", Pixels.paint(4, 4, (x, y) -> RED));
        long entity = world.spawn(Transform.at(8, 8), Mesh.of("red", PLAIN));
        draw();
        world.set(entity, Mesh.of("absent.png", PLAIN));
        world.spawn(Transform.at(40, 40), Mesh.of("absent.png", PLAIN));
        engine.assets().await();
        draw();
        draw();
        assertPicture((x, y) -> inBox(x, y, 6, 6, 9, 9) ? RED : inBox(x, y, 32, 32, 47, 47) ? MAGENTA : BLACK);
        assertThat(errors).hasSize(1);
    }

    @Test
    void aSteadyFrameOfMeshesCustomViewsSmoothingAndFiltersMakesNoGarbage() {
        engine.assets().add("dot", Pixels.paint(2, 2, (x, y) -> BLUE));
        engine.renderer().addFilter(FilterEffect.dropShadow(1, 1, 1, BLACK));
        for (int i = 0; i < 100; i++) {
            world.spawn(
                    Transform.at(i % 60, 9),
                    Interpolation.interpolate(),
                    Mesh.of("dot", COLORED).withUniform("uColor", 1, 0, 0),
                    CustomView.of(1, 1, matrix -> {}));
        }
        world.addSystem(Phase.FIXED, context -> {
            FloatField rotation = context.write(Transform.class).floatField("rotation");
            Query all = context.query(Aspect.all(Transform.class));
            return delta -> all.forEach(row -> rotation.add(row, delta));
        });
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int frame = 0; frame < 10; frame++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            engine.frame(1 / 50f);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isLessThan(1024);
        assertThat(engine.renderer().stats().drawCalls()).isEqualTo(202);
    }

    @Test
    void savesAndChecksumsHoldItsShaderAndUniforms() {
        Mesh mesh = Mesh.of("a.png", COLORED).withUniform("b", 0.1f, Float.NaN).withUniform("a", -0f);
        World plain = new World();
        long entity = plain.spawn(mesh);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        RenderTypes.SAVED.save(plain, out);
        World loaded = new World();
        RenderTypes.SAVED.load(loaded, new ByteArrayInputStream(out.toByteArray()));
        assertThat(loaded.get(entity, Mesh.class)).isEqualTo(mesh);

        assertThat(List.of(mesh, mesh.withUniform("a", 1), mesh.withShader(PLAIN)))
                .map(variant -> {
                    loaded.set(entity, variant);
                    return loaded.checksum();
                })
                .doesNotHaveDuplicates();
        assertThatThrownBy(() -> mesh.withUniform("a b", 1)).hasMessageContaining("\"a b\"");
        assertThatThrownBy(() -> mesh.withSize(-1, 1)).hasMessageContaining("width is -1");
    }
}
