package dev.phalanx.render;

/**
 * What a renderer draws with and into, for a game that makes OpenGL or GLFW calls of its own.
 *
 * @param version the driver's OpenGL version
 * @param driver the driver's name for the GPU
 * @param maxTextureSize the longest side of a texture
 * @param maxTextureLayers the most layers of a texture array
 * @param maxSamples the most samples per pixel
 * @param framebuffer the OpenGL name of the last frame's target; 0 for a window's own
 * @param pixelWidth the target's width
 * @param pixelHeight the target's height
 * @param window the GLFW handle of the engine's window, or 0
 * @param windowWidth the window's width in its own units, which need not be pixels
 * @param windowHeight the window's height in those units
 */
public record RenderContext(
        String version,
        String driver,
        int maxTextureSize,
        int maxTextureLayers,
        int maxSamples,
        int framebuffer,
        int pixelWidth,
        int pixelHeight,
        long window,
        int windowWidth,
        int windowHeight) {}
