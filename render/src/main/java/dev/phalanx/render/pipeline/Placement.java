package dev.phalanx.render.pipeline;

import dev.phalanx.render.asset.Pixels;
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
 * @param mipmaps where its {@link Mipmaps} lie, in the same texture; null if it has none
 */
public record Placement(
        String path,
        Region region,
        boolean smooth,
        boolean ownTexture,
        Slot slot,
        @Nullable Slot mipmaps) {
    /** What the GPU holds. */
    public Pixels pixels() {
        return region.stored();
    }
}
