package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.CustomView;
import dev.phalanx.render.view.FilterEffect;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.Transform;
import org.joml.Matrix4fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL33C;

class CustomViewTest extends PixelTest {
    @ParameterizedTest
    @EnumSource
    void itLooksLikeAShapeUnderAnyPoseCameraOpacityAndBlend(Blend blend) {
        open(config -> config.background(0x808080FF));
        engine.resize(90, 64);
        world.spawn(Transform.at(1000, 5).withRotation(0.4f), Camera.of(1.5f));
        long entity = world.spawn(Transform.at(1003, 1).withRotation(1).withScale(1, -2), new Anchor(0.25f, 1));

        for (float opacity : new float[] {1, 0.4f}) {
            world.set(
                    entity,
                    Shape.rect(20, 10).withFill(RED).withOpacity(opacity).withBlend(blend));
            Pixels expected = draw();
            world.remove(entity, Shape.class);
            world.set(
                    entity,
                    CustomView.of(20, 10, CustomViewTest::drawRed)
                            .withOpacity(opacity)
                            .withBlend(blend));
            draw();
            for (int i = 0; i < 90 * 64; i++) {
                assertNear(i % 90, i / 90, expected.rgba(i % 90, i / 90));
            }
            world.remove(entity, CustomView.class);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itKeepsItsPlaceInTheOrderAndItsStateIsUndone(boolean filtered) {
        if (filtered) {
            engine.renderer().addFilter(FilterEffect.blur(0));
        }
        engine.assets().add("green", Pixels.paint(10, 10, (x, y) -> GREEN));
        world.spawn(Transform.at(20, 20), Shape.rect(30, 4).withFill(BLUE), CustomView.of(20, 10, matrix -> {
            drawRed(matrix);
            GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, 0);
            GL33C.glViewport(0, 0, 1, 1);
            GL33C.glColorMask(false, false, false, false);
            GL33C.glEnable(GL33C.GL_RASTERIZER_DISCARD);
            GL33C.glPolygonMode(GL33C.GL_FRONT_AND_BACK, GL33C.GL_LINE);
            GL33C.glPixelStorei(GL33C.GL_PACK_SKIP_PIXELS, 1);
            GL33C.glActiveTexture(GL33C.GL_TEXTURE1);
            GL33C.glBindTexture(GL33C.GL_TEXTURE_BUFFER, 0);
        }));
        world.spawn(Transform.at(20, 26), Sprite.of("green"));
        draw();

        assertPicture((x, y) -> inBox(x, y, 15, 21, 24, 30)
                ? GREEN
                : inBox(x, y, 10, 15, 29, 24) ? RED : inBox(x, y, 5, 18, 34, 21) ? BLUE : BLACK);
        assertThat(engine.renderer().stats().drawCalls()).isEqualTo(filtered ? 5 : 3);
    }

    @Test
    void codeThatThrowsOrDrawsAgainLeavesTheRendererWhole() {
        long entity = world.spawn(CustomView.of(2, 2, matrix -> {
            GL33C.glEnable(GL33C.GL_SCISSOR_TEST);
            engine.renderer().render(8, 8);
        }));
        assertThatThrownBy(this::draw).hasMessageContaining("from inside a custom view");
        assertThat(GL33C.glIsEnabled(GL33C.GL_SCISSOR_TEST)).isFalse();

        world.set(entity, Transform.at(500, 0));
        world.spawn(Shape.rect(2, 2));
        draw();
        assertPixel(0, 0, WHITE);
        assertThat(engine.renderer().stats().culled()).isEqualTo(1);
    }

    @Test
    void itIsInNoChecksum() {
        World with = new World();
        World without = new World();
        with.spawn(Transform.at(1, 2), CustomView.of(1, 1, matrix -> {}));
        without.spawn(Transform.at(1, 2));
        assertThat(with.checksum()).isEqualTo(without.checksum());
    }

    /** A rectangle of 20 x 10. */
    private static void drawRed(Matrix4fc matrix) {
        int program = GL33C.glCreateProgram();
        attach(program, GL33C.GL_VERTEX_SHADER, """
                uniform mat4 m;
                void main() {
                    gl_Position = m * vec4((vec2(gl_VertexID & 1, gl_VertexID >> 1) - 0.5) * vec2(20, 10), 0, 1);
                }
                """);
        attach(program, GL33C.GL_FRAGMENT_SHADER, "out vec4 color; void main() { color = vec4(1, 0, 0, 1); }");
        GL33C.glLinkProgram(program);
        GL33C.glUseProgram(program);
        GL33C.glUniformMatrix4fv(GL33C.glGetUniformLocation(program, "m"), false, matrix.get(new float[16]));
        int vertexArray = GL33C.glGenVertexArrays();
        GL33C.glBindVertexArray(vertexArray);
        GL33C.glDrawArrays(GL33C.GL_TRIANGLE_STRIP, 0, 4);
        GL33C.glDeleteVertexArrays(vertexArray);
        GL33C.glDeleteProgram(program);
    }

    private static void attach(int program, int type, String code) {
        int shader = GL33C.glCreateShader(type);
        GL33C.glShaderSource(shader, "#version 330 core\n" + code);
        GL33C.glCompileShader(shader);
        GL33C.glAttachShader(program, shader);
        GL33C.glDeleteShader(shader);
    }
}
