package dev.phalanx.render.gl.shader;

import dev.phalanx.render.gl.texture.SamplerTextures;
import dev.phalanx.render.view.Uniforms;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.joml.Matrix3x2f;
import org.lwjgl.opengl.GL33C;

/** A mesh's or filter's code, set into {@code user.vert} and {@code user.frag}. It draws one quad. */
public final class UserProgram implements AutoCloseable {
    /** The unit of the picture that a filter of two passes began with. */
    public static final int SOURCE_UNIT = 1;

    private static final String PLACE_OF_CODE = "#include <code>";
    private static final Pattern DIRECTIVE = Pattern.compile("(?m)^\\h*#\\h*(version|extension)\\b.*");
    private static final Set<String> GIVEN = Set.of("uFrameSize", "uTint", "uTime");
    private static final String PRIVATE = "phalanx";

    private final int program;
    private final Consumer<String> onProblem;
    private final UserUniform[] own;
    private final UserSamplers samplers;
    private final boolean[] reported;
    private final int frameSize;
    private final int tint;
    private final int time;
    private final int toClip;
    private final int size;
    private final int fade;
    private final int grid;
    private final int details;
    private final float[] matrix = new float[6];
    private final float[] detailValues = new float[16];
    private Uniforms given = Uniforms.NONE;

    /** Throws a {@link GlslCompiler.BadShader} for bad code. A later problem with a uniform is reported once. */
    UserProgram(boolean filter, String vertex, String fragment, SamplerTextures textures, Consumer<String> onProblem) {
        this.onProblem = onProblem;
        program = GlslCompiler.link(wrap("user.vert", filter, vertex), wrap("user.frag", filter, fragment));
        GL33C.glUseProgram(program);
        // Nothing lists a filter's files beforehand, so it waits for them as it does for its code.
        samplers = new UserSamplers(textures, filter, onProblem);
        try {
            own = declareUniforms();
        } catch (GlslCompiler.BadShader e) {
            GL33C.glUseProgram(0);
            GL33C.glDeleteProgram(program);
            throw e;
        }
        reported = new boolean[own.length];
        frameSize = GL33C.glGetUniformLocation(program, "uFrameSize");
        tint = GL33C.glGetUniformLocation(program, "uTint");
        time = GL33C.glGetUniformLocation(program, "uTime");
        toClip = GL33C.glGetUniformLocation(program, "phalanxToClip");
        size = GL33C.glGetUniformLocation(program, "phalanxSize");
        fade = GL33C.glGetUniformLocation(program, "phalanxFade");
        details = GL33C.glGetUniformLocation(program, "phalanxDetails");
        grid = GL33C.glGetUniformLocation(program, "phalanxGrid");
        GL33C.glUniform1i(GL33C.glGetUniformLocation(program, "phalanxSource"), SOURCE_UNIT);
    }

    /** Begins a draw, and gives the array for {@code phalanxDetails}, which the shaders describe. */
    public float[] use(Uniforms values, float seconds) {
        GL33C.glUseProgram(program);
        given = values;
        GL33C.glUniform1f(time, seconds);
        for (int i = 0; i < own.length; i++) {
            if (!own[i].set(values) && !reported[i]) {
                reported[i] = true;
                onProblem.accept("its uniform " + own[i].name + " takes " + own[i].elementSize()
                        + " numbers, but was given " + values.count(own[i].name));
            }
        }
        Arrays.fill(detailValues, 0);
        return detailValues;
    }

    public void setImage(int width, int height, int rgba) {
        float alpha = (rgba & 0xFF) / 255f;
        float scale = alpha / 255;
        GL33C.glUniform2f(frameSize, width, height);
        GL33C.glUniform4f(
                tint, (rgba >>> 24) * scale, (rgba >>> 16 & 0xFF) * scale, (rgba >>> 8 & 0xFF) * scale, alpha);
    }

    /** Has the quad snapped to the pixels of a picture of this size, unless that is zero. */
    public void setGrid(int width, int height) {
        GL33C.glUniform2f(grid, width / 2f, height / 2f);
    }

    /** Draws a quad of this size about the matrix's origin. With premultiplied blending, one without alpha adds. */
    public void draw(Matrix3x2f quadToClip, float width, float height, float opacity, boolean writesAlpha) {
        GL33C.glUniformMatrix3x2fv(toClip, false, quadToClip.get(matrix));
        GL33C.glUniform2f(size, width, height);
        GL33C.glUniform2f(fade, opacity, writesAlpha ? opacity : 0);
        GL33C.glUniform4fv(details, detailValues);
        samplers.bind(given);
        GL33C.glDrawArrays(GL33C.GL_TRIANGLE_STRIP, 0, 4);
        samplers.unbind();
    }

    @Override
    public void close() {
        GL33C.glDeleteProgram(program);
    }

    /** Returns those that take numbers. */
    private UserUniform[] declareUniforms() {
        List<UserUniform> numbers = new ArrayList<>();
        for (ActiveUniform active : ActiveUniform.allOf(program)) {
            if (!GIVEN.contains(active.name()) && !active.name().startsWith(PRIVATE)) {
                UserUniform uniform = UserUniform.of(program, active);
                if (uniform == null) {
                    samplers.declare(active);
                } else {
                    numbers.add(uniform);
                }
            }
        }
        return numbers.toArray(UserUniform[]::new);
    }

    /** The driver's log keeps the line numbers of the game's code. */
    private static String wrap(String file, boolean filter, String code) {
        String extensions = DIRECTIVE
                .matcher(code)
                .results()
                .filter(directive -> directive.group(1).equals("extension"))
                .map(directive -> directive.group() + "\n")
                .collect(Collectors.joining());
        Matcher directives = DIRECTIVE.matcher(code);
        return "#version 330 core\n" + extensions + (filter ? "#define PHALANX_FILTER\n" : "")
                + GlslCompiler.resource(file).replace(PLACE_OF_CODE, "#line 1\n" + directives.replaceAll("") + "\n");
    }
}
