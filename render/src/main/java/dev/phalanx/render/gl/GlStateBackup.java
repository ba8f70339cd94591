package dev.phalanx.render.gl;

import dev.phalanx.render.gl.texture.TextureUnits;
import org.lwjgl.opengl.ARBSampleShading;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL33C;

/** Keeps the caller's GL state while a frame is drawn, or the frame's while a custom view is. */
final class GlStateBackup {
    private static final int[] SWITCHES = {
        GL33C.GL_BLEND,
        GL33C.GL_SCISSOR_TEST,
        GL33C.GL_DEPTH_TEST,
        GL33C.GL_STENCIL_TEST,
        GL33C.GL_CULL_FACE,
        GL33C.GL_DITHER,
        GL33C.GL_MULTISAMPLE,
        GL33C.GL_SAMPLE_ALPHA_TO_COVERAGE,
        GL33C.GL_SAMPLE_COVERAGE,
        GL33C.GL_COLOR_LOGIC_OP,
        GL33C.GL_POLYGON_SMOOTH,
        GL33C.GL_PRIMITIVE_RESTART,
        GL33C.GL_RASTERIZER_DISCARD,
        GL33C.GL_FRAMEBUFFER_SRGB,
        GL33C.GL_SAMPLE_ALPHA_TO_ONE,
        GL33C.GL_SAMPLE_MASK,
        GL33C.GL_CLIP_DISTANCE0,
        GL33C.GL_CLIP_DISTANCE1,
        GL33C.GL_CLIP_DISTANCE2,
        GL33C.GL_CLIP_DISTANCE3,
        GL33C.GL_CLIP_DISTANCE4,
        GL33C.GL_CLIP_DISTANCE5,
        GL33C.GL_CLIP_DISTANCE6,
        GL33C.GL_CLIP_DISTANCE7
    };
    private static final int[] PIXEL_STORE = {
        GL33C.GL_UNPACK_ROW_LENGTH,
        GL33C.GL_UNPACK_IMAGE_HEIGHT,
        GL33C.GL_UNPACK_SKIP_PIXELS,
        GL33C.GL_UNPACK_SKIP_ROWS,
        GL33C.GL_UNPACK_SKIP_IMAGES,
        GL33C.GL_UNPACK_ALIGNMENT,
        GL33C.GL_UNPACK_SWAP_BYTES,
        GL33C.GL_PACK_SWAP_BYTES,
        GL33C.GL_PACK_ROW_LENGTH,
        GL33C.GL_PACK_SKIP_PIXELS,
        GL33C.GL_PACK_SKIP_ROWS,
        GL33C.GL_PACK_ALIGNMENT
    };
    private static final int[] BLENDING = {
        GL33C.GL_BLEND_SRC_RGB,
        GL33C.GL_BLEND_DST_RGB,
        GL33C.GL_BLEND_SRC_ALPHA,
        GL33C.GL_BLEND_DST_ALPHA,
        GL33C.GL_BLEND_EQUATION_RGB,
        GL33C.GL_BLEND_EQUATION_ALPHA
    };
    /** Each a target, and the name by which its binding is asked for. */
    private static final int[][] BUFFERS = {
        {GL33C.GL_ARRAY_BUFFER, GL33C.GL_ARRAY_BUFFER_BINDING},
        {GL33C.GL_TEXTURE_BUFFER, GL33C.GL_TEXTURE_BUFFER},
        {GL33C.GL_PIXEL_PACK_BUFFER, GL33C.GL_PIXEL_PACK_BUFFER_BINDING},
        {GL33C.GL_PIXEL_UNPACK_BUFFER, GL33C.GL_PIXEL_UNPACK_BUFFER_BINDING}
    };

    private static final int[][] TEXTURES = {
        {GL33C.GL_TEXTURE_2D, GL33C.GL_TEXTURE_BINDING_2D},
        {GL33C.GL_TEXTURE_2D_ARRAY, GL33C.GL_TEXTURE_BINDING_2D_ARRAY},
        {GL33C.GL_TEXTURE_BUFFER, GL33C.GL_TEXTURE_BINDING_BUFFER}
    };

    private final boolean[] switches = new boolean[SWITCHES.length];
    private final int[] pixelStore = new int[PIXEL_STORE.length];
    private final int[] blending = new int[BLENDING.length];
    private final int[] buffers = new int[BUFFERS.length];
    private final int[][] textures = new int[TextureUnits.COUNT][TEXTURES.length];
    private final int[] samplers = new int[TextureUnits.COUNT];
    private final int[] viewport = new int[4];
    private final int[] scissor = new int[4];
    private final int[] colorMask = new int[4];
    private final int[] polygonMode = new int[2];
    private final float[] clearColor = new float[4];
    private final float[] shadedSamples = new float[1];
    private final int[] one = new int[1];
    private boolean sampleShading;
    private int program;
    private int vertexArray;
    private int activeTexture;
    private int drawFramebuffer;
    private int readFramebuffer;
    private int renderbuffer;

    /** Turns multisampling on or off. Shapes are cut out by the fragment shader, so that runs for each sample. */
    static void setMultisampling(boolean on) {
        set(GL33C.GL_MULTISAMPLE, on);
        if (hasSampleShading()) {
            set(ARBSampleShading.GL_SAMPLE_SHADING_ARB, on);
            ARBSampleShading.glMinSampleShadingARB(1);
        }
    }

