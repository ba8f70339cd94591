package dev.phalanx.engine;

import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.gl.window.SystemCursor;
import dev.phalanx.render.gl.window.WindowCursor;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the cursor looks like over the window: one of the desktop's shapes, or a picture. It is an immutable value. */
public final class CursorImage {
    /** The usual arrow. */
    public static final CursorImage ARROW = new CursorImage(SystemCursor.ARROW);

    /** The bar that is shown over text. */
    public static final CursorImage TEXT = new CursorImage(SystemCursor.TEXT);

    /** The hand that is shown over a link. */
    public static final CursorImage HAND = new CursorImage(SystemCursor.HAND);

    /** A cross, for aiming. */
    public static final CursorImage CROSSHAIR = new CursorImage(SystemCursor.CROSSHAIR);

    /** Arrows to the left and right. */
    public static final CursorImage RESIZE_X = new CursorImage(SystemCursor.RESIZE_X);

    /** Arrows up and down. */
    public static final CursorImage RESIZE_Y = new CursorImage(SystemCursor.RESIZE_Y);

    /** The shape for dragging in any direction. */
    public static final CursorImage MOVE = new CursorImage(SystemCursor.MOVE);

    private static final int LONGEST_SIDE = 256;

    final WindowCursor cursor;

    private CursorImage(SystemCursor shape) {
        this(new WindowCursor(shape, null, 0, 0));
    }

    private CursorImage(WindowCursor cursor) {
        this.cursor = cursor;
    }

    /** A picture of up to 256 x 256, which points with its pixel at {@code (hotX, hotY)}. It is not scaled. */
    public static CursorImage of(Pixels picture, int hotX, int hotY) {
        int width = Objects.requireNonNull(picture, "the picture is null").width();
        int height = picture.height();
        if (Math.max(width, height) > LONGEST_SIDE) {
            throw new IllegalArgumentException("the cursor's picture is " + width + " x " + height
                    + ", but no side may be longer than " + LONGEST_SIDE);
        }
        if (hotX < 0 || hotY < 0 || hotX >= width || hotY >= height) {
            throw new IllegalArgumentException("the cursor's hot spot (" + hotX + ", " + hotY
                    + ") is outside its picture of " + width + " x " + height);
        }
        return new CursorImage(new WindowCursor(SystemCursor.ARROW, picture, hotX, hotY));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CursorImage that && cursor.equals(that.cursor);
    }

    @Override
    public int hashCode() {
        return cursor.hashCode();
    }

    @Override
    public String toString() {
        Pixels picture = cursor.picture();
        return "CursorImage[" + (picture == null ? cursor.shape() : picture.width() + " x " + picture.height()) + "]";
    }
}
