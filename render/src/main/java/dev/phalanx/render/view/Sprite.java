package dev.phalanx.render.view;

import dev.phalanx.render.asset.Image;
import java.util.Objects;

/**
 * An image, or one frame of a sheet or an atlas. Colours are {@code 0xRRGGBBAA}.
 *
 * @param image the file, and perhaps a region of it
 * @param width in the entity's units, or {@link #OWN_SIZE}
 * @param height in the entity's units, or {@link #OWN_SIZE}
 * @param columns how many frames the image has across
 * @param rows how many frames the image has down
 * @param margin the pixels between the frames and each edge of the image
 * @param spacing the pixels between two frames
 * @param frame which of them is shown
 * @param tint multiplies its colours
 * @param flash is mixed into its colours, by its alpha
 * @param flipX whether it is mirrored left to right
 * @param flipY whether it is mirrored top to bottom
 * @param layer the layer that it is drawn in
 * @param sortOffsetX added to the world x that it is sorted by
 * @param sortOffsetY added to the world y that it is sorted by
 * @param opacity from 0 to 1
 * @param visible whether it is drawn
 * @param blend how it mixes with what is behind it
 * @param tiled whether the frame is repeated to fill its size
 * @param tileX how far the repeats are moved to the right
 * @param tileY how far the repeats are moved down
 * @param sliced whether its borders keep their size, unless it is tiled
 * @param borders those of a nine-slice
 */
