package dev.phalanx.render.gl.shader;

import dev.phalanx.render.gl.texture.SamplerTextures;
import dev.phalanx.render.gl.texture.TextureUnits;
import dev.phalanx.render.view.Uniforms;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.lwjgl.opengl.GL33C;

/** The samplers that a game's shader declares. They take the texture units above those of the renderer. */
final class UserSamplers {
    /** OpenGL 3.3 promises 16 units to a stage, of which the renderer keeps some. */
    private static final int MOST = 8;

    /** The types that are no samplers, and that {@link UserUniform} does not set either. */
    private static final IntSet OTHER_NUMBERS = IntSet.of(
            GL33C.GL_UNSIGNED_INT,
            GL33C.GL_UNSIGNED_INT_VEC2,
            GL33C.GL_UNSIGNED_INT_VEC3,
            GL33C.GL_UNSIGNED_INT_VEC4,
            GL33C.GL_FLOAT_MAT2x3,
            GL33C.GL_FLOAT_MAT2x4,
            GL33C.GL_FLOAT_MAT3x2,
            GL33C.GL_FLOAT_MAT3x4,
            GL33C.GL_FLOAT_MAT4x2,
            GL33C.GL_FLOAT_MAT4x3);

    private final SamplerTextures textures;
    private final Consumer<String> onProblem;
    private final boolean waits;
    private final List<String> names = new ArrayList<>();
    private final BitSet reported = new BitSet();
    private final int[] callersTextures = new int[MOST];
    private final int[] callersSamplers = new int[MOST];

    /** If it waits, an image that has not arrived is loaded at once. */
    UserSamplers(SamplerTextures textures, boolean waits, Consumer<String> onProblem) {
        this.textures = textures;
        this.waits = waits;
        this.onProblem = onProblem;
    }

    /** Takes a uniform of the program in use that numbers cannot be given to. Throws if an image cannot be either. */
    void declare(ActiveUniform uniform) {
        if (OTHER_NUMBERS.contains(uniform.type())) {
            return;
        }
        if (uniform.type() != GL33C.GL_SAMPLER_2D || uniform.length() > 1) {
            throw new GlslCompiler.BadShader(
                    "its uniform " + uniform.name() + " cannot be given an image; only a single sampler2D can", false);
        }
        if (names.size() == MOST) {
            throw new GlslCompiler.BadShader("it has more than " + MOST + " samplers, which is the limit", false);
        }
        GL33C.glUniform1i(uniform.location(), TextureUnits.COUNT + names.size());
        names.add(uniform.name());
    }

    /** Binds the images until {@link #unbind}. It changes the active unit. */
    void bind(Uniforms values) {
        for (int i = 0; i < names.size(); i++) {
            if (values.texture(names.get(i)) == null && !reported.get(i)) {
                reported.set(i);
                onProblem.accept("its sampler " + names.get(i) + " was given no image; call withTexture on the mesh, or"
                        + " setTexture on the filter");
            }
        }
        for (int i = 0; i < names.size(); i++) {
            GL33C.glActiveTexture(GL33C.GL_TEXTURE0 + TextureUnits.COUNT + i);
            callersTextures[i] = GL33C.glGetInteger(GL33C.GL_TEXTURE_BINDING_2D);
            callersSamplers[i] = GL33C.glGetInteger(GL33C.GL_SAMPLER_BINDING);
            GL33C.glBindSampler(TextureUnits.COUNT + i, 0);
            textures.bind(values.texture(names.get(i)), waits);
        }
    }

    void unbind() {
        for (int i = 0; i < names.size(); i++) {
            GL33C.glActiveTexture(GL33C.GL_TEXTURE0 + TextureUnits.COUNT + i);
            GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, callersTextures[i]);
            GL33C.glBindSampler(TextureUnits.COUNT + i, callersSamplers[i]);
        }
    }
}
