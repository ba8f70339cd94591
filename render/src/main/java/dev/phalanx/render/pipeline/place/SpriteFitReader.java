package dev.phalanx.render.pipeline.place;

import dev.phalanx.ecs.BooleanField;
import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.render.pipeline.frame.QuadBuffer;
import dev.phalanx.render.view.Sprite;

/** Reads how sprites are tiled or sliced. Either is one quad, whose pixels the fragment shader looks up. */
final class SpriteFitReader {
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

    /** Marks the looks of the tiled and sliced sprites among some rows of a block, and returns whether there is any. */
    boolean mark(Chunk chunk, SpriteBlock block, char[] rows, int count) {
        boolean[] areTiled = tiled.read(chunk);
        boolean[] areSliced = sliced.read(chunk);
        boolean any = false;
        for (int i = 0; i < count; i++) {
            if (areTiled[block.base + rows[i]] || areSliced[block.base + rows[i]]) {
                block.flags[rows[i]] |= QuadBuffer.FITTED;
                any = true;
            }
        }
        return any;
    }

    /** Completes the second entry of a marked sprite, which has its frame already. */
    void write(Chunk chunk, int row, float width, float height, int[] data, int quad) {
        int at = quad * QuadBuffer.STRIDE;
        int frameWidth = data[at + 1] & 0xFFFF;
        int frameHeight = data[at + 1] >>> 16;
        if (tiled.read(chunk)[row]) {
            data[at + 3] = TILED;
            data[at + 4] = offset(tileX.read(chunk)[row], frameWidth);
            data[at + 5] = offset(tileY.read(chunk)[row], frameHeight);
        } else {
            data[at + 3] = SLICED;
            data[at + 4] = borders(left.read(chunk)[row], right.read(chunk)[row], frameWidth);
            data[at + 5] = borders(top.read(chunk)[row], bottom.read(chunk)[row], frameHeight);
        }
        data[at + 6] = Float.floatToRawIntBits(width);
        data[at + 7] = Float.floatToRawIntBits(height);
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
