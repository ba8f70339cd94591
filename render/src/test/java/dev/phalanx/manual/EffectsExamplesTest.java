package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.World;
import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.render.Renderer;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.CustomView;
import dev.phalanx.render.view.FilterEffect;
import dev.phalanx.render.view.Mesh;
import dev.phalanx.render.view.Shader;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.spatial.Transform;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL33C;

/** Runs the examples of docs/effects.md. With {@code -Dphalanx.pictures=true} it writes the page's pictures too. */
class EffectsExamplesTest {
    private static final int SIDE = 160;
    private static final int GAP = 6;

    private final Engine engine = Engine.open(EngineConfig.builder()
            .size(64, 64)
            .resolution(SIDE / 64f)
            .background(0x8EC8E8FF)
            .antialias(true)
            .offscreen(true)
            .build());
    private final World world = engine.world();
    private final Renderer renderer = engine.renderer();
    private final List<Pixels> panels = new ArrayList<>();

    @BeforeEach
    void paintAFlag() {
        engine.assets().onError(error -> {
            throw error;
        });
        engine.assets().add("flag.png", Pixels.paint(24, 24, (x, y) -> {
            boolean cloth = x >= 2 && y >= 4 && y < 16;
            return x < 2 ? 0x503018FF : !cloth ? 0 : x / 3 == 3 || y / 2 == 5 ? 0xFFFFFFFF : 0xD83030FF;
        }));
    }

    @AfterEach
    void close() {
        assertThat(GL33C.glGetError()).isZero();
        engine.close();
    }

    @Test
    void filters() {
        FilterEffect blur = FilterEffect.blur(4);
        renderer.addFilter(blur);
        renderer.addFilter(FilterEffect.vignette(0.8f));
        assertThat(draw().rgba(0, 0) >>> 24).isLessThan(40);

        blur.setUniform("uRadius", 2); // from the next frame on
        renderer.removeFilter(blur);
        assertThat(renderer.filters()).hasSize(1);
    }

    @Test
    void eachFilterLooksDifferent() {
        world.spawn(Transform.at(32, 54), Shape.roundedRect(52, 8, 3).withFill(0x40A048FF));
        world.spawn(Transform.at(48, 14), Shape.circle(7).withFill(0xFFD040FF));
        world.spawn(Transform.at(26, 36), Sprite.of("flag.png").withSize(28.8f, 28.8f));
        panels.add(draw());
        for (FilterEffect filter : List.of(
                FilterEffect.grayscale(),
                FilterEffect.invert(),
                FilterEffect.blur(4),
                FilterEffect.pixelate(4),
                FilterEffect.vignette(0.8f),
                FilterEffect.dropShadow(3, 3, 3, 0x000000A0))) {
            renderer.addFilter(filter);
            panels.add(draw());
            renderer.clearFilters();
        }
        Shader wave = Shader.ofSource("""
                uniform float uHeight;
                void main() {
                    fragColor = image(vUV + vec2(0, uHeight * sin(vUV.x * 12 + uTime))) * uTint;
                }
                """);
        renderer.addFilter(FilterEffect.of(wave).setUniform("uHeight", 0.05f));
        panels.add(draw());

        publish("filters.png");
    }

    @Test
    void aMask() {
        engine.assets().add("mask.png", Pixels.paint(1, 2, (x, y) -> y == 0 ? 0xFF : 0));
        Shader masked = Shader.ofSource("""
                uniform sampler2D uMask;
                void main() { fragColor = image(vUV) * texture(uMask, vUV).a; }
                """);
        world.spawn(Transform.at(32, 32), Mesh.of("flag.png", masked).withTexture("uMask", "mask.png"));
        Pixels picture = draw();
        assertThat(List.of(picture.rgba(52, 60), picture.rgba(52, 100))).containsExactly(0x503018FF, 0x8EC8E8FF);
    }

    @Test
    void meshes() {
        Shader dissolve = Shader.ofSource("""
                uniform float uGone;
                void main() {
                    float noise = fract(sin(dot(floor(vUV * uFrameSize), vec2(12.9, 78.2))) * 437.5);
                    fragColor = noise < uGone ? vec4(0) : image(vUV) * uTint;
                }
                """);
        long flag =
                world.spawn(Transform.at(32, 32), Mesh.of("flag.png", dissolve).withSize(48, 48));
        panels.add(draw());

        world.set(flag, world.get(flag, Mesh.class).withUniform("uGone", 0.25f));
        panels.add(draw());
        for (float gone : new float[] {0.5f, 0.75f}) {
            world.set(flag, world.get(flag, Mesh.class).withUniform("uGone", gone));
            panels.add(draw());
        }
        publish("mesh.png");
    }

    @Test
    void customViews() {
        List<Vector3f> corners = new ArrayList<>();
        CustomView.Code trail = matrix -> corners.add(matrix.transformPosition(new Vector3f(8, 4, 0)));
        world.spawn(Transform.at(32, 32), CustomView.of(20, 10, matrix -> trail.draw(matrix)));
        draw();
        assertThat(corners).containsExactly(new Vector3f(0.25f, -0.125f, 0));
    }

    private Pixels draw() {
        engine.frame(1 / 60f);
        return engine.screenshot();
    }

    /** Lays the panels out in rows of four. */
    private void publish(String file) {
        assertThat(panels)
                .map(panel -> IntStream.range(0, SIDE * SIDE)
                        .reduce(0, (hash, i) -> 31 * hash + panel.rgba(i % SIDE, i / SIDE)))
                .doesNotHaveDuplicates();
        if (Boolean.getBoolean("phalanx.pictures")) {
            int pitch = SIDE + GAP;
            Pixels.paint(
                            4 * pitch - GAP,
                            panels.size() / 4 * pitch - GAP,
                            (x, y) -> x % pitch < SIDE && y % pitch < SIDE
                                    ? panels.get(y / pitch * 4 + x / pitch).rgba(x % pitch, y % pitch)
                                    : 0)
                    .savePng(Path.of("..", "docs", file));
        }
    }
}
