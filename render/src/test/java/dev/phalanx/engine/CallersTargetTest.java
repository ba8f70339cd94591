package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.phalanx.ecs.World;
import dev.phalanx.render.Renderer;
import dev.phalanx.render.RendererConfig;
import dev.phalanx.render.view.Shape;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL33C;

/** A renderer without an engine. The engine here only lends its context and its framebuffer. */
class CallersTargetTest extends PixelTest {
    /** It reads the framebuffer itself, since a screenshot converts alpha. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void halfWhiteOverBlackLeavesAnOpaqueGreyThatNoRedShowsThrough(boolean antialias) {
        draw();
        GL33C.glClearColor(1, 0, 0, 0);
        GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT);
        World own = new World();
        own.spawn(Shape.rect(40, 40).withOpacity(0.5f));
        try (Renderer renderer = Renderer.create(
                own, RendererConfig.builder().size(64, 64).antialias(antialias).build())) {
            renderer.render(64, 64);
        }
        float[] rgba = new float[4];
        GL33C.glReadPixels(5, 58, 1, 1, GL33C.GL_RGBA, GL33C.GL_FLOAT, rgba);
        assertThat(rgba).containsExactly(new float[] {0.502f, 0.502f, 0.502f, 1}, within(0.0045f));
        assertThat(rgba[3]).isOne();
        assertThat(GL33C.glGetError()).isZero();
    }
}
