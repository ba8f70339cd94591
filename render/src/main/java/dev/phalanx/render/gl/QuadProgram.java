package dev.phalanx.render.gl;

import dev.phalanx.render.batch.Frame;
import dev.phalanx.render.batch.Layout;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.lwjgl.opengl.GL33C;

/** The one shader, built with or without its code for shapes, which software drivers run for every pixel. */
final class QuadProgram implements AutoCloseable {
    static final int IMAGES_UNIT = 0;
    static final int QUADS_UNIT = 1;
    static final int ORDER_UNIT = 2;
    static final int PLACEMENTS_UNIT = 3;

    private final int program = GL33C.glCreateProgram();
    private final int layerViews;
    private final int toClip;
    private final int first;

    QuadProgram(boolean shapes) {
        String header = "#version 330 core\n#define MAX_LAYERS " + Layout.MAX_LAYERS + "\n"
                + (shapes ? "#define SHAPES\n" : "");
        attach(GL33C.GL_VERTEX_SHADER, header, "quad.vert");
        attach(GL33C.GL_FRAGMENT_SHADER, header, "quad.frag");
        GL33C.glLinkProgram(program);
        if (GL33C.glGetProgrami(program, GL33C.GL_LINK_STATUS) == 0) {
            throw new IllegalStateException(
                    "the driver cannot link the renderer's shader: " + GL33C.glGetProgramInfoLog(program));
        }
        GL33C.glUseProgram(program);
        GL33C.glUniform1i(GL33C.glGetUniformLocation(program, "uImages"), IMAGES_UNIT);
        GL33C.glUniform1i(GL33C.glGetUniformLocation(program, "uQuads"), QUADS_UNIT);
        GL33C.glUniform1i(GL33C.glGetUniformLocation(program, "uOrder"), ORDER_UNIT);
        GL33C.glUniform1i(GL33C.glGetUniformLocation(program, "uPlacements"), PLACEMENTS_UNIT);
        layerViews = GL33C.glGetUniformLocation(program, "uLayerViews");
        toClip = GL33C.glGetUniformLocation(program, "uToClip");
        first = GL33C.glGetUniformLocation(program, "uFirst");
    }

    void beginFrame(Frame frame, Layout layout) {
        GL33C.glUseProgram(program);
        GL33C.glUniform4fv(layerViews, frame.layerViews());
        GL33C.glUniform2f(toClip, 2f / layout.width(), -2f / layout.height());
    }

    /** Makes the next draw call start at this position of the order. */
    void use(int position) {
        GL33C.glUseProgram(program);
        GL33C.glUniform1i(first, position);
    }

    @Override
    public void close() {
        GL33C.glDeleteProgram(program);
    }

    private void attach(int type, String header, String file) {
        int shader = GL33C.glCreateShader(type);
        try (InputStream in = Objects.requireNonNull(QuadProgram.class.getResourceAsStream(file), file)) {
            GL33C.glShaderSource(shader, header + new String(in.readAllBytes(), StandardCharsets.UTF_8));
            GL33C.glCompileShader(shader);
            if (GL33C.glGetShaderi(shader, GL33C.GL_COMPILE_STATUS) == 0) {
                throw new IllegalStateException(
                        "the driver cannot compile " + file + ": " + GL33C.glGetShaderInfoLog(shader));
            }
            GL33C.glAttachShader(program, shader);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            GL33C.glDeleteShader(shader);
        }
    }
}
