package dev.phalanx.render.gl.shader;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lwjgl.opengl.GL33C;

/** Reads this package's shaders and builds programs. */
public final class GlslCompiler {
    /** The driver has refused some code. The message is its log. */
    static final class BadShader extends IllegalStateException {
        private static final long serialVersionUID = 1;

        /** Whether the vertex shader is to blame. */
        final boolean inVertex;

        BadShader(String message, boolean inVertex) {
            super(message.strip());
            this.inVertex = inVertex;
        }
    }

    private static final Pattern INCLUDE = Pattern.compile("#include <(\\w+\\.glsl)>");

    private GlslCompiler() {}

    /** A shader's code, with the files that it includes. */
    public static String resource(String file) {
        return INCLUDE.matcher(read(file)).replaceAll(line -> Matcher.quoteReplacement(read(line.group(1))));
    }

    private static String read(String file) {
        try (InputStream in = Objects.requireNonNull(GlslCompiler.class.getResourceAsStream(file), file)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Gives a linked program, or throws a {@link BadShader} and leaves nothing behind. */
    public static int link(String vertex, String fragment) {
        int program = GL33C.glCreateProgram();
        try {
            attach(program, GL33C.GL_VERTEX_SHADER, vertex);
            attach(program, GL33C.GL_FRAGMENT_SHADER, fragment);
            GL33C.glLinkProgram(program);
            if (GL33C.glGetProgrami(program, GL33C.GL_LINK_STATUS) == 0) {
                throw new BadShader("the driver cannot link the shader: " + GL33C.glGetProgramInfoLog(program), false);
            }
            return program;
        } catch (BadShader e) {
            GL33C.glDeleteProgram(program);
            throw e;
        }
    }

    private static void attach(int program, int type, String code) {
        int shader = GL33C.glCreateShader(type);
        try {
            GL33C.glShaderSource(shader, code);
            GL33C.glCompileShader(shader);
            if (GL33C.glGetShaderi(shader, GL33C.GL_COMPILE_STATUS) == 0) {
                boolean inVertex = type == GL33C.GL_VERTEX_SHADER;
                throw new BadShader(
                        "the driver cannot compile the " + (inVertex ? "vertex" : "fragment") + " shader: "
                                + GL33C.glGetShaderInfoLog(shader),
                        inVertex);
            }
            GL33C.glAttachShader(program, shader);
        } finally {
            GL33C.glDeleteShader(shader);
        }
    }
}
