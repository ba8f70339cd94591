package dev.phalanx.render.view;

import java.util.Objects;

/**
 * A rectangle, an ellipse or a line, white unless it is filled otherwise. Colours are {@code 0xRRGGBBAA}.
 *
 * @param kind what it is
 * @param x1 the left of its box, or the x of a line's start, in the entity's space
 * @param y1 the top of its box, or the y of a line's start
 * @param x2 the right of its box, or the x of a line's end
 * @param y2 the bottom of its box, or the y of a line's end
 * @param radius that of a rectangle's corners
 * @param fill the colour inside
 * @param stroke the colour of the outline
 * @param strokeWidth the outline's width; 0 for none, unless it is a hairline
 * @param strokeStyle where the outline lies
 * @param layer the layer that it is drawn in
 * @param sortOffsetX added to the world x that it is sorted by
 * @param sortOffsetY added to the world y that it is sorted by
 * @param opacity from 0 to 1
 * @param visible whether it is drawn
 * @param blend how it mixes with what is behind it
 */
public record Shape(
        Kind kind,
        float x1,
        float y1,
        float x2,
        float y2,
        float radius,
        int fill,
        int stroke,
        float strokeWidth,
        StrokeStyle strokeStyle,
        LayerName layer,
        float sortOffsetX,
        float sortOffsetY,
        float opacity,
        boolean visible,
        Blend blend)
        implements View<Shape> {
    /** The forms that a shape can have. */
    public enum Kind {
        RECTANGLE,
        ELLIPSE,
        LINE
    }

    /** Throws a NullPointerException for null. */
    public Shape {
        Objects.requireNonNull(kind, "the kind is null");
        Objects.requireNonNull(strokeStyle, "the stroke style is null");
        Objects.requireNonNull(layer, "the layer is null");
        Objects.requireNonNull(blend, "the blend mode is null");
    }

    /** A rectangle. */
    public static Shape rect(float width, float height) {
        return roundedRect(width, height, 0);
    }

    /** A rectangle with round corners. Their radius is at most half of the shorter side. */
    public static Shape roundedRect(float width, float height, float radius) {
        float x = ViewChecks.size("width", width) / 2;
        float y = ViewChecks.size("height", height) / 2;
        return plain(Kind.RECTANGLE, -x, -y, x, y, ViewChecks.size("radius", radius));
    }

    /** A circle. */
    public static Shape circle(float radius) {
        return ellipse(radius, radius);
    }

    /** An ellipse. */
    public static Shape ellipse(float radiusX, float radiusY) {
        float x = ViewChecks.size("radius", radiusX);
        float y = ViewChecks.size("radius", radiusY);
        return plain(Kind.ELLIPSE, -x, -y, x, y, 0);
    }

    /** A line between two points of the entity's space. It is its stroke or, with none, one unit wide in its fill. */
    public static Shape line(float x1, float y1, float x2, float y2) {
        return plain(Kind.LINE, x1, y1, x2, y2, 0);
    }

    private static Shape plain(Kind kind, float x1, float y1, float x2, float y2, float radius) {
        return new Shape(
                kind,
                x1,
                y1,
                x2,
                y2,
                radius,
                0xFFFFFFFF,
                0,
                0,
                StrokeStyle.CENTER,
                LayerName.DEFAULT,
                0,
                0,
                1,
                true,
                Blend.NORMAL);
    }

    /** A copy with an outline that is centred on its edge. */
    public Shape withStroke(int rgba, float width) {
        return withStroke(rgba, width, StrokeStyle.CENTER);
    }

    /** A copy with an outline of one pixel, at any scale and zoom. */
    public Shape withHairline(int rgba) {
        return withStroke(rgba, 0, StrokeStyle.HAIRLINE);
    }

    /** A copy filled with this colour; 0 leaves it empty. */
    public Shape withFill(int rgba) {
        return painted(rgba, stroke, strokeWidth, strokeStyle);
    }

    /** A copy with an outline in the given style. */
    public Shape withStroke(int rgba, float width, StrokeStyle style) {
        return painted(fill, rgba, ViewChecks.size("stroke width", width), style);
    }

    @Override
    public Shape withLayer(String name) {
        return layered(LayerName.of(name), sortOffsetX, sortOffsetY, opacity, visible, blend);
    }

    @Override
    public Shape withSortOffset(float x, float y) {
        return layered(layer, x, y, opacity, visible, blend);
    }

    @Override
    public Shape withOpacity(float value) {
        return layered(layer, sortOffsetX, sortOffsetY, ViewChecks.opacity(value), visible, blend);
    }

    @Override
    public Shape withVisible(boolean shown) {
        return layered(layer, sortOffsetX, sortOffsetY, opacity, shown, blend);
    }

    @Override
    public Shape withBlend(Blend mode) {
        return layered(layer, sortOffsetX, sortOffsetY, opacity, visible, mode);
    }

    private Shape painted(int fill, int stroke, float strokeWidth, StrokeStyle strokeStyle) {
        return new Shape(
                kind,
                x1,
                y1,
                x2,
                y2,
                radius,
                fill,
                stroke,
                strokeWidth,
                strokeStyle,
                layer,
                sortOffsetX,
                sortOffsetY,
                opacity,
                visible,
                blend);
    }

    private Shape layered(
            LayerName layer, float sortOffsetX, float sortOffsetY, float opacity, boolean visible, Blend blend) {
        return new Shape(
                kind,
                x1,
                y1,
                x2,
                y2,
                radius,
                fill,
                stroke,
                strokeWidth,
                strokeStyle,
                layer,
                sortOffsetX,
                sortOffsetY,
                opacity,
                visible,
                blend);
    }
}
