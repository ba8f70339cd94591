package dev.phalanx.render.pipeline.pages;

import dev.phalanx.render.asset.Region;

/**
 * The shrunken copies of a smooth picture. They take a slot of their own, since the GPU's mipmaps of a page would mix
 * neighbours. Level 1 is at the top left, and the others lie below each other to its right. {@code sampling.glsl} reads
 * this layout.
 *
 * <p>A texel of a level stands for a square of the untrimmed picture, so trimming changes no pixel. Each level of a
 * trimmed picture has a transparent rim of its own.
 *
 * @param region the picture, which is level 0
 */
public record MipmapLayout(Region region) {
    /** The number of the level that is a single texel. */
    public int levels() {
        return Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(region.width(), region.height()) - 1);
    }

    /** Where a level begins in the slot. */
    public int leftOf(int level) {
        return level == 1 ? 0 : ((region.stored().width() - 1) >> 1) + spare();
    }

    /** Where a level begins in the slot. */
    public int topOf(int level) {
        int halved = (region.stored().height() - 1) >> 1;
        return level == 1 ? 0 : halved - (halved >> (level - 2)) + spare() * (level - 2);
    }

    int slotWidth() {
        return leftOf(2) + ((region.stored().width() - 1) >> 2) + spare();
    }

    int slotHeight() {
        return ((region.stored().height() - 1) >> 1) + spare() * levels();
    }

    /** A level's room beyond its halved size: for rounding up and, if trimmed, for a straddled texel and two rims. */
    private int spare() {
        return region.stored().width() == region.width() && region.stored().height() == region.height() ? 1 : 4;
    }
}
