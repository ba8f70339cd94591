package dev.phalanx.render.pipeline.pages;

/**
 * A rectangle of texels on the GPU.
 *
 * @param page its page in the shared array or, in a texture of its own, the number of the placement
 */
public record TextureRect(int page, int x, int y, int width, int height) {}
