package dev.phalanx.render.pipeline.place;

import dev.phalanx.ecs.Chunk;
import dev.phalanx.render.pipeline.frame.CullBox;
import dev.phalanx.render.pipeline.frame.LayerQueue;
import dev.phalanx.render.pipeline.frame.QuadBuffer;
import dev.phalanx.render.pipeline.pose.PoseWindow;

/**
 * Makes the quads of picked sprites from their looks and poses. It writes those of a whole run and then takes out the
 * few that miss the screen, so that its loops are predictable and the JIT can drop their bounds checks.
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

    /** The indexes of those among them that may miss the screen. */
    private final char[] doubtful = new char[SpriteBlock.ROWS];

    SpriteEmitter(ViewPlacer sprites, SpriteFitReader fits) {
        this.sprites = sprites;
        this.fits = fits;
        poses = sprites.poses;
        quads = sprites.quads;
    }

    void emit(Chunk chunk, SpriteBlock block, RowsByLayer picked) {
        boolean direct = block.finite && !poses.isSmoothed(chunk) && !poses.anchors.hasColumns(chunk);
        if (!direct) {
            poses.loadPicked(chunk, block.base, picked.rows, picked.count(), block.hasParents);
        } else if (!block.upright) {
            poses.loadTurns(chunk, block.base, picked.rows, picked.count());
        }
        quads.reserve(picked.count());
        for (int run = 0; run < picked.runs; run++) {
            int start = picked.start(run);
            int count = picked.end(run) - start;
            System.arraycopy(picked.rows, start, rows, 0, count);
            LayerQueue queue = sprites.layers.backToFront[picked.layer(run)];
            int doubts;
            if (direct) {
                doubts = writeFromColumns(chunk, block, start, count, queue);
            } else {
                writePosed(block, start, count);
                doubts = listDoubtful(block, queue.shown, count);
            }
            if (block.anyOffset) {
                addOffsets(sprites.sortOffsetX.read(chunk), block.base, count, quads.sortX);
                addOffsets(sprites.sortOffsetY.read(chunk), block.base, count, quads.sortY);
            }
            int kept = cull(block, queue.shown, start, doubts, count);
            if (direct && block.upright && !block.anyOffset && kept == count) {
                queue.addPrepared(count);
            } else {
                queue.addAll(quads.count, kept, quads.sortY);
            }
            finish(chunk, block, kept);
        }
    }

    /**
     * Takes the poses straight from the columns, and prepares upright quads for the queue. It also lists the doubtful
     * ones, and returns how many they are.
     */
    private int writeFromColumns(Chunk chunk, SpriteBlock block, int start, int count, LayerQueue queue) {
        queue.reserve(count);
        CullBox shown = queue.shown;
        float[] xs = poses.localX.read(chunk);
        float[] ys = poses.localY.read(chunk);
        float[] scaleXs = poses.scaleX.read(chunk);
        float[] scaleYs = poses.scaleY.read(chunk);
        float[] halves = block.halves;
        int[] colors = block.colors;
        int[] flags = block.flags;
        boolean scaled = !block.unscaled;
        boolean turned = !block.upright;
        boolean alike = block.alike;
        float firstHalfWidth = halves[2 * rows[0]];
        float firstHalfHeight = halves[2 * rows[0] + 1];
        int firstColor = colors[rows[0]];
        float left = shown.x - shown.halfWidth * INNER;
        float right = shown.x + shown.halfWidth * INNER;
        float top = shown.y - shown.halfHeight * INNER;
        float bottom = shown.y + shown.halfHeight * INNER;
        int doubts = 0;
        int base = block.base;
        int first = quads.count;
        for (int i = 0; i < count; i++) {
            int own = rows[i];
            int row = base + own;
            float x = xs[row];
            float y = ys[row];
            float across = alike ? firstHalfWidth : halves[2 * own];
            float down = alike ? firstHalfHeight : halves[2 * own + 1];
            int color = alike ? firstColor : colors[own];
            if (turned) {
                // In the order of writePosed, so that the rounding is the same.
                float cos = poses.cosines[start + i];
                float sin = poses.sines[start + i];
                float scaleX = scaleXs[row];
                float scaleY = scaleYs[row];
                float ux = cos * scaleX * across;
                float uy = sin * scaleX * across;
                quads.put(first + i, x, y, ux, uy, -sin * scaleY * down, cos * scaleY * down, color, flags[own]);
            } else {
                float ux = scaled ? scaleXs[row] * across : across;
                float vy = scaled ? scaleYs[row] * down : down;
                quads.put(first + i, x, y, ux, 0, 0, vy, color, flags[own]);
                queue.prepare(i, first + i, y);
            }
            quads.sortX[first + i] = x;
            quads.sortY[first + i] = y;
            if (!(x > left && x < right && y > top && y < bottom)) {
                doubtful[doubts++] = (char) i;
            }
        }
        return doubts;
    }

    private void writePosed(SpriteBlock block, int start, int count) {
        int first = quads.count;
        for (int i = 0; i < count; i++) {
            int own = rows[i];
            float halfWidth = block.halves[2 * own];
            float halfHeight = block.halves[2 * own + 1];
            float ux = poses.a[start + i] * halfWidth;
            float uy = poses.b[start + i] * halfWidth;
            float vx = poses.c[start + i] * halfHeight;
            float vy = poses.d[start + i] * halfHeight;
            float x = poses.x[start + i];
            float y = poses.y[start + i];
            if (poses.anchored) {
                // A flip does not move the sprite.
                float shiftX = withSignOf(halfWidth, poses.shiftX[start + i]);
                float shiftY = withSignOf(halfHeight, poses.shiftY[start + i]);
                x += ux * shiftX + vx * shiftY;
                y += uy * shiftX + vy * shiftY;
            }
            quads.put(first + i, x, y, ux, uy, vx, vy, block.colors[own], block.flags[own]);
        }
        System.arraycopy(poses.x, start, quads.sortX, first, count);
        System.arraycopy(poses.y, start, quads.sortY, first, count);
    }

    /** The value, negated if the other is negative or -0. */
    private static float withSignOf(float other, float value) {
        int sign = Float.floatToRawIntBits(other) & Integer.MIN_VALUE;
        return Float.intBitsToFloat(Float.floatToRawIntBits(value) ^ sign);
    }

    private void addOffsets(float[] offsets, int base, int count, float[] sortPoints) {
        int first = quads.count;
        for (int i = 0; i < count; i++) {
            sortPoints[first + i] += offsets[base + rows[i]];
        }
    }

    private int listDoubtful(SpriteBlock block, CullBox shown, int count) {
        int first = quads.count;
        int doubts = 0;
        for (int i = 0; i < count; i++) {
            if (!block.finite || !shown.holds(quads.centerX(first + i), quads.centerY(first + i))) {
                doubtful[doubts++] = (char) i;
            }
        }
        return doubts;
    }

    /** Closes the gaps of those that are not drawn, and returns how many are left. */
    private int cull(SpriteBlock block, CullBox shown, int start, int doubts, int count) {
        int kept = 0;
        int next = 0;
        for (int doubt = 0; doubt < doubts; doubt++) {
            int i = doubtful[doubt];
            if ((block.hasParents && poses.hidden[start + i]) || !passes(quads.count + i, shown)) {
                kept = keep(next, i, kept);
                next = i + 1;
            }
        }
        return keep(next, count, kept);
    }

    /** Whether a quad is drawn. Any other is counted. */
    private boolean passes(int quad, CullBox shown) {
        if (!quads.isFinite(quad)) {
            quads.invalid++;
            return false;
        }
        boolean meets = quads.meets(quad, shown);
        quads.culled += meets ? 0 : 1;
        return meets;
    }

    /** Puts a range of the quads in hand after those that are kept, and returns their new number. */
    private int keep(int from, int to, int kept) {
        if (from != kept && from < to) {
            quads.move(quads.count + from, quads.count + kept, to - from);
            System.arraycopy(rows, from, rows, kept, to - from);
        }
        return kept + to - from;
    }

    private void finish(Chunk chunk, SpriteBlock block, int count) {
        quads.noteEntities(block.entities, rows, count);
        quads.allFlags |= count > 0 ? block.allFlags : 0;
        if (block.detailed) {
            addFrames(chunk, block, count);
        }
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
                float width = 2 * Math.abs(block.halves[2 * rows[i]]);
                float height = 2 * Math.abs(block.halves[2 * rows[i] + 1]);
                fits.write(chunk, block.base + rows[i], width, height, quads.details, quad);
            }
        }
    }
}
