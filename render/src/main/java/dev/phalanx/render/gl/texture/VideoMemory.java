package dev.phalanx.render.gl.texture;

import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL33C;

/** Asks the driver for memory, and notices when it refuses. Tests put a smaller GPU in its place. */
public class VideoMemory {
    /** The spec lets a driver keep several error flags, and a lost context reports an error for ever. */
    private static final int MOST_PENDING_ERRORS = 16;

    /** Runs GL calls that allocate, and returns whether the driver had room. */
    public static boolean tryToAllocate(Runnable calls) {
        int cleared = 0;
        while (cleared < MOST_PENDING_ERRORS && GL33C.glGetError() != GL33C.GL_NO_ERROR) {
            cleared++;
        }
        calls.run();
        return GL33C.glGetError() == GL33C.GL_NO_ERROR;
    }

    /** Makes a texture array that is read by its nearest texel, and binds it. Gives 0 if there is no room. */
    public int createArray(int width, int height, int layers) {
        int target = GL33C.GL_TEXTURE_2D_ARRAY;
        int texture = GL33C.glGenTextures();
        GL33C.glBindTexture(target, texture);
        // First, since a driver that expects mipmaps sets room aside for them.
        GL33C.glTexParameteri(target, GL33C.GL_TEXTURE_MIN_FILTER, GL33C.GL_NEAREST);
        GL33C.glTexParameteri(target, GL33C.GL_TEXTURE_MAG_FILTER, GL33C.GL_NEAREST);
        GL33C.glTexParameteri(target, GL33C.GL_TEXTURE_MAX_LEVEL, 0);
        if (!tryToAllocate(() -> GL33C.glTexImage3D(
                target, 0, GL33C.GL_RGBA8, width, height, layers, 0, GL33C.GL_RGBA, GL33C.GL_UNSIGNED_BYTE, 0))) {
            GL33C.glDeleteTextures(texture);
            return 0;
        }
        return texture;
    }

    /** Gives the 2D texture that is bound its size and, unless they are null, its texels. */
    public static void defineTexture(int width, int height, int @Nullable [] texels) {
        int format = GL33C.GL_UNSIGNED_INT_8_8_8_8;
        GL33C.glTexImage2D(GL33C.GL_TEXTURE_2D, 0, GL33C.GL_RGBA8, width, height, 0, GL33C.GL_RGBA, format, texels);
    }

    /** Copies the colours from the framebuffer that is bound for reading to the one that is bound for drawing. */
    public static void copyFramebuffer(int width, int height) {
        GL33C.glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL33C.GL_COLOR_BUFFER_BIT, GL33C.GL_NEAREST);
    }
}
