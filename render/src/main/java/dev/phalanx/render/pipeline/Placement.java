package dev.phalanx.render.pipeline;

import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.asset.Region;

/**
 * Where a picture lies on the GPU.
 *
 * @param region the picture, of which only the stored part takes room
 * @param ownTexture whether it has a texture of its own, because it fits no page
 * @param page its page in the shared array or, with a texture of its own, the number of the placement
 * @param x the left edge of the stored part there
 * @param y the top edge of the stored part there
 */
public record Placement(Region region, boolean ownTexture, int page, int x, int y) {
    /** What the GPU holds. */
    public Pixels pixels() {
        return region.stored();
    }
}
