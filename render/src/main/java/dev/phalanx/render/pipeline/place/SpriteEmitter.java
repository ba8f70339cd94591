package dev.phalanx.render.pipeline.place;

import dev.phalanx.ecs.Chunk;
import dev.phalanx.render.pipeline.frame.CullBox;
import dev.phalanx.render.pipeline.frame.LayerQueue;
import dev.phalanx.render.pipeline.frame.QuadBuffer;
import dev.phalanx.render.pipeline.pose.PoseWindow;

/**
 * Makes the quads of picked sprites from their looks and poses. It writes those of a whole run and then takes out the
 * few that miss the screen, so that its loops are  short and predictable. The JIT keeps such loops in registers and
 * drops their bounds checks; one loop for the whole job takes twice as long.
 */
final class SpriteEmitter {
    /** With room for rounding. */
    private static final float INNER = 0.9999f;

    private final ViewPlacer sprites;
    private final PoseWindow poses;
    private final QuadBuffer quads;
    private final SpriteFitReader fits;
    /** The rows of the quads in hand, which come after the buffer's count. */
    private final char[] rows = new char[SpriteBlock.ROWS];

    SpriteEmitter(ViewPlacer sprites, SpriteFitReader fits) {
        this.sprites = sprites;
        this.fits = fits;
        poses = sprites.poses;
        quads = sprites.quads;
    }

    void emit(Chunk chunk, SpriteBlock block, RowsByLayer picked) {
        boolean plain = block.upright && !block.hasParents && !poses.anchors.hasColumns(chunk);
        if (!plain) {
            poses.loadPicked(chunk, block.base, picked.rows, picked.count(), block.hasParents);
        }

        quads.reserve(picked.count());
        for (int run = 0; run < picked.runs; run++) {
            int start = picked.start(run);
            int count = picked.end(run) - start;
            System.arraycopy(picked.rows, start, rows, 0, count);
            LayerQueue queue = sprites.layers.backToFront[picked.layer(run)];
            int inside = 0;
            if (plain) {
                inside = writeUpright(chunk, block, count, queue.shown);
            } else {
                writePosed(block, start, count);
            }
            if (block.anyOffset) {
                addOffsets(sprites.sortOffsetX.read(chunk), block.base, count, quads.sortX);
                addOffsets(sprites.sortOffsetY.read(chunk), block.base, count, quads.sortY);
            }
            int sure = block.finite ? countLeadingShown(queue.shown, inside, count) : 0;
            finish(chunk, block, queue, sure == count ? count : cull(block, queue.shown, start, sure, count));
        }
    }

    /** Takes the poses straight from the columns. Returns how many at the start have their centres in the box. */
    private int writeUpright(Chunk chunk, SpriteBlock block, int count, CullBox shown) {
        float[] xs = poses.localX.read(chunk);
        float[] ys = poses.localY.read(chunk);
        float[] scaleXs = poses.scaleX.read(chunk);
        float[] scaleYs = poses.scaleY.read(chunk);
        int[] looks = block.looks;
        boolean scaled = !block.unscaled;
        float left = shown.x - shown.halfWidth * INNER;
        float right = shown.x + shown.halfWidth * INNER;
        float top = shown.y - shown.halfHeight * INNER;
        float bottom = shown.y + shown.halfHeight * INNER;
        int inside = count;
        int base = block.base;
        int first = quads.count;
        for (int i = 0; i < count; i++) {
            int row = base + rows[i];
            int at = rows[i] * SpriteBlock.LOOK;
            float x = xs[row];
            float y = ys[row];
            float ux = Float.intBitsToFloat(looks[at]);
            float vy = Float.intBitsToFloat(looks[at + 1]);
            if (scaled) {
                ux *= scaleXs[row];
                vy *= scaleYs[row];
            }
            quads.put(first + i, x, y, ux, 0, 0, vy, looks[at + 2], looks[at + 3]);
            quads.sortX[first + i] = x;
            quads.sortY[first + i] = y;
            if (!(x > left && x < right && y > top && y < bottom) && i < inside) {
                inside = i;
            }
        }
        return inside;
    }