    /** Saves the state, and sets what drawing assumes. */
    void saveAndReset() {
        save();
        for (int name : SWITCHES) {
            GL33C.glDisable(name);
        }
        for (int name : PIXEL_STORE) {
            GL33C.glPixelStorei(name, name == GL33C.GL_UNPACK_ALIGNMENT || name == GL33C.GL_PACK_ALIGNMENT ? 4 : 0);
        }
        for (int unit = 0; unit < TextureUnits.COUNT; unit++) {
            GL33C.glBindSampler(unit, 0);
        }
        GL33C.glBindBuffer(GL33C.GL_PIXEL_UNPACK_BUFFER, 0);
        GL33C.glColorMask(true, true, true, true);
        GL33C.glPolygonMode(GL33C.GL_FRONT_AND_BACK, GL33C.GL_FILL);
    }

    /** Leaves texture unit 0 active. */
    void save() {
        for (int i = 0; i < SWITCHES.length; i++) {
            switches[i] = GL33C.glIsEnabled(SWITCHES[i]);
        }
        for (int i = 0; i < PIXEL_STORE.length; i++) {
            pixelStore[i] = get(PIXEL_STORE[i]);
        }
        for (int i = 0; i < BLENDING.length; i++) {
            blending[i] = get(BLENDING[i]);
        }
        if (hasSampleShading()) {
            sampleShading = GL33C.glIsEnabled(ARBSampleShading.GL_SAMPLE_SHADING_ARB);
            GL33C.glGetFloatv(ARBSampleShading.GL_MIN_SAMPLE_SHADING_VALUE_ARB, shadedSamples);
        }
        GL33C.glGetIntegerv(GL33C.GL_VIEWPORT, viewport);
        GL33C.glGetIntegerv(GL33C.GL_SCISSOR_BOX, scissor);
        GL33C.glGetIntegerv(GL33C.GL_COLOR_WRITEMASK, colorMask);
        GL33C.glGetIntegerv(GL33C.GL_POLYGON_MODE, polygonMode);
        GL33C.glGetFloatv(GL33C.GL_COLOR_CLEAR_VALUE, clearColor);
        saveBindings();
    }

    void restore() {
        for (int i = 0; i < SWITCHES.length; i++) {
            set(SWITCHES[i], switches[i]);
        }
        for (int i = 0; i < PIXEL_STORE.length; i++) {
            GL33C.glPixelStorei(PIXEL_STORE[i], pixelStore[i]);
        }
        if (hasSampleShading()) {
            set(ARBSampleShading.GL_SAMPLE_SHADING_ARB, sampleShading);
            ARBSampleShading.glMinSampleShadingARB(shadedSamples[0]);
        }
        GL33C.glBlendFuncSeparate(blending[0], blending[1], blending[2], blending[3]);
        GL33C.glBlendEquationSeparate(blending[4], blending[5]);
        GL33C.glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
        GL33C.glScissor(scissor[0], scissor[1], scissor[2], scissor[3]);
        GL33C.glColorMask(colorMask[0] != 0, colorMask[1] != 0, colorMask[2] != 0, colorMask[3] != 0);
        GL33C.glPolygonMode(GL33C.GL_FRONT_AND_BACK, polygonMode[0]);
        GL33C.glClearColor(clearColor[0], clearColor[1], clearColor[2], clearColor[3]);
        restoreBindings();
    }

    int drawFramebuffer() {
        return drawFramebuffer;
    }

    private void saveBindings() {
        drawFramebuffer = get(GL33C.GL_DRAW_FRAMEBUFFER_BINDING);
        readFramebuffer = get(GL33C.GL_READ_FRAMEBUFFER_BINDING);
        renderbuffer = get(GL33C.GL_RENDERBUFFER_BINDING);
        program = get(GL33C.GL_CURRENT_PROGRAM);
        vertexArray = get(GL33C.GL_VERTEX_ARRAY_BINDING);
        activeTexture = get(GL33C.GL_ACTIVE_TEXTURE);
        for (int i = 0; i < BUFFERS.length; i++) {
            buffers[i] = get(BUFFERS[i][1]);
        }
        for (int unit = TextureUnits.COUNT - 1; unit >= 0; unit--) {
            GL33C.glActiveTexture(GL33C.GL_TEXTURE0 + unit);
            samplers[unit] = get(GL33C.GL_SAMPLER_BINDING);
            for (int i = 0; i < TEXTURES.length; i++) {
                textures[unit][i] = get(TEXTURES[i][1]);
            }
        }
    }

    private void restoreBindings() {
        for (int unit = 0; unit < TextureUnits.COUNT; unit++) {
            GL33C.glActiveTexture(GL33C.GL_TEXTURE0 + unit);
            GL33C.glBindSampler(unit, samplers[unit]);
            for (int i = 0; i < TEXTURES.length; i++) {
                GL33C.glBindTexture(TEXTURES[i][0], textures[unit][i]);
            }
        }
        for (int i = 0; i < BUFFERS.length; i++) {
            GL33C.glBindBuffer(BUFFERS[i][0], buffers[i]);
        }
        GL33C.glActiveTexture(activeTexture);
        GL33C.glUseProgram(program);
        GL33C.glBindVertexArray(vertexArray);
        GL33C.glBindFramebuffer(GL33C.GL_DRAW_FRAMEBUFFER, drawFramebuffer);
        GL33C.glBindFramebuffer(GL33C.GL_READ_FRAMEBUFFER, readFramebuffer);
        GL33C.glBindRenderbuffer(GL33C.GL_RENDERBUFFER, renderbuffer);
    }

    private int get(int name) {
        GL33C.glGetIntegerv(name, one);
        return one[0];
    }

    private static boolean hasSampleShading() {
        return GL.getCapabilities().GL_ARB_sample_shading;
    }

    private static void set(int name, boolean on) {
        if (on) {
            GL33C.glEnable(name);
        } else {
            GL33C.glDisable(name);
        }
    }
}
