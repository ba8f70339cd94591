package dev.phalanx.render.gl;

import org.lwjgl.opengl.GL33C;

/** A picture on its way to the target. It holds no GL object until it is drawn on. */
final class Canvas implements AutoCloseable {
    private static final int SAMPLES = 4;

    private final boolean multisampled;
    private int framebuffer;
    /** A texture or, if it is multisampled, a renderbuffer. */
    private int color;

    private int width;
    private int height;

    Canvas(boolean multisampled) {
        this.multisampled = multisampled;
    }

    /** Makes this the target of drawing. Sizing it changes the 2D texture of the active unit. */
    void drawOn(int newWidth, int newHeight) {
        if (newWidth != width || newHeight != height) {
            close();
            allocate(newWidth, newHeight);
        }
        GL33C.glBindFramebuffer(GL33C.GL_DRAW_FRAMEBUFFER, framebuffer);
        GL33C.glViewport(0, 0, width, height);
    }

    /** Leaves that unit active. */
    void readAt(int unit) {
        GL33C.glActiveTexture(GL33C.GL_TEXTURE0 + unit);
        GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, color);
    }

    /** Averages its samples into another. */
    void resolveInto(Canvas other) {
        other.drawOn(width, height);
        GL33C.glBindFramebuffer(GL33C.GL_READ_FRAMEBUFFER, framebuffer);
        GL33C.glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL33C.GL_COLOR_BUFFER_BIT, GL33C.GL_NEAREST);
    }

    /** Frees its GL objects, until it is drawn on again. */
    @Override
    public void close() {
        if (framebuffer != 0) {
            GL33C.glDeleteFramebuffers(framebuffer);
            GL33C.glDeleteRenderbuffers(multisampled ? color : 0);
            GL33C.glDeleteTextures(multisampled ? 0 : color);
            framebuffer = 0;
            width = 0;
        }
    }

    private void allocate(int newWidth, int newHeight) {
        OffscreenTarget.requireSupported(newWidth, newHeight);
        framebuffer = GL33C.glGenFramebuffers();
        GL33C.glBindFramebuffer(GL33C.GL_DRAW_FRAMEBUFFER, framebuffer);
        if (multisampled) {
            color = GL33C.glGenRenderbuffers();
            GL33C.glBindRenderbuffer(GL33C.GL_RENDERBUFFER, color);
            // OpenGL 3.3 promises four samples.
            GL33C.glRenderbufferStorageMultisample(GL33C.GL_RENDERBUFFER, SAMPLES, GL33C.GL_RGBA8, newWidth, newHeight);
            GL33C.glFramebufferRenderbuffer(
                    GL33C.GL_DRAW_FRAMEBUFFER, GL33C.GL_COLOR_ATTACHMENT0, GL33C.GL_RENDERBUFFER, color);
        } else {
            color = GL33C.glGenTextures();
            GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, color);
            GL33C.glTexImage2D(
                    GL33C.GL_TEXTURE_2D,
                    0,
                    GL33C.GL_RGBA8,
                    newWidth,
                    newHeight,
                    0,
                    GL33C.GL_RGBA,
                    GL33C.GL_UNSIGNED_BYTE,
                    0);
            GL33C.glTexParameteri(GL33C.GL_TEXTURE_2D, GL33C.GL_TEXTURE_MIN_FILTER, GL33C.GL_LINEAR);
            GL33C.glTexParameteri(GL33C.GL_TEXTURE_2D, GL33C.GL_TEXTURE_WRAP_S, GL33C.GL_CLAMP_TO_EDGE);
            GL33C.glTexParameteri(GL33C.GL_TEXTURE_2D, GL33C.GL_TEXTURE_WRAP_T, GL33C.GL_CLAMP_TO_EDGE);
            GL33C.glFramebufferTexture2D(
                    GL33C.GL_DRAW_FRAMEBUFFER, GL33C.GL_COLOR_ATTACHMENT0, GL33C.GL_TEXTURE_2D, color, 0);
        }
        int status = GL33C.glCheckFramebufferStatus(GL33C.GL_DRAW_FRAMEBUFFER);
        if (status != GL33C.GL_FRAMEBUFFER_COMPLETE) {
            throw new IllegalStateException("the driver cannot make a picture of " + newWidth + " x " + newHeight
                    + " for an effect: status 0x" + Integer.toHexString(status));
        }
        width = newWidth;
        height = newHeight;
    }
}
