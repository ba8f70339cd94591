package dev.phalanx.render.gl;

import org.lwjgl.opengl.GL33C;

/** Keeps the caller's GL state while a frame is drawn, and sets what drawing assumes. */
final class SavedState {
    private static final int[] SWITCHES = {
        GL33C.GL_BLEND,
        GL33C.GL_SCISSOR_TEST,
        GL33C.GL_DEPTH_TEST,
        GL33C.GL_STENCIL_TEST,
        GL33C.GL_CULL_FACE,
        GL33C.GL_DITHER
    };
    private static final int[] UNPACKING = {
        GL33C.GL_UNPACK_ROW_LENGTH,
        GL33C.GL_UNPACK_IMAGE_HEIGHT,
        GL33C.GL_UNPACK_SKIP_PIXELS,
        GL33C.GL_UNPACK_SKIP_ROWS,
        GL33C.GL_UNPACK_SKIP_IMAGES,
        GL33C.GL_UNPACK_ALIGNMENT
    };
    private static final int[] BLENDING = {
        GL33C.GL_BLEND_SRC_RGB,
        GL33C.GL_BLEND_DST_RGB,
        GL33C.GL_BLEND_SRC_ALPHA,
        GL33C.GL_BLEND_DST_ALPHA,
        GL33C.GL_BLEND_EQUATION_RGB,
        GL33C.GL_BLEND_EQUATION_ALPHA
    };
    private static final int UNITS = 4;

    private final boolean[] switches = new boolean[SWITCHES.length];
    private final int[] unpacking = new int[UNPACKING.length];
    private final int[] blending = new int[BLENDING.length];
    private final int[] textures = new int[UNITS];
    private final int[] viewport = new int[4];
    private final int[] scissor = new int[4];
    private final float[] clearColor = new float[4];
    private final int[] one = new int[1];
    private int program;
    private int vertexArray;
    private int textureBuffer;
    private int unpackBuffer;
    private int activeTexture;
    private int sampler;
    private int drawFramebuffer;

    void saveAndReset() {
        for (int i = 0; i < SWITCHES.length; i++) {
            switches[i] = GL33C.glIsEnabled(SWITCHES[i]);
            GL33C.glDisable(SWITCHES[i]);
        }
        for (int i = 0; i < UNPACKING.length; i++) {
            unpacking[i] = get(UNPACKING[i]);
            GL33C.glPixelStorei(UNPACKING[i], UNPACKING[i] == GL33C.GL_UNPACK_ALIGNMENT ? 4 : 0);
        }
        for (int i = 0; i < BLENDING.length; i++) {
            blending[i] = get(BLENDING[i]);
        }
        GL33C.glGetIntegerv(GL33C.GL_VIEWPORT, viewport);
        GL33C.glGetIntegerv(GL33C.GL_SCISSOR_BOX, scissor);
        GL33C.glGetFloatv(GL33C.GL_COLOR_CLEAR_VALUE, clearColor);
        drawFramebuffer = get(GL33C.GL_DRAW_FRAMEBUFFER_BINDING);
        program = get(GL33C.GL_CURRENT_PROGRAM);
        vertexArray = get(GL33C.GL_VERTEX_ARRAY_BINDING);
        textureBuffer = get(GL33C.GL_TEXTURE_BUFFER);
        unpackBuffer = get(GL33C.GL_PIXEL_UNPACK_BUFFER_BINDING);
        activeTexture = get(GL33C.GL_ACTIVE_TEXTURE);
        for (int unit = UNITS - 1; unit >= 0; unit--) {
            GL33C.glActiveTexture(GL33C.GL_TEXTURE0 + unit);
            textures[unit] = get(
                    unit == QuadProgram.IMAGES_UNIT
                            ? GL33C.GL_TEXTURE_BINDING_2D_ARRAY
                            : GL33C.GL_TEXTURE_BINDING_BUFFER);
        }
        sampler = get(GL33C.GL_SAMPLER_BINDING);
        GL33C.glBindSampler(QuadProgram.IMAGES_UNIT, 0);
        GL33C.glBindBuffer(GL33C.GL_PIXEL_UNPACK_BUFFER, 0);
    }

    void restore() {
        for (int i = 0; i < SWITCHES.length; i++) {
            if (switches[i]) {
                GL33C.glEnable(SWITCHES[i]);
            } else {
                GL33C.glDisable(SWITCHES[i]);
            }
        }
        for (int i = 0; i < UNPACKING.length; i++) {
            GL33C.glPixelStorei(UNPACKING[i], unpacking[i]);
        }
        for (int unit = 0; unit < UNITS; unit++) {
            GL33C.glActiveTexture(GL33C.GL_TEXTURE0 + unit);
            GL33C.glBindTexture(
                    unit == QuadProgram.IMAGES_UNIT ? GL33C.GL_TEXTURE_2D_ARRAY : GL33C.GL_TEXTURE_BUFFER,
                    textures[unit]);
        }
        GL33C.glActiveTexture(activeTexture);
        GL33C.glBindSampler(QuadProgram.IMAGES_UNIT, sampler);
        GL33C.glBlendFuncSeparate(blending[0], blending[1], blending[2], blending[3]);
        GL33C.glBlendEquationSeparate(blending[4], blending[5]);
        GL33C.glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
        GL33C.glScissor(scissor[0], scissor[1], scissor[2], scissor[3]);
        GL33C.glClearColor(clearColor[0], clearColor[1], clearColor[2], clearColor[3]);
        GL33C.glUseProgram(program);
        GL33C.glBindVertexArray(vertexArray);
        GL33C.glBindBuffer(GL33C.GL_TEXTURE_BUFFER, textureBuffer);
        GL33C.glBindBuffer(GL33C.GL_PIXEL_UNPACK_BUFFER, unpackBuffer);
    }

    int drawFramebuffer() {
        return drawFramebuffer;
    }

    private int get(int name) {
        GL33C.glGetIntegerv(name, one);
        return one[0];
    }
}