public record Sprite(
        Image image,
        float width,
        float height,
        int columns,
        int rows,
        int margin,
        int spacing,
        int frame,
        int tint,
        int flash,
        boolean flipX,
        boolean flipY,
        LayerName layer,
        float sortOffsetX,
        float sortOffsetY,
        float opacity,
        boolean visible,
        Blend blend,
        boolean tiled,
        float tileX,
        float tileY,
        boolean sliced,
        Borders borders)
        implements View<Sprite> {
    /** As a width or height: one unit for each pixel of the frame. */
    public static final float OWN_SIZE = -1;

    /**
     * The parts of a frame that a nine-slice does not stretch, in pixels from each edge.
     *
     * @param left the width of the left border
     * @param top the height of the top border
     * @param right the width of the right border
     * @param bottom the height of the bottom border
     */
    public record Borders(int left, int top, int right, int bottom) {
        private static final Borders NONE = new Borders(0, 0, 0, 0);
    }

    /** Throws a NullPointerException for null. */
    public Sprite {
        Objects.requireNonNull(image, "the image is null");
        Objects.requireNonNull(layer, "the layer is null");
        Objects.requireNonNull(blend, "the blend mode is null");
        Objects.requireNonNull(borders, "the borders are null");
    }

    /** The image at this path, or the first frame of the atlas there, at its own size. */
    public static Sprite of(String path) {
        return new Draft(Image.of(path)).done();
    }

    /** A copy that shows another image or atlas, and no region of it. */
    public Sprite withImage(String path) {
        Draft copy = new Draft(this);
        copy.image = Image.of(path);
        return copy.done();
    }

    /** A copy that shows the region of this name in its atlas. Of a libGDX sequence, the frame picks one. */
    public Sprite withRegion(String name) {
        Draft copy = new Draft(this);
        copy.image = image.withRegion(name);
        return copy.done();
    }

    /** A copy that is stretched, tiled or sliced to this size. */
    public Sprite withSize(float newWidth, float newHeight) {
        Draft copy = new Draft(this);
        copy.width = ViewChecks.size("width", newWidth);
        copy.height = ViewChecks.size("height", newHeight);
        return copy.done();
    }

    /** A copy whose image or region is a grid of equal frames. */
    public Sprite withSheet(int sheetColumns, int sheetRows) {
        return withSheet(sheetColumns, sheetRows, 0, 0);
    }

    /**
     * The same for a grid with a margin at each edge of the image and spacing between its frames, both in pixels. A
     * grid that does not take up its image exactly is reported to {@code assets.onError}, and drawn in magenta.
     */
    public Sprite withSheet(int sheetColumns, int sheetRows, int sheetMargin, int sheetSpacing) {
        ViewChecks.sheet(sheetColumns, sheetRows, sheetMargin, sheetSpacing);
        Draft copy = new Draft(this);
        copy.columns = sheetColumns;
        copy.rows = sheetRows;
        copy.margin = sheetMargin;
        copy.spacing = sheetSpacing;
        return copy.done();
    }

    /** A copy that shows this frame of its atlas or sheet, counted from 0 by rows. The number wraps. */
    public Sprite withFrame(int index) {
        Draft copy = new Draft(this);
        copy.frame = index;
        return copy.done();
    }

    /** A copy that repeats its frame from the top left, moved right and down by an offset. It is no nine-slice. */
    public Sprite withTiling(float offsetX, float offsetY) {
        if (!Float.isFinite(offsetX) || !Float.isFinite(offsetY)) {
            throw new IllegalArgumentException(
                    "the tiling's offset is (" + offsetX + ", " + offsetY + "), but must be finite");
        }
        Draft copy = new Draft(this);
        copy.tiled = true;
        copy.sliced = false;
        copy.tileX = offsetX;
        copy.tileY = offsetY;
        return copy.done();
    }

    /** A copy whose borders, given in pixels, keep their size while its middle stretches. It is not tiled. */
    public Sprite withNineSlice(int left, int top, int right, int bottom) {
        Borders given = new Borders(left, top, right, bottom);
        if ((left | top | right | bottom) < 0) {
            throw new IllegalArgumentException("a nine-slice cannot have the negative " + given);
        }
        Draft copy = new Draft(this);
        copy.sliced = true;
        copy.tiled = false;
        copy.borders = given;
        return copy.done();
    }

    /** A copy whose colours are multiplied by this one. */
    public Sprite withTint(int rgba) {
        Draft copy = new Draft(this);
        copy.tint = rgba;
        return copy.done();
    }

    /** A copy with this colour mixed in, as strongly as the colour's alpha says. */
    public Sprite withFlash(int rgba) {
        Draft copy = new Draft(this);
        copy.flash = rgba;
        return copy.done();
    }

    /** A copy that is mirrored in place. */
    public Sprite withFlip(boolean horizontally, boolean vertically) {
        Draft copy = new Draft(this);
        copy.flipX = horizontally;
        copy.flipY = vertically;
        return copy.done();
    }

    @Override
    public Sprite withLayer(String name) {
        Draft copy = new Draft(this);
        copy.layer = LayerName.of(name);
        return copy.done();
    }

    @Override
    public Sprite withSortOffset(float x, float y) {
        Draft copy = new Draft(this);
        copy.sortOffsetX = x;
        copy.sortOffsetY = y;
        return copy.done();
    }

    @Override
    public Sprite withOpacity(float value) {
        Draft copy = new Draft(this);
        copy.opacity = ViewChecks.opacity(value);
        return copy.done();
    }

    @Override
    public Sprite withVisible(boolean shown) {
        Draft copy = new Draft(this);
        copy.visible = shown;
        return copy.done();
    }

    @Override
    public Sprite withBlend(Blend mode) {
        Draft copy = new Draft(this);
        copy.blend = mode;
        return copy.done();
    }

    /** A view that is being made or changed. Its fields start with the defaults. */
    private static final class Draft {
        Image image;
        float width = OWN_SIZE;
        float height = OWN_SIZE;
        int columns = 1;
        int rows = 1;
        int margin;
        int spacing;
        int frame;
        int tint = 0xFFFFFFFF;
        int flash;
        boolean flipX;
        boolean flipY;
        LayerName layer = LayerName.DEFAULT;
        float sortOffsetX;
        float sortOffsetY;
        float opacity = 1;
        boolean visible = true;
        Blend blend = Blend.NORMAL;
        boolean tiled;
        float tileX;
        float tileY;
        boolean sliced;
        Borders borders = Borders.NONE;

        Draft(Image image) {
            this.image = image;
        }

        Draft(Sprite from) {
            image = from.image;
            width = from.width;
            height = from.height;
            columns = from.columns;
            rows = from.rows;
            margin = from.margin;
            spacing = from.spacing;
            frame = from.frame;
            tint = from.tint;
            flash = from.flash;
            flipX = from.flipX;
            flipY = from.flipY;
            layer = from.layer;
            sortOffsetX = from.sortOffsetX;
            sortOffsetY = from.sortOffsetY;
            opacity = from.opacity;
            visible = from.visible;
            blend = from.blend;
            tiled = from.tiled;
            tileX = from.tileX;
            tileY = from.tileY;
            sliced = from.sliced;
            borders = from.borders;
        }

        Sprite done() {
            return new Sprite(
                    image,
                    width,
                    height,
                    columns,
                    rows,
                    margin,
                    spacing,
                    frame,
                    tint,
                    flash,
                    flipX,
                    flipY,
                    layer,
                    sortOffsetX,
                    sortOffsetY,
                    opacity,
                    visible,
                    blend,
                    tiled,
                    tileX,
                    tileY,
                    sliced,
                    borders);
        }
    }
}
