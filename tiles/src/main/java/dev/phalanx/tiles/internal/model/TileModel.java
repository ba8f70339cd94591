package dev.phalanx.tiles.internal.model;

import dev.phalanx.render.asset.Image;
import dev.phalanx.tiles.MapGrid;
import dev.phalanx.tiles.MapObject;
import dev.phalanx.tiles.Tile;
import dev.phalanx.tiles.internal.cells.CellBits;
import java.util.List;
import org.joml.Matrix3x2f;

/** A tile, and how Tiled fits it into a box. */
public record TileModel(
        int id,
        TilesetStyle style,
        String type,
        PropertyTable properties,
        Image image,
        int left,
        int top,
        int width,
        int height,
        List<MapObject> shapes,
        List<Tile.Frame> animation)
        implements Tile {
    /** The longest side of an image. */
    public static final int LARGEST = 8192;

    private static final float SIN_60 = 0.8660254f;
    private static final float[] COSINES = {1, 0.5f, -0.5f, -1};
    private static final float[] SINES = {0, SIN_60, SIN_60, 0};

    public TileModel {
        properties = properties.checked();
    }

    @Override
    public String tilesetName() {
        return style.name();
    }

    public float widthOn(MapGrid grid) {
        return style.fitsCell() ? grid.cellWidth() : width;
    }

    public float heightOn(MapGrid grid) {
        return style.fitsCell() ? grid.cellHeight() : height;
    }

    /**
     * Fits it into a box that has its bottom left at the origin. {@code out} gets the way from its centre to the middle
     * of its right edge, then of its lower edge, and then the centre.
     */
    public Matrix3x2f fit(int cell, MapGrid grid, float boxWidth, float boxHeight, Matrix3x2f out) {
        float scaleX = boxWidth / width;
        float scaleY = boxHeight / height;
        float halfWidth = boxWidth / 2;
        float halfHeight = boxHeight / 2;
        if (style.keepsAspect() && scaleX != scaleY) {
            scaleX = Math.min(scaleX, scaleY);
            scaleY = scaleX;
            halfWidth = width * scaleX / 2;
            halfHeight = height * scaleY / 2;
        }
        float x = boxWidth / 2 + style.offsetX() * scaleX;
        float y = -boxHeight / 2 + style.offsetY() * scaleY;
        float signX = (cell & CellBits.FLIP_X) == 0 ? 1 : -1;
        float signY = (cell & CellBits.FLIP_Y) == 0 ? 1 : -1;
        boolean diagonal = (cell & CellBits.DIAGONAL) != 0;
        if (grid.orientation() == MapGrid.Orientation.HEXAGONAL) {
            int sixths = (diagonal ? 1 : 0) + ((cell & CellBits.TURN_120) == 0 ? 0 : 2);
            float right = signX * halfWidth;
            float down = signY * halfHeight;
            return out.set(
                    COSINES[sixths] * right,
                    SINES[sixths] * right,
                    -SINES[sixths] * down,
                    COSINES[sixths] * down,
                    x,
                    y);
        }
        // A tile that lies on its side still has its bottom left where the box has.
        float shift = (boxHeight - boxWidth) / 2;
        return diagonal
                ? out.set(0, signY * halfWidth, signX * halfHeight, 0, x + shift, y + shift)
                : out.set(signX * halfWidth, 0, 0, signY * halfHeight, x, y);
    }

    @Override
    public String toString() {
        return "tile " + id + " of \"" + style.name() + '"';
    }
}
