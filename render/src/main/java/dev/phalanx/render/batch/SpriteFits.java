package dev.phalanx.render.batch;

import dev.phalanx.ecs.BooleanField;
import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.render.view.Sprite;
import java.util.Arrays;

/** Reads how sprites are tiled or sliced. Either is one quad, whose pixels the fragment shader looks up. */
final class SpriteFits {
    private static final boolean[] NONE = new boolean[Poses.WINDOW];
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

    private final int[] kinds = new int[Poses.WINDOW];
    /** The tiling's offset as a float's bits, or the pair of a nine-slice's borders. */
    private final int[] across = new int[Poses.WINDOW];

    private final int[] down = new int[Poses.WINDOW];

    SpriteFits(Mapper<Sprite> sprites) {
        tiled = sprites.booleanField("tiled");
        tileX = sprites.floatField("tileX");
        tileY = sprites.floatField("tileY");
        sliced = sprites.booleanField("sliced");
        left = sprites.intField("borders.left");
        top = sprites.intField("borders.top");
        right = sprites.intField("borders.right");
        bottom = sprites.intField("borders.bottom");
    }

    boolean areIn(Chunk chunk, int from, int count) {
        return !Arrays.equals(tiled.read(chunk), from, from + count, NONE, 0, count)
                || !Arrays.equals(sliced.read(chunk), from, from + count, NONE, 0, count);
    }

    /** Marks the window's tiled and sliced sprites, whose frames it has already. */
    void read(Chunk chunk, int from, int count, SpriteWindow window) {
        for (int i = 0; i < count; i++) {
            int row = from + i;
            int width = window.frameSizes[i] & 0xFFFF;
            int height = window.frameSizes[i] >>> 16;
            if (tiled.read(chunk)[row]) {
                kinds[i] = TILED;
                across[i] = offset(tileX.read(chunk)[row], width);
                down[i] = offset(tileY.read(chunk)[row], height);
                window.flags[i] |= Quads.FITTED;
            } else if (sliced.read(chunk)[row]) {
                kinds[i] = SLICED;
                across[i] = borders(left.read(chunk)[row], right.read(chunk)[row], width);
                down[i] = borders(top.read(chunk)[row], bottom.read(chunk)[row], height);
                window.flags[i] |= Quads.FITTED;
            }
        }
    }

    /** Completes the second entry of a marked sprite. */
    void write(int i, float width, float height, int[] data, int entry) {
        int at = entry * Quads.STRIDE;
        data[at + 3] = kinds[i];
        data[at + 4] = across[i];
        data[at + 5] = down[i];
        data[at + 6] = Float.floatToRawIntBits(width);
        data[at + 7] = Float.floatToRawIntBits(height);
    }

    /** Within one repeat, so that a background can scroll for hours and keep its precision. */
    private static int offset(float offset, int size) {
        return Float.floatToRawIntBits(Float.isFinite(offset) ? offset % size : 0);
    }

    private static int borders(int first, int second, int size) {
        int kept = Math.max(0, Math.min(first, size));
        return Quads.pair(kept, Math.max(0, Math.min(second, size - kept)));
    }
}
