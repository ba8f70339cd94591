package dev.phalanx.tiles.internal.draw;

import dev.phalanx.render.asset.Image;
import dev.phalanx.render.view.QuadSink;
import dev.phalanx.tiles.MapGrid;
import dev.phalanx.tiles.Tile;
import dev.phalanx.tiles.internal.cells.CellBits;
import dev.phalanx.tiles.internal.model.MapModel;
import dev.phalanx.tiles.internal.model.TileModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;

/** What each tile of one map shows at present, in the form that a row of cells is quickest to look up in. */
final class TileLooks {
    /**
     * By a tile's number: the index of its {@link Sheet} in the high half, and its place for a sink in the low half.
     */
    final long[] looks;

    /** By a tile's number: the present frame of its animation, or itself. */
    private final @Nullable TileModel[] shown;

    /** By a tile's number. */
    final float[] sortOffsets;

    /** The index 0 is that of the numbers that no tile has. */
    final List<Sheet> sheets = new ArrayList<>();

    // How far any tile reaches from the bottom left of its cell, however it is turned.
    float minX;
    float minY;
    float maxX;
    float maxY;

    /** It changes whenever an animation moves on. */
    long version;

    private final List<Animation> animations = new ArrayList<>();
    private long millis = -1;

    /** Tiles that can be drawn in one run: parts of one size from one image, which cover the same box beside a cell. */
    static final class Sheet {
        final Fit fit;

        /** The bits of a cell that turn its tile out of that box. */
        final int turns;

        // Those of the parts that lie farthest into the image.
        int lastLeft;
        int lastTop;

        Sheet(Fit fit, int turns) {
            this.fit = fit;
            this.turns = turns;
        }
    }

    /** The box is given from the bottom left of a cell. */
    record Fit(Image image, int partWidth, int partHeight, float left, float top, float width, float height) {}

    private static final class Animation {
        final int number;
        final TileModel[] frames;
        final long[] looks;

        /** When each frame is over, in milliseconds. */
        final long[] ends;

        Animation(int number, int count) {
            this.number = number;
            frames = new TileModel[count];
            looks = new long[count];
            ends = new long[count];
        }
    }

    TileLooks(MapModel map) {
        looks = new long[map.tiles.end()];
        shown = new TileModel[looks.length];
        sortOffsets = new float[looks.length];

        sheets.add(new Sheet(new Fit(Image.of("none"), 0, 0, 0, 0, 0, 0), 0));
        minY = -map.grid().cellHeight();
        maxX = map.grid().cellWidth();
        Map<Fit, Integer> indexes = new HashMap<>();
        for (int number = 1; number < map.tiles.end(); number++) {
            TileModel tile = map.findTile(number);
            if (tile != null) {
                looks[number] = lookOf(tile, tile, map.grid(), indexes);
                shown[number] = tile;
                sortOffsets[number] = tile.properties().sortOffset();
                addAnimation(number, tile, map, indexes);
            }
        }
    }

    /** The cell must show a tile. */
    TileModel frameOf(int cell) {
        return Objects.requireNonNull(shown[cell & CellBits.NUMBER]);
    }

    void animate(long now) {
        for (int i = 0; now != millis && i < animations.size(); i++) {
            Animation animation = animations.get(i);
            long time = Math.floorMod(now, animation.ends[animation.ends.length - 1]);
            int found = Arrays.binarySearch(animation.ends, time);
            int frame = found >= 0 ? found + 1 : -found - 1;
            version += looks[animation.number] == animation.looks[frame] ? 0 : 1;
            looks[animation.number] = animation.looks[frame];
            shown[animation.number] = animation.frames[frame];
        }
        millis = now;
    }

    private void addAnimation(int number, TileModel tile, MapModel map, Map<Fit, Integer> indexes) {
        List<Tile.Frame> frames = tile.animation();
        if (frames.isEmpty()) {
            return;
        }
        Animation animation = new Animation(number, frames.size());
        long end = 0;
        for (int i = 0; i < frames.size(); i++) {
            // As in Tiled, a frame of no duration is never left.
            long length = Math.round(frames.get(i).seconds() * 1000.0);
            end += length == 0 ? Integer.MAX_VALUE * 1000L : length;
            animation.frames[i] = Objects.requireNonNull(
                    map.tiles.tilesetOf(number).findTile(frames.get(i).id()));
            animation.looks[i] = lookOf(tile, animation.frames[i], map.grid(), indexes);
            animation.ends[i] = end;
        }
        animations.add(animation);
    }

    /** A frame takes the size of the tile that it stands for. */
    private long lookOf(TileModel tile, TileModel frame, MapGrid grid, Map<Fit, Integer> indexes) {
        Matrix3x2f box = frame.fit(0, grid, tile.widthOn(grid), tile.heightOn(grid), new Matrix3x2f());
        Fit fit = new Fit(
                frame.image(),
                frame.width(),
                frame.height(),
                box.m20 - box.m00,
                box.m21 - box.m11,
                2 * box.m00,
                2 * box.m11);
        int index = indexes.computeIfAbsent(fit, unused -> {
            boolean hexagonal = grid.orientation() == MapGrid.Orientation.HEXAGONAL;
            boolean square = fit.width == fit.height && tile.widthOn(grid) == tile.heightOn(grid);
            sheets.add(
                    new Sheet(fit, hexagonal ? CellBits.DIAGONAL | CellBits.TURN_120 : square ? 0 : CellBits.DIAGONAL));
            for (int turn : new int[] {0, CellBits.DIAGONAL, CellBits.TURN_120}) {
                reach(frame.fit(turn, grid, tile.widthOn(grid), tile.heightOn(grid), box));
            }
            return sheets.size() - 1;
        });
        Sheet sheet = sheets.get(index);
        sheet.lastLeft = Math.max(sheet.lastLeft, frame.left());
        sheet.lastTop = Math.max(sheet.lastTop, frame.top());
        return (long) index << 32 | QuadSink.tileAt(frame.left(), frame.top());
    }

    private void reach(Matrix3x2f box) {
        float reachX = Math.abs(box.m00) + Math.abs(box.m10);
        float reachY = Math.abs(box.m01) + Math.abs(box.m11);
        minX = Math.min(minX, box.m20 - reachX);
        minY = Math.min(minY, box.m21 - reachY);
        maxX = Math.max(maxX, box.m20 + reachX);
        maxY = Math.max(maxY, box.m21 + reachY);
    }
}
