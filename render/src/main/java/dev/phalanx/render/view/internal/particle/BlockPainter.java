package dev.phalanx.render.view.internal.particle;

import static dev.phalanx.render.view.internal.particle.ParticleBlock.ANGLE;
import static dev.phalanx.render.view.internal.particle.ParticleBlock.PACE;
import static dev.phalanx.render.view.internal.particle.ParticleBlock.SIZE;
import static dev.phalanx.render.view.internal.particle.ParticleBlock.SPIN;
import static dev.phalanx.render.view.internal.particle.ParticleBlock.STRIDE;
import static dev.phalanx.render.view.internal.particle.ParticleBlock.VARIANTS;
import static dev.phalanx.render.view.internal.particle.ParticleBlock.VARIANT_BITS;
import static dev.phalanx.render.view.internal.particle.ParticleBlock.VELOCITY_X;
import static dev.phalanx.render.view.internal.particle.ParticleBlock.VELOCITY_Y;

import dev.phalanx.render.view.QuadRows;
import dev.phalanx.render.view.QuadSink;
import org.joml.Vector2f;

/**
 * Makes a quad of each row of a block, in one pass from the block to the frame. A dead particle gets no size and no
 * colour. The unit is the width of a particle whose size is 1.
 */
final class BlockPainter {
    /** A speed that is too low to see. With it, a particle that stands still points to the right. */
    private static final float STILL = 1e-12f;

    /** A block whose box is shown to at least this share is not culled one particle at a time. */
    private static final float MOSTLY_SHOWN = 0.6f;

    private final ParticleBlock near = new ParticleBlock(ParticleBlock.LARGEST);
    private final int[] nearRows = new int[ParticleBlock.LARGEST];
    private final int[] shownFrames = new int[ParticleBlock.LARGEST];

    /** Paints the particles whose centres are between two corners, and perhaps others. */
    void paint(
            ParticleGroup group,
            ParticleBlock block,
            double now,
            float unit,
            Vector2f min,
            Vector2f max,
            QuadSink sink) {
        float across = block.x.shareBetween(min.x, max.x);
        float down = block.y.shareBetween(min.y, max.y);
        if (across == 0 || down == 0) {
            return;
        }
        float time = block.sinceEpoch(now);
        boolean culled = across * down < MOSTLY_SHOWN;
        ParticleBlock shown = culled ? selectNear(block, min, max) : block;
        int count = shown.rows;
        QuadRows quads = sink.reserve(count);
        PictureFrames frames = group.frames;
        if (frames.count == 1 && group.tables.tints == 1 && group.spec.motion().streak() == null) {
            paintPlain(shown, group.tables, time, frames.halfWidths[0] * unit, frames.halfHeights[0] * unit, quads);
        } else {
            paintAny(group, shown, time, unit, quads);
        }
        for (int quad = 0; frames.count > 1 && quad < count; quad++) {
            quads.setLook(quad, frames.looks[shownFrames[quad]]);
        }
        quads.add(culled);
    }

    /** It has no branch, since the particles come in no order. */
    private ParticleBlock selectNear(ParticleBlock block, Vector2f min, Vector2f max) {
        float left = min.x;
        float top = min.y;
        float right = max.x;
        float bottom = max.y;
        int count = 0;
        for (int row = 0; row < block.rows; row++) {
            float x = block.xAt(row * STRIDE);
            float y = block.yAt(row * STRIDE);
            nearRows[count] = row;
            count += ~(Float.floatToRawIntBits((x - left) * (right - x))
                            | Float.floatToRawIntBits((y - top) * (bottom - y)))
                    >>> 31;
        }
        near.select(block, nearRows, count);
        return near;
    }

    private static void paintPlain(
            ParticleBlock block, AgingTables tables, float time, float halfWidth, float halfHeight, QuadRows quads) {
        float[] values = block.values;
        long[] entries = tables.entries;
        float aspect = halfHeight / halfWidth;
        for (int row = 0; row < block.rows; row++) {
            int at = row * STRIDE;
            int steps = AgingTables.stepsLeft(block.death(row) - time, values[at + PACE]);
            int angle = Turns.stepOf(values[at + ANGLE] + values[at + SPIN] * time);
            // This form of the mask spares a check of the range.
            long aged = entries[steps & (entries.length - 1)];
            float size = values[at + SIZE] * halfWidth * AgingTables.scaleOf(aged);
            float cos = size * Turns.cosAt(angle);
            float sin = size * Turns.sinAt(angle);
            quads.set(
                    row,
                    block.xAt(at),
                    block.yAt(at),
                    cos,
                    sin,
                    sin * -aspect,
                    cos * aspect,
                    AgingTables.colorOf(aged));
        }
    }

    /** With streaks, several tints or several frames. */
    private void paintAny(ParticleGroup group, ParticleBlock block, float time, float unit, QuadRows quads) {
        float[] values = block.values;
        long[] entries = group.tables.entries;
        PictureFrames frames = group.frames;
        Float streak = group.spec.motion().streak();
        float halfStreak = streak == null ? 0 : streak / 2;
        boolean randomFrames = group.spec.picture().random();
        float firstHalfWidth = frames.halfWidths[0];
        float firstHalfHeight = frames.halfHeights[0];
        for (int row = 0; row < block.rows; row++) {
            int at = row * STRIDE;
            int steps = AgingTables.stepsLeft(block.death(row) - time, values[at + PACE]) & (AgingTables.STEPS - 1);
            int variant = block.variants[row];
            long aged = entries[(variant >>> VARIANT_BITS) * AgingTables.STEPS + steps];
            float size = values[at + SIZE] * unit * AgingTables.scaleOf(aged);
            float halfWidth = firstHalfWidth;
            float halfHeight = firstHalfHeight;
            if (frames.count > 1) {
                int lived = (AgingTables.STEPS - 1 - steps) * (VARIANTS / AgingTables.STEPS);
                int frame = ((randomFrames ? variant & (VARIANTS - 1) : lived) * frames.count) >>> VARIANT_BITS;
                shownFrames[row] = frame;
                halfWidth = frames.halfWidths[frame];
                halfHeight = frames.halfHeights[frame];
            }
            float cos;
            float sin;
            if (streak == null) {
                int angle = Turns.stepOf(values[at + ANGLE] + values[at + SPIN] * time);
                cos = Turns.cosAt(angle);
                sin = Turns.sinAt(angle);
                halfWidth *= size;
            } else {
                float velocityX = block.x.velocity(values[at + VELOCITY_X]) + STILL;
                float velocityY = block.y.velocity(values[at + VELOCITY_Y]);
                float speed = (float) Math.sqrt(velocityX * velocityX + velocityY * velocityY);
                float bySpeed = 1 / speed;
                cos = velocityX * bySpeed;
                sin = velocityY * bySpeed;
                halfWidth = halfWidth * size + speed * halfStreak;
            }
            halfHeight *= size;
            quads.set(
                    row,
                    block.xAt(at),
                    block.yAt(at),
                    cos * halfWidth,
                    sin * halfWidth,
                    -sin * halfHeight,
                    cos * halfHeight,
                    AgingTables.colorOf(aged));
        }
    }
}
