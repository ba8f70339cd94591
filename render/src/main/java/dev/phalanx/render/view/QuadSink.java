package dev.phalanx.render.view;

import dev.phalanx.render.asset.Image;
import org.joml.Matrix3x2fc;
import org.joml.Vector2f;

/**
 * Takes the quads of a {@link QuadEmitter}. Each setting holds for the quads that are added after it. Of quads with
 * one layer and sort point, the later is in front. No call makes garbage.
 */
public interface QuadSink {
    /** From the present space to the world. At first it is the entity's, smoothed and composed with its parents. */
    Matrix3x2fc space();

    /** Takes the following positions in another space, such as the identity for the world's own. */
    void setSpace(Matrix3x2fc toWorld);

    /** Whether the game has configured this layer. */
    boolean hasLayer(LayerName name);

    /** Chooses one of the configured layers. */
    void setLayer(LayerName name);

    /** Sorts the quads as if they were at this point of the present space. */
    void setSortPoint(float x, float y);

    /** Puts the quads behind all views of their layer that have a sort point, whatever the layer's order. */
    void sortBehind();

    /** Puts them in front of those views. Either holds until the next {@link #setSortPoint}. */
    void sortInFront();

    /** Chooses how the quads mix with what is behind them. */
    void setBlend(Blend mode);

    /** Sets the tint of a picture or the fill of a shape, as {@code 0xRRGGBBAA}. */
    void setColor(int rgba);

    /** Shows plain rectangles. */
    void useRectangles();

    /** Shows ellipses. */
    void useEllipses();

    /**
     * Shows a picture, which is loaded if need be. The frame counts as a sprite's does. Returns false if the picture is
     * still loading or is bad, in which case the quads show a sprite's placeholder.
     */
    boolean usePicture(Image image, int frame);

    /** Shows only a part of the present picture, given in its pixels. What lies beside it does not bleed in. */
    void usePart(int left, int top, int width, int height);

    /**
     * Shows only one frame of the present picture, which is cut into a grid as by {@link Sprite#withSheet(int, int,
     * int, int)}. A grid that does not fit is reported, and drawn in magenta.
     */
    void useSheetFrame(int columns, int rows, int margin, int spacing, int frame);

    /** The width in pixels of what is shown of the present picture: its part, its sheet's frame, or all of it. */
    int partWidth();

    /** The height of the same. */
    int partHeight();

    /** The width of the entire present picture, in pixels. */
    int pictureWidth();

    /** The height of the entire present picture, in pixels. */
    int pictureHeight();

    /** How many frames the present picture's image has. */
    int frameCount();

    /**
     * Gives the corners of a box, in the present space, around all that the present layer shows. Quads outside it are
     * dropped anyway, so this is for a view that has too many to try.
     */
    void shownArea(Vector2f min, Vector2f max);

    /** The pixels on the screen that one unit of the world takes in the present layer. */
    float pixelsPerUnit();

    /** Adds an upright quad. A negative size flips its picture. */
    default void add(float centerX, float centerY, float width, float height) {
        add(centerX, centerY, width / 2, 0, 0, height / 2);
    }

    /** Adds a quad, given the way from its centre to the middle of its picture's right edge, and of its lower edge. */
    void add(float centerX, float centerY, float rightX, float rightY, float downX, float downY);

    /**
     * Makes room for so many quads with the present settings, each in its own colour. That is much faster than adding
     * them one by one. The result is reused by the next call.
     */
    QuadRows reserve(int count);

    /** Returns a number for the present shape, picture or part. It is valid for this emitter until the frame ends. */
    int saveLook();

    /**
     * Adds an upright tile for each index from {@code from} to before {@code to}, much faster than one by one. It
     * covers the given box, moved by its x and y. It shows the part of the present picture that {@link #tileAt} has
     * named, which has the size of the present part.
     *
     * <p>If all x and y are whole numbers or halves, tiles that share an edge show no gap and no overlap, at any zoom
     * or turn.
     */
    void addTiles(
            float left, float top, float width, float height, float[] xs, float[] ys, int[] tiles, int from, int to);

    /**
     * A tile for {@link #addTiles}, by the corner of its part. As in Tiled, setting bit 29 of the result swaps its x
     * and y, and then bit 31 flips it horizontally and bit 30 vertically.
     */
    static int tileAt(int left, int top) {
        if ((left | top) >>> 13 != 0) {
            throw new IllegalArgumentException("no picture has a part at (" + left + ", " + top + ")");
        }
        return left | top << 16;
    }
}