    private void writePosed(SpriteBlock block, int start, int count) {
        int[] looks = block.looks;
        int first = quads.count;
        for (int i = 0; i < count; i++) {
            int at = rows[i] * SpriteBlock.LOOK;
            float halfWidth = Float.intBitsToFloat(looks[at]);
            float halfHeight = Float.intBitsToFloat(looks[at + 1]);
            float ux = poses.a[start + i] * halfWidth;
            float uy = poses.b[start + i] * halfWidth;
            float vx = poses.c[start + i] * halfHeight;
            float vy = poses.d[start + i] * halfHeight;
            float x = poses.x[start + i];
            float y = poses.y[start + i];
            if (poses.anchored) {
                // A flip does not move the sprite.
                float shiftX = withSignOf(looks[at], poses.shiftX[start + i]);
                float shiftY = withSignOf(looks[at + 1], poses.shiftY[start + i]);
                x += ux * shiftX + vx * shiftY;
                y += uy * shiftX + vy * shiftY;
            }
            quads.put(first + i, x, y, ux, uy, vx, vy, looks[at + 2], looks[at + 3]);
        }
        System.arraycopy(poses.x, start, quads.sortX, first, count);
        System.arraycopy(poses.y, start, quads.sortY, first, count);
    }

    /** The value, negated if the float with these bits is negative. */
    private static float withSignOf(int bits, float value) {
        return Float.intBitsToFloat(Float.floatToRawIntBits(value) ^ (bits & Integer.MIN_VALUE));
    }

    private void addOffsets(float[] offsets, int base, int count, float[] sortPoints) {
        int first = quads.count;
        for (int i = 0; i < count; i++) {
            sortPoints[first + i] += offsets[base + rows[i]];
        }
    }

    private int countLeadingShown(CullBox shown, int from, int count) {
        int first = quads.count;
        for (int i = from; i < count; i++) {
            if (!shown.holds(quads.centerX(first + i), quads.centerY(first + i)) && !quads.meets(first + i, shown)) {
                return i;
            }
        }
        return count;
    }

    /** Closes the gaps of those that are not drawn, and returns how many are left. */
    private int cull(SpriteBlock block, CullBox shown, int start, int sure, int count) {
        int first = quads.count;
        int kept = sure;
        for (int i = sure; i < count; i++) {
            if (block.hasParents && poses.hidden[start + i]) {
                continue;
            }
            boolean inside = block.finite && shown.holds(quads.centerX(first + i), quads.centerY(first + i));
            if (!inside && !quads.isFinite(first + i)) {
                quads.invalid++;
            } else if (!inside && !quads.meets(first + i, shown)) {
                quads.culled++;
            } else {
                quads.move(first + i, first + kept);
                rows[kept++] = rows[i];
            }
        }
        return kept;
    }

    private void finish(Chunk chunk, SpriteBlock block, LayerQueue queue, int count) {
        long[] entities = chunk.entities();
        int first = quads.count;
        for (int i = 0; i < count; i++) {
            quads.entities[first + i] = entities[block.base + rows[i]];
        }
        quads.allFlags |= count > 0 ? block.allFlags : 0;
        if (block.detailed) {
            addFrames(chunk, block, count);
        }
        queue.addAll(first, count, quads.sortY);
        quads.count += count;
    }

    private void addFrames(Chunk chunk, SpriteBlock block, int count) {
        int[] frames = block.frames;
        quads.reserveDetails();
        for (int i = 0; i < count; i++) {
            int quad = quads.count + i;
            int at = rows[i] * SpriteBlock.FRAME;
            quads.putFrame(quad, frames[at], frames[at + 1], frames[at + 2]);
            if ((quads.flags(quad) & QuadBuffer.FITTED) != 0) {
                float width = 2 * Math.abs(Float.intBitsToFloat(block.looks[rows[i] * SpriteBlock.LOOK]));
                float height = 2 * Math.abs(Float.intBitsToFloat(block.looks[rows[i] * SpriteBlock.LOOK + 1]));
                fits.write(chunk, block.base + rows[i], width, height, quads.details, quad);
            }
        }
    }
}
