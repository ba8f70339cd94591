package dev.phalanx.render.gl;

import dev.phalanx.render.gl.texture.VideoMemory;
import org.lwjgl.opengl.GL33C;

/** A framebuffer of our own. It holds no GL object until it is drawn on. */
final class RenderTarget implements AutoCloseable {
    private final boolean isTexture;
    private final int samples;
    private int framebuffer;
    /** The texture or the renderbuffer. */
    private int color;

    private int width;
    private int height;

    RenderTarget(boolean isTexture, int samples) {
        this.isTexture = isTexture;
        this.samples = samples;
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

    void bindForReading() {
        GL33C.glBindFramebuffer(GL33C.GL_READ_FRAMEBUFFER, framebuffer);
    }

    /** Averages its samples into another. */
    void resolveInto(RenderTarget other) {
        other.drawOn(width, height);
        bindForReading();
        VideoMemory.copyFramebuffer(width, height);
    }

    /** Frees its GL objects, until it is drawn on again. */
    @Override
    public void close() {
        if (framebuffer != 0) {
            GL33C.glDeleteFramebuffers(framebuffer);
            GL33C.glDeleteRenderbuffers(isTexture ? 0 : color);
            GL33C.glDeleteTextures(isTexture ? color : 0);
            framebuffer = 0;
            width = 0;
        }
    }

    private void allocate(int newWidth, int newHeight) {
        OffscreenTarget.requireSupported(newWidth, newHeight);
        framebuffer = GL33C.glGenFramebuffers();
        GL33C.glBindFramebuffer(GL33C.GL_DRAW_FRAMEBUFFER, framebuffer);
        if (!isTexture) {
            color = GL33C.glGenRenderbuffers();
            GL33C.glBindRenderbuffer(GL33C.GL_RENDERBUFFER, color);

            GL33C.glRenderbufferStorageMultisample(GL33C.GL_RENDERBUFFER, samples, GL33C.GL_RGBA8, newWidth, newHeight);
            GL33C.glFramebufferRenderbuffer(
                    GL33C.GL_DRAW_FRAMEBUFFER, GL33C.GL_COLOR_ATTACHMENT0, GL33C.GL_RENDERBUFFER, color);
        } else {
            color = GL33C.glGenTextures();
            GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, color);
            VideoMemory.defineTexture(newWidth, newHeight, null);
            GL33C.glTexParameteri(GL33C.GL_TEXTURE_2D, GL33C.GL_TEXTURE_MIN_FILTER, GL33C.GL_LINEAR);
            GL33C.glTexParameteri(GL33C.GL_TEXTURE_2D, GL33C.GL_TEXTURE_WRAP_S, GL33C.GL_CLAMP_TO_EDGE);
            GL33C.glTexParameteri(GL33C.GL_TEXTURE_2D, GL33C.GL_TEXTURE_WRAP_T, GL33C.GL_CLAMP_TO_EDGE);
            GL33C.glFramebufferTexture2D(
                    GL33C.GL_DRAW_FRAMEBUFFER, GL33C.GL_COLOR_ATTACHMENT0, GL33C.GL_TEXTURE_2D, color, 0);
        }
        int status = GL33C.glCheckFramebufferStatus(GL33C.GL_DRAW_FRAMEBUFFER);
        if (status != GL33C.GL_FRAMEBUFFER_COMPLETE) {
            throw new IllegalStateException("the driver cannot make a picture of " + newWidth + " x " + newHeight
                    + ": status 0x" + Integer.toHexString(status));
        }
        width = newWidth;
        height = newHeight;
    }
}
