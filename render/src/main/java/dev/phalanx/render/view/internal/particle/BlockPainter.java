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

/**
 * Makes a quad of each row of a block, in one pass from the block to the frame. A dead particle gets no size and no
 * colour. The unit is the width of a particle whose size is 1.
 */
final class BlockPainter {
    /** A speed that is too low to see. With it, a particle that stands still points to the right. */
    private static final float STILL = 1e-12f;

    private BlockPainter() {}

    static void paint(ParticleGroup group, ParticleBlock block, float time, float unit, QuadRows quads) {
        PictureFrames frames = group.frames;
        if (frames.count == 1 && group.tables.tints == 1 && group.spec.motion().streak() == null) {
            paintPlain(block, group.tables, time, frames.halfWidths[0] * unit, frames.halfHeights[0] * unit, quads);
        } else {
            paintAny(group, block, time, unit, quads);
        }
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
    private static void paintAny(ParticleGroup group, ParticleBlock block, float time, float unit, QuadRows quads) {
        float[] values = block.values;
        PictureFrames frames = group.frames;
        Float streak = group.spec.motion().streak();
        float halfStreak = streak == null ? 0 : streak / 2;
        boolean randomFrames = group.spec.picture().random();
        for (int row = 0; row < block.rows; row++) {
            int at = row * STRIDE;
            int steps = AgingTables.stepsLeft(block.death(row) - time, values[at + PACE]) & (AgingTables.STEPS - 1);
            int variant = block.variants[row];
            long aged = group.tables.entries[(variant >>> VARIANT_BITS) * AgingTables.STEPS + steps];
            float size = values[at + SIZE] * unit * AgingTables.scaleOf(aged);
            float velocityX = block.x.velocity(values[at + VELOCITY_X]) + STILL;
            float velocityY = block.y.velocity(values[at + VELOCITY_Y]);
            float cos;
            float sin;
            if (streak == null) {
                int angle = Turns.stepOf(values[at + ANGLE] + values[at + SPIN] * time);
                cos = size * Turns.cosAt(angle);
                sin = size * Turns.sinAt(angle);
            } else {
                float bySpeed = size / (float) Math.sqrt(velocityX * velocityX + velocityY * velocityY);
                cos = velocityX * bySpeed;
                sin = velocityY * bySpeed;
            }
            int lived = (AgingTables.STEPS - 1 - steps) * (VARIANTS / AgingTables.STEPS);
            int frame = ((randomFrames ? variant & (VARIANTS - 1) : lived) * frames.count) >>> VARIANT_BITS;
            quads.set(
                    row,
                    block.xAt(at),
                    block.yAt(at),
                    cos * frames.halfWidths[frame] + velocityX * halfStreak,
                    sin * frames.halfWidths[frame] + velocityY * halfStreak,
                    sin * -frames.halfHeights[frame],
                    cos * frames.halfHeights[frame],
                    AgingTables.colorOf(aged));
            if (frames.count > 1) {
                quads.setLook(row, frames.looks[frame]);
            }
        }
    }
}
