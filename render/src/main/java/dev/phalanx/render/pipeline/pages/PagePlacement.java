package dev.phalanx.render.pipeline.pages;

import dev.phalanx.render.asset.Region;
import org.jspecify.annotations.Nullable;

/**
 * Where a picture lies on the GPU.
 *
 * @param path the file that it is from
 * @param region the picture, of which only the stored part takes room
 * @param smooth whether its texels are mixed when it is drawn
 * @param ownTexture whether it has a texture of its own, because it fits no page
 * @param slot where the stored part lies
 * @param mipmaps where its mipmaps lie, in the same texture; null if it has none
 */
public record PagePlacement(
        String path,
        Region region,
        boolean smooth,
        boolean ownTexture,
        TextureRect slot,
        @Nullable TextureRect mipmaps) {}
