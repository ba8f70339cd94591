package dev.phalanx.render.view;

import dev.phalanx.render.asset.Font;
import java.util.Objects;

/**
 * Text. Its box is as wide as its widest line and as high as its lines together, and that box is what is centred or
 * anchored. Lines break at {@code \n}. A character that the font and its fallbacks lack is skipped, and logged once.
 *
 * @param text what it says
 * @param font a BMFont or TrueType file, or {@link Font#DEFAULT}
 * @param size in the entity's units, or {@link #OWN_SIZE}
 * @param color multiplies the font's colours, as {@code 0xRRGGBBAA}
 * @param align where a shorter line lies in the box
 * @param wrap the width at which lines break between words, or {@link #NO_WRAP}
 * @param outlineWidth how far the outline reaches beyond the letters, in the entity's units
 * @param outlineColor as {@code 0xRRGGBBAA}
 * @param shadowX how far the shadow is moved to the right, in the entity's units
 * @param shadowY how far the shadow is moved down
 * @param shadowColor as {@code 0xRRGGBBAA}; with no alpha there is no shadow
 * @param layer the layer that it is drawn in
 * @param sortOffsetX added to the world x that it is sorted by
 * @param sortOffsetY added to the world y that it is sorted by
 * @param opacity from 0 to 1
 * @param visible whether it is drawn
 * @param blend how it mixes with what is behind it
 */
public record BitmapText(
        String text,
        Font font,
        float size,
        int color,
        TextAlign align,
        float wrap,
        float outlineWidth,
        int outlineColor,
        float shadowX,
        float shadowY,
        int shadowColor,
        LayerName layer,
        float sortOffsetX,
        float sortOffsetY,
        float opacity,
        boolean visible,
        Blend blend)
        implements View<BitmapText> {
    /** As a size: the one that a BMFont was made at, 16 for TrueType and 8 for the default font. */
    public static final float OWN_SIZE = -1;

    /** As a wrap: lines break only where the text says. */
    public static final float NO_WRAP = -1;

    /** Throws a NullPointerException for null. */
    public BitmapText {
        Objects.requireNonNull(text, "the text is null");
        Objects.requireNonNull(font, "the font is null");
        Objects.requireNonNull(align, "the alignment is null");
        Objects.requireNonNull(layer, "the layer is null");
        Objects.requireNonNull(blend, "the blend mode is null");
    }

    /** White, centred text in the default font. */
    public static BitmapText of(String text) {
        return new Draft(text).done();
    }

    /** A copy that says something else. */
    public BitmapText withText(String newText) {
        Draft copy = new Draft(this);
        copy.text = newText;
        return copy.done();
    }

    /** A copy in the BMFont or TrueType font at this path. */
    public BitmapText withFont(String path) {
        return withFont(Font.of(path));
    }

    /** A copy in a font that may have {@link Font#withFallbacks fallbacks}. */
    public BitmapText withFont(Font newFont) {
        Draft copy = new Draft(this);
        copy.font = newFont;
        return copy.done();
    }

    /** A copy with the font scaled to this size. */
    public BitmapText withSize(float newSize) {
        Draft copy = new Draft(this);
        copy.size = ViewChecks.size("size", newSize);
        return copy.done();
    }

    /** A copy in this colour. */
    public BitmapText withColor(int rgba) {
        Draft copy = new Draft(this);
        copy.color = rgba;
        return copy.done();
    }

    /** A copy whose lines are aligned in this way. */
    public BitmapText withAlign(TextAlign alignment) {
        Draft copy = new Draft(this);
        copy.align = alignment;
        return copy.done();
    }

    /** A copy whose lines break between words to stay within this width. A longer word has a line of its own. */
    public BitmapText withWrap(float width) {
        Draft copy = new Draft(this);
        copy.wrap = ViewChecks.size("width to wrap at", width);
        return copy.done();
    }

    /**
     * A copy with an outline around its letters, which reaches at most half a line's height beyond them. It does not
     * widen the text's box. A width of zero takes it away.
     */
    public BitmapText withOutline(float width, int rgba) {
        Draft copy = new Draft(this);
        copy.outlineWidth = ViewChecks.size("outline's width", width);
        copy.outlineColor = rgba;
        return copy.done();
    }

    /** A copy with a shadow of its letters and their outline, moved right and down. It does not widen the box. */
    public BitmapText withShadow(float offsetX, float offsetY, int rgba) {
        Draft copy = new Draft(this);
        copy.shadowX = ViewChecks.finite("shadow's offset", offsetX);
        copy.shadowY = ViewChecks.finite("shadow's offset", offsetY);
        copy.shadowColor = rgba;
        return copy.done();
    }

    @Override
    public BitmapText withLayer(String name) {
        Draft copy = new Draft(this);
        copy.layer = LayerName.of(name);
        return copy.done();
    }

    @Override
    public BitmapText withSortOffset(float x, float y) {
        Draft copy = new Draft(this);
        copy.sortOffsetX = x;
        copy.sortOffsetY = y;
        return copy.done();
    }

    @Override
    public BitmapText withOpacity(float value) {
        Draft copy = new Draft(this);
        copy.opacity = ViewChecks.opacity(value);
        return copy.done();
    }

    @Override
    public BitmapText withVisible(boolean shown) {
        Draft copy = new Draft(this);
        copy.visible = shown;
        return copy.done();
    }

    @Override
    public BitmapText withBlend(Blend mode) {
        Draft copy = new Draft(this);
        copy.blend = mode;
        return copy.done();
    }

    /** A view that is being made or changed. Its fields start with the defaults. */
    private static final class Draft {
        String text;
        Font font = Font.DEFAULT;
        float size = OWN_SIZE;
        int color = 0xFFFFFFFF;
        TextAlign align = TextAlign.CENTER;
        float wrap = NO_WRAP;
        float outlineWidth;
        int outlineColor;
        float shadowX;
        float shadowY;
        int shadowColor;
        LayerName layer = LayerName.DEFAULT;
        float sortOffsetX;
        float sortOffsetY;
        float opacity = 1;
        boolean visible = true;
        Blend blend = Blend.NORMAL;

        Draft(String text) {
            this.text = text;
        }

        Draft(BitmapText from) {
            text = from.text;
            font = from.font;
            size = from.size;
            color = from.color;
            align = from.align;
            wrap = from.wrap;
            outlineWidth = from.outlineWidth;
            outlineColor = from.outlineColor;
            shadowX = from.shadowX;
            shadowY = from.shadowY;
            shadowColor = from.shadowColor;
            layer = from.layer;
            sortOffsetX = from.sortOffsetX;
            sortOffsetY = from.sortOffsetY;
            opacity = from.opacity;
            visible = from.visible;
            blend = from.blend;
        }

        BitmapText done() {
            return new BitmapText(
                    text,
                    font,
                    size,
                    color,
                    align,
                    wrap,
                    outlineWidth,
                    outlineColor,
                    shadowX,
                    shadowY,
                    shadowColor,
                    layer,
                    sortOffsetX,
                    sortOffsetY,
                    opacity,
                    visible,
                    blend);
        }
    }
}
