package dev.phalanx.render.gl;

import org.lwjgl.opengl.GL33C;

/** What the current context says of itself. */
public record Driver(String version, String name, int maxTextureSize, int maxTextureLayers, int maxSamples) {
    public static Driver current() {
        return new Driver(
                String.valueOf(GL33C.glGetString(GL33C.GL_VERSION)),
                String.valueOf(GL33C.glGetString(GL33C.GL_RENDERER)),
                GL33C.glGetInteger(GL33C.GL_MAX_TEXTURE_SIZE),
                GL33C.glGetInteger(GL33C.GL_MAX_ARRAY_TEXTURE_LAYERS),
                GL33C.glGetInteger(GL33C.GL_MAX_SAMPLES));
    }
}
