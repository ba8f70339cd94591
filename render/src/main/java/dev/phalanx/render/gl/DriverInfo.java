package dev.phalanx.render.gl;

import org.lwjgl.opengl.GL33C;

/** What the current context says of itself. */
public record DriverInfo(String version, String name, int maxTextureSize, int maxTextureLayers, int maxSamples) {
    public static DriverInfo current() {
        return new DriverInfo(
                String.valueOf(GL33C.glGetString(GL33C.GL_VERSION)),
                String.valueOf(GL33C.glGetString(GL33C.GL_RENDERER)),
                GL33C.glGetInteger(GL33C.GL_MAX_TEXTURE_SIZE),
                GL33C.glGetInteger(GL33C.GL_MAX_ARRAY_TEXTURE_LAYERS),
                GL33C.glGetInteger(GL33C.GL_MAX_SAMPLES));
    }
}
