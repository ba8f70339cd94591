package dev.phalanx.tiles.internal.draw;

import dev.phalanx.ecs.Time;
import dev.phalanx.render.asset.Image;
import dev.phalanx.render.view.QuadSink;
import dev.phalanx.spatial.Transform;
import dev.phalanx.spatial.Trig;
import dev.phalanx.tiles.MapGrid;
import dev.phalanx.tiles.internal.cells.CellBits;
import dev.phalanx.tiles.internal.model.MapModel;
import dev.phalanx.tiles.internal.model.TileModel;
import dev.phalanx.tiles.internal.read.LoadedMaps;
import java.util.Map;
import java.util.WeakHashMap;
import org.joml.Matrix3x2f;

/** Gives tiles to a sink, wherever they stand and however they are turned. */
public final class TilePainter {
    /** Those that a sink takes as they are. */
    static final int FLIPS = CellBits.FLIP_X | CellBits.FLIP_Y | CellBits.DIAGONAL;

    /** A step's float is a little off, so a frame would otherwise begin one step late now and then. */
    private static final double SLACK_MILLIS = 0.01;

    private final LoadedMaps loaded;
    private final Time time;
    private final Map<MapModel, TileLooks> looks = new WeakHashMap<>();
    private final Matrix3x2f box = new Matrix3x2f();
    private final int[] one = new int[1];
    private final float[] zero = new float[1];

    public TilePainter(LoadedMaps loaded, Time time) {
        this.loaded = loaded;
        this.time = time;
    }

    /** An edge on the centres of pixels goes right in Tiled, but left in the renderer. Gives what to add to it. */
    static float tieBreak(float x) {
        return Math.abs(x - (int) x) == 0.5f ? 1 / 64f : 0;
    }

    /** At the world's present time. */
    TileLooks looksOf(MapModel map) {
        TileLooks found = looks.computeIfAbsent(map, TileLooks::new);
        found.animate((long) (time.elapsed() * 1000 + SLACK_MILLIS));
        return found;
    }

    /** Returns false while the image loads: a screen full of placeholders would be a flash of white. */
    boolean use(Image image, QuadSink sink) {
        return sink.usePicture(image, 0) || !loaded.isPending(image);
    }

    /** Draws listed tiles of one sheet. */
    void paintRun(TileLooks.Sheet sheet, NearbyTiles list, int from, int to, QuadSink sink) {
        TileLooks.Fit fit = sheet.fit;
        if (use(fit.image(), sink)) {
            // The farthest part, so that the sink reports an image that is too small for its tileset.
            sink.usePart(sheet.lastLeft, sheet.lastTop, fit.partWidth(), fit.partHeight());
            sink.addTiles(fit.left(), fit.top(), fit.width(), fit.height(), list.xs, list.ys, list.tiles, from, to);
        }
    }

    /** Draws a tile on the cell that has its bottom left at a point. */
    void paintOnCell(TileModel tile, TileModel frame, int cell, MapGrid grid, float x, float y, QuadSink sink) {
        frame.fit(cell, grid, tile.widthOn(grid), tile.heightOn(grid), box);
        paint(frame, x + box.m20, y + box.m21, sink);
    }

    /** Draws a tile around a point. */
    void paintAround(TileModel frame, int cell, MapGrid grid, Transform at, float width, float height, QuadSink sink) {
        frame.fit(cell, grid, width, height, box);
        if (at.rotation() != 0) {
            float cos = Trig.cos(at.rotation());
            float sin = Trig.sin(at.rotation());
            box.set(
                    cos * box.m00 - sin * box.m01,
                    sin * box.m00 + cos * box.m01,
                    cos * box.m10 - sin * box.m11,
                    sin * box.m10 + cos * box.m11,
                    0,
                    0);
        }
        paint(frame, at.x() + tieBreak(at.x() - width / 2), at.y(), sink);
    }

    /** One whose sides run along the axes goes in as a tile, so that it joins its neighbours. */
    private void paint(TileModel frame, float x, float y, QuadSink sink) {
        if (!use(frame.image(), sink)) {
            return;
        }
        sink.usePart(frame.left(), frame.top(), frame.width(), frame.height());
        boolean transposed = box.m00 == 0 && box.m11 == 0;
        if (!transposed && (box.m01 != 0 || box.m10 != 0)) {
            sink.add(x, y, box.m00, box.m01, box.m10, box.m11);
            return;
        }
        float halfWidth = box.m00 + box.m10;
        float halfHeight = box.m01 + box.m11;
        one[0] = QuadSink.tileAt(frame.left(), frame.top())
                | (halfWidth < 0 ? CellBits.FLIP_X : 0)
                | (halfHeight < 0 ? CellBits.FLIP_Y : 0)
                | (transposed ? CellBits.DIAGONAL : 0);
        halfWidth = Math.abs(halfWidth);
        halfHeight = Math.abs(halfHeight);
        sink.addTiles(x - halfWidth, y - halfHeight, 2 * halfWidth, 2 * halfHeight, zero, zero, one, 0, 1);
    }
}
