package dev.phalanx.render.view;

import dev.phalanx.render.asset.Image;
import java.util.Objects;

/**
 * An image, or one frame of it. Colours are {@code 0xRRGGBBAA}.
 *
 * @param image what it shows
 * @param width in the entity's units, or {@link #OWN_SIZE}
 * @param height in the entity's units, or {@link #OWN_SIZE}
 * @param columns how many frames the image has across
 * @param rows how many frames the image has down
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
 */
public record Sprite(
        Image image,
        float width,
        float height,
        int columns,
        int rows,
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
        Blend blend)
        implements View<Sprite> {
    /** As a width or height: one unit for each pixel of the frame. */
    public static final float OWN_SIZE = -1;

    /** Refuses null. */
    public Sprite {
        Objects.requireNonNull(image, "the image is null");
        Objects.requireNonNull(layer, "the layer is null");
        Objects.requireNonNull(blend, "the blend mode is null");
    }

    /** The image at this path, at its own size. */
    public static Sprite of(String path) {
        return new Sprite(
                Image.of(path),
                OWN_SIZE,
                OWN_SIZE,
                1,
                1,
                0,
                0xFFFFFFFF,
                0,
                false,
                false,
                LayerName.DEFAULT,
                0,
                0,
                1,
                true,
                Blend.NORMAL);
    }

    /** A copy that shows another image. */
    public Sprite withImage(String path) {
        return framed(Image.of(path), width, height, columns, rows, frame);
    }

    /** A copy that is stretched to this size. */
    public Sprite withSize(float newWidth, float newHeight) {
        return framed(image, Checks.size("width", newWidth), Checks.size("height", newHeight), columns, rows, frame);
    }

    /** A copy whose image is a grid of equal frames. */
    public Sprite withSheet(int sheetColumns, int sheetRows) {
        if (sheetColumns < 1 || sheetRows < 1) {
            throw new IllegalArgumentException(
                    "a sheet of " + sheetColumns + " x " + sheetRows + " frames has none; both must be at least 1");
        }
        return framed(image, width, height, sheetColumns, sheetRows, frame);
    }

    /** A copy that shows this frame of its sheet, counted from 0 by rows. The number wraps. */
    public Sprite withFrame(int index) {
        return framed(image, width, height, columns, rows, index);
    }

    /** A copy whose colours are multiplied by this one. */
    public Sprite withTint(int rgba) {
        return looking(rgba, flash, flipX, flipY);
    }

    /** A copy with this colour mixed in, as strongly as the colour's alpha says. */
    public Sprite withFlash(int rgba) {
        return looking(tint, rgba, flipX, flipY);
    }

    /** A copy that is mirrored in place. */
    public Sprite withFlip(boolean horizontally, boolean vertically) {
        return looking(tint, flash, horizontally, vertically);
    }

    @Override
    public Sprite withLayer(String name) {
        return layered(LayerName.of(name), sortOffsetX, sortOffsetY, opacity, visible, blend);
    }

    @Override
    public Sprite withSortOffset(float x, float y) {
        return layered(layer, x, y, opacity, visible, blend);
    }

    @Override
    public Sprite withOpacity(float value) {
        return layered(layer, sortOffsetX, sortOffsetY, Checks.opacity(value), visible, blend);
    }

    @Override
    public Sprite withVisible(boolean shown) {
        return layered(layer, sortOffsetX, sortOffsetY, opacity, shown, blend);
    }

    @Override
    public Sprite withBlend(Blend mode) {
        return layered(layer, sortOffsetX, sortOffsetY, opacity, visible, mode);
    }

    private Sprite framed(Image image, float width, float height, int columns, int rows, int frame) {
        return new Sprite(
                image,
                width,
                height,
                columns,
                rows,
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
                blend);
    }

    private Sprite looking(int tint, int flash, boolean flipX, boolean flipY) {
        return new Sprite(
                image,
                width,
                height,
                columns,
                rows,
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
                blend);
    }

    private Sprite layered(
            LayerName layer, float sortOffsetX, float sortOffsetY, float opacity, boolean visible, Blend blend) {
        return new Sprite(
                image,
                width,
                height,
                columns,
                rows,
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
                blend);
    }
}
