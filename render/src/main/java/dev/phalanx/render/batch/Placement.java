package dev.phalanx.render.batch;

import dev.phalanx.render.asset.Pixels;

/**
 * Where an image lies on the GPU.
 *
 * @param pixels the image
 * @param ownTexture whether it has a texture of its own, because it fits no page
 * @param page the number of that texture, or of its page in the shared array
 * @param x its left edge there
 * @param y its top edge there
 */
public record Placement(Pixels pixels, boolean ownTexture, int page, int x, int y) {}
