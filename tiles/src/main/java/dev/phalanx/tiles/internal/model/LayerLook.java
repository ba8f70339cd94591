package dev.phalanx.tiles.internal.model;

import dev.phalanx.render.view.Blend;

/** How a layer is drawn, with what its groups add. The colour's channels go from 0 to 1. */
public record LayerLook(
        float offsetX,
        float offsetY,
        float red,
        float green,
        float blue,
        float alpha,
        float opacity,
        float parallaxX,
        float parallaxY,
        Blend blend) {
    public static final LayerLook PLAIN = new LayerLook(0, 0, 1, 1, 1, 1, 1, 1, 1, Blend.NORMAL);

    /** The look of a layer with these settings of its own, in a group that has this look. */
    public LayerLook then(float x, float y, int tint, float ownOpacity, float factorX, float factorY, Blend mode) {
        return new LayerLook(
                offsetX + x,
                offsetY + y,
                red * (tint >>> 24) / 255,
                green * ((tint >> 16) & 0xFF) / 255,
                blue * ((tint >> 8) & 0xFF) / 255,
                alpha * (tint & 0xFF) / 255,
                opacity * ownOpacity,
                parallaxX * factorX,
                parallaxY * factorY,
                mode);
    }

    /** Its tint, times another and an opacity. */
    public int color(int tint, float factor) {
        return Math.round(red * (tint >>> 24)) << 24
                | Math.round(green * ((tint >> 16) & 0xFF)) << 16
                | Math.round(blue * ((tint >> 8) & 0xFF)) << 8
                | Math.round(alpha * factor * (tint & 0xFF));
    }
}
