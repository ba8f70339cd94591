package dev.phalanx.render.pipeline.place;

import dev.phalanx.ecs.BooleanField;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.render.pipeline.frame.QuadBuffer;
import dev.phalanx.render.pipeline.pose.PoseWindow;
import dev.phalanx.render.pipeline.pose.RowWindow;
import dev.phalanx.render.view.Sprite;
import java.util.Arrays;

/** Reads how sprites are tiled or sliced. Either is one quad, whose pixels the fragment shader looks up. */
final class SpriteFitReader {
    private static final boolean[] NONE = new boolean[PoseWindow.WINDOW];
    private static final int TILED = 1;
    private static final int SLICED = 2;

    private final BooleanField tiled;
    private final FloatField tileX;
    private final FloatField tileY;
    private final BooleanField sliced;
    private final IntField left;
    private final IntField top;
    private final IntField right;
    private final IntField bottom;

    private final int[] kinds = new int[PoseWindow.WINDOW];
    /** The tiling's offset as a float's bits, or the pair of a nine-slice's borders. */
    private final int[] across = new int[PoseWindow.WINDOW];

    private final int[] down = new int[PoseWindow.WINDOW];

    SpriteFitReader(Mapper<Sprite> sprites) {
        tiled = sprites.booleanField("tiled");
        tileX = sprites.floatField("tileX");
        tileY = sprites.floatField("tileY");
        sliced = sprites.booleanField("sliced");
        left = sprites.intField("borders.left");
        top = sprites.intField("borders.top");
        right = sprites.intField("borders.right");
        bottom = sprites.intField("borders.bottom");
    }

    boolean areIn(RowWindow rows) {
        return isIn(rows, tiled) || isIn(rows, sliced);
    }

    /** Marks the window's tiled and sliced sprites, whose frames it has already. */
    void read(RowWindow rows, SpriteWindow window) {
        boolean[] areTiled = rows.read(tiled);
        float[] tileXs = rows.read(tileX);
        float[] tileYs = rows.read(tileY);
        boolean[] areSliced = rows.read(sliced);
        int[] lefts = rows.read(left);
        int[] tops = rows.read(top);
        int[] rights = rows.read(right);
        int[] bottoms = rows.read(bottom);
        for (int i = 0; i < rows.count; i++) {
            int row = rows.from + i;
            int width = window.frameSizes[i] & 0xFFFF;
            int height = window.frameSizes[i] >>> 16;
            if (areTiled[row]) {
                kinds[i] = TILED;
                across[i] = offset(tileXs[row], width);
                down[i] = offset(tileYs[row], height);
                window.flags[i] |= QuadBuffer.FITTED;
            } else if (areSliced[row]) {
                kinds[i] = SLICED;
                across[i] = borders(lefts[row], rights[row], width);
                down[i] = borders(tops[row], bottoms[row], height);
                window.flags[i] |= QuadBuffer.FITTED;
            }
        }
    }

    /** Completes the second entry of a marked sprite. */
    void write(int i, float width, float height, int[] data, int entry) {
        int at = entry * QuadBuffer.STRIDE;
        data[at + 3] = kinds[i];
        data[at + 4] = across[i];
        data[at + 5] = down[i];
        data[at + 6] = Float.floatToRawIntBits(width);
        data[at + 7] = Float.floatToRawIntBits(height);
    }

    private static boolean isIn(RowWindow rows, BooleanField fit) {
        return !Arrays.equals(rows.read(fit), rows.from, rows.from + rows.count, NONE, 0, rows.count);
    }

    /** Within one repeat, so that a background can scroll for hours and keep its precision. */
    private static int offset(float offset, int size) {
        return Float.floatToRawIntBits(Float.isFinite(offset) ? offset % size : 0);
    }

    private static int borders(int first, int second, int size) {
        int kept = Math.max(0, Math.min(first, size));
        return QuadBuffer.pair(kept, Math.max(0, Math.min(second, size - kept)));
    }
}
