package dev.phalanx.render.gl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.World;
import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.render.Renderer;
import dev.phalanx.render.RendererConfig;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.gl.texture.VideoMemory;
import dev.phalanx.render.view.Layout;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.SortOrder;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.spatial.Transform;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL33C;

/** Drawing in a context that is the caller's. An engine only supplies that context here. */
class FramePainterTest {
    private final Engine context =
            Engine.open(EngineConfig.builder().size(8, 8).offscreen(true).build());
    private final OffscreenTarget target = new OffscreenTarget();
    private final World world = new World();

    @AfterEach
    void close() {
        target.close();
        context.close();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRendererDrawsIntoTheBoundFramebufferAndRestoresTheState(boolean antialias) {
        world.spawn(Transform.at(4, 4), Sprite.of("red"));
        target.bind(8, 8);
        GL33C.glEnable(GL33C.GL_CULL_FACE);
        GL33C.glCullFace(GL33C.GL_FRONT_AND_BACK);
        GL33C.glViewport(1, 2, 3, 4);
        GL33C.glBlendFunc(GL33C.GL_SRC_COLOR, GL33C.GL_ZERO);
        GL33C.glPixelStorei(GL33C.GL_UNPACK_SKIP_PIXELS, 1);
        GL33C.glPixelStorei(GL33C.GL_UNPACK_SWAP_BYTES, 1);
        GL33C.glEnable(GL33C.GL_SAMPLE_MASK);
        GL33C.glSampleMaski(0, 0);
        GL33C.glEnable(GL33C.GL_CLIP_DISTANCE7);
        GL33C.glColorMask(false, true, true, true);
        GL33C.glActiveTexture(GL33C.GL_TEXTURE5);
        List<Integer> before = state();

        try (Renderer renderer = Renderer.create(
                world, RendererConfig.builder().size(8, 8).antialias(antialias).build())) {
            renderer.assets().add("red", Pixels.paint(8, 8, (x, y) -> x == 7 ? 0xFF4000FF : 0));
            renderer.render(8, 8);
            assertThat(state()).isEqualTo(before);
        }
        assertThat(target.read().rgba(7, 7)).isEqualTo(0xFF4000FF);
        assertThat(GL33C.glGetError()).isZero();
    }

    @Test
    void aViewStopsAtTheEdgeOfThePictureInALargerFramebuffer() {
        world.spawn(Transform.at(2, 2), Shape.rect(100, 100));
        target.bind(8, 8);
        try (Renderer renderer =
                Renderer.create(world, RendererConfig.builder().size(4, 4).build())) {
            renderer.render(4, 4);
        }
        Pixels picture = target.read();
        IntStream.range(0, 64)
                .forEach(i ->
                        assertThat(picture.rgba(i % 8, i / 8) == 0xFFFFFFFF).isEqualTo(i % 8 < 4 && i / 8 >= 4));
    }

    private static List<Integer> state() {
        int[] viewport = new int[4];
        GL33C.glGetIntegerv(GL33C.GL_VIEWPORT, viewport);
        return IntStream.concat(
                        Arrays.stream(viewport),
                        IntStream.of(
                                        GL33C.GL_CULL_FACE,
                                        GL33C.GL_BLEND,
                                        GL33C.GL_BLEND_SRC_RGB,
                                        GL33C.GL_UNPACK_SKIP_PIXELS,
                                        GL33C.GL_UNPACK_SWAP_BYTES,
                                        GL33C.GL_SAMPLE_MASK,
                                        GL33C.GL_CLIP_DISTANCE7,
                                        GL33C.GL_SCISSOR_TEST,
                                        GL33C.GL_ACTIVE_TEXTURE,
                                        GL33C.GL_CURRENT_PROGRAM,
                                        GL33C.GL_DRAW_FRAMEBUFFER_BINDING,
                                        GL33C.GL_READ_FRAMEBUFFER_BINDING,
                                        GL33C.GL_RENDERBUFFER_BINDING,
                                        GL33C.GL_MULTISAMPLE,
                                        GL33C.GL_VERTEX_ARRAY_BINDING)
                                .map(GL33C::glGetInteger))
                .boxed()
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"31, 1", "32, 1", "33, 2", "64, 2"})
    void aFrameLargerThanTheDriversBufferIsDrawnInParts(int shapes, int drawCalls) {
        Layout layout = new Layout(8, 8, List.of(), SortOrder.BOTTOM_RIGHT);
        for (int i = shapes - 1; i >= 0; i--) {
            // Each also covers the pixel of the next, which must be drawn over it.
            world.spawn(Transform.at(i % 8 + 1, i / 8 + 0.5f), Shape.rect(2, 1).withFill(i << 8 | 0xFF));
        }
        target.bind(8, 8);
        Assets assets = new Assets(Path.of(""));
        try (FramePainter painter = new FramePainter(
                world, layout, new PainterSettings(false, false, Path.of("")), assets, 128, new VideoMemory())) {
            painter.build(1, List.of());
            assertThat(painter.paint(new Letterbox(layout, false), 0, List.of(), 0))
                    .isEqualTo(drawCalls);
        }
        Pixels picture = target.read();
        IntStream.range(0, shapes)
                .forEach(i -> assertThat(picture.rgba(i % 8, i / 8)).isEqualTo(i << 8 | 0xFF));
    }
}
