package dev.phalanx.render.view.internal.particle;

import dev.phalanx.render.view.QuadColumns;
import dev.phalanx.render.view.QuadSink;
import dev.phalanx.render.view.internal.particle.ParticleSpec.Drawing;
import java.util.ArrayDeque;
import java.util.Deque;
import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;
import org.joml.Vector2f;

/**
 * Turns a group's particles into quads, a block at a time. A dead particle gets no size and no colour. The work is
 * in many short loops, because the JIT vectorises only those.
 */
final class GroupPainter {
    static final Matrix3x2fc WORLD = new Matrix3x2f();

    /** A speed that is too low to see. With it, a particle that stands still points to the right. */
    private static final float STILL = 1e-12f;

    /** A block whose box is shown to at least this share is not culled one particle at a time. */
    private static final float MOSTLY_SHOWN = 0.75f;

    private final QuadColumns quads = new QuadColumns()
            .setRights(new float[ParticleBlock.LARGEST], new float[ParticleBlock.LARGEST])
            .setDowns(new float[ParticleBlock.LARGEST], new float[ParticleBlock.LARGEST])
            .setColors(new int[ParticleBlock.LARGEST]);
    private final Deque<ParticleGroup> groups = new ArrayDeque<>();
    private final int[] looks = new int[ParticleBlock.LARGEST];
    private final float[] steps = new float[ParticleBlock.LARGEST];
    private final float[] sizes = new float[ParticleBlock.LARGEST];
    private final float[] angles = new float[ParticleBlock.LARGEST];
    private final Vector2f min = new Vector2f();
    private final Vector2f max = new Vector2f();

    /** Paints a run's groups, those of its earlier effects first. */
    void paintAll(ParticleGroup newest, Matrix3x2f emitter, double now, long frameNumber, QuadSink sink) {
        groups.clear();
        for (ParticleGroup group = newest; group != null; group = group.older) {
            groups.push(group);
        }
        while (!groups.isEmpty()) {
            paint(groups.pop(), emitter, now, frameNumber, sink);
        }
    }

    private void paint(ParticleGroup group, Matrix3x2f emitter, double now, long frameNumber, QuadSink sink) {
        if (group.alive == 0) {
            return;
        }
        Drawing drawing = group.spec.drawing();
        sink.setLayer(drawing.layer());
        sink.setBlend(drawing.blend());
        sink.setSpace(WORLD);
        sink.setSortPoint(emitter.m20 + drawing.sortOffsetX(), emitter.m21 + drawing.sortOffsetY());
        if (drawing.following()) {
            sink.setSpace(emitter);
        }
        PictureFrames frames = group.frames;
        frames.prepare(sink, frameNumber);
        float unit = drawing.size() == null ? frames.ownWidth : 1;
        Float streak = group.spec.motion().streak();
        float margin = group.largestSize * group.tables.largestScale * unit * frames.reach;
        sink.shownArea(min, max);
        quads.setLooks(frames.count == 1 ? null : looks);
        for (int i = 0; i < group.blocks.size(); i++) {
            ParticleBlock block = group.blocks.get(i);
            float reach = streak == null ? margin : margin + streak * block.highestSpeed();
            float across = shownShare(block.rangeX, reach, min.x, max.x);
            float down = shownShare(block.rangeY, reach, min.y, max.y);
            if (across >= 0 && down >= 0) {
                quads.setCenters(block.x, block.y).setCulled(across * down < MOSTLY_SHOWN);
                paint(group, block, block.sinceEpoch(now), unit, sink);
            }
        }
    }

    /** How much of a widened range is between two bounds. It is negative if they do not meet, and NaN with no size. */
    private static float shownShare(float[] range, float reach, float from, float to) {
        float low = range[0] - reach;
        float high = range[1] + reach;
        return (Math.min(high, to) - Math.max(low, from)) / (high - low);
    }

    private void paint(ParticleGroup group, ParticleBlock block, float time, float unit, QuadSink sink) {
        int count = block.rows;
        Float streak = group.spec.motion().streak();
        PictureFrames frames = group.frames;

        findSteps(block.death, block.pace, time, steps, count);
        group.tables.scale(block.size, steps, sizes, count);
        if (group.tables.tints == 1) {
            color(group.tables.colors, count);
        } else {
            tint(group.tables.colors, block.variant, count);
        }

        // With several frames, the axes are first as long as the sizes.
        float halfWidth = frames.count == 1 ? frames.halfWidths[0] * unit : unit;
        float halfHeight = frames.count == 1 ? frames.halfHeights[0] * unit : unit;
        if (streak == null) {
            findAngles(block.angle, block.spin, time, angles, count);
            cosines(halfWidth, halfHeight, quads.rightX(), quads.downY(), count);
            sines(halfWidth, -halfHeight, quads.rightY(), quads.downX(), count);
        } else {
            divideBySpeeds(block.velocityX, block.velocityY, count);
            pointAlong(block.velocityX, STILL, halfWidth, halfHeight, quads.rightX(), quads.downY(), count);
            pointAlong(block.velocityY, 0, halfWidth, -halfHeight, quads.rightY(), quads.downX(), count);
        }
        if (frames.count > 1) {
            pickFrames(frames, group.spec.picture().random(), block.variant, count);
        }
        if (streak != null) {
            lengthen(quads.rightX(), block.velocityX, streak / 2, count);
            lengthen(quads.rightY(), block.velocityY, streak / 2, count);
        }

        sink.addAll(quads, count);
    }

    private void color(int[] colorsByStep, int count) {
        int[] colors = quads.colors();
        for (int i = 0; i < count; i++) {
            // With one tint this is the mask of indexOf, in a form that needs no range check.
            colors[i] = colorsByStep[Float.floatToRawIntBits(steps[i]) & (colorsByStep.length - 1)];
        }
    }

    private void tint(int[] colorsByTint, int[] variants, int count) {
        int[] colors = quads.colors();
        for (int i = 0; i < count; i++) {
            int tint = variants[i] >>> ParticleBlock.VARIANT_BITS;
            colors[i] = colorsByTint[tint * AgingTables.STEPS + AgingTables.indexOf(steps[i])];
        }
    }

    private void divideBySpeeds(float[] velocityX, float[] velocityY, int count) {
        for (int i = 0; i < count; i++) {
            float x = velocityX[i] + STILL;
            sizes[i] /= (float) Math.sqrt(x * x + velocityY[i] * velocityY[i]);
        }
    }

    private void pointAlong(
            float[] velocities, float bias, float halfWidth, float halfHeight, float[] right, float[] down, int count) {
        for (int i = 0; i < count; i++) {
            float value = (velocities[i] + bias) * sizes[i];
            right[i] = value * halfWidth;
            down[i] = value * halfHeight;
        }
    }

    private void pickFrames(PictureFrames frames, boolean random, int[] variants, int count) {
        float[] rightX = quads.rightX();
        float[] rightY = quads.rightY();
        float[] downX = quads.downX();
        float[] downY = quads.downY();
        for (int i = 0; i < count; i++) {
            int lived = AgingTables.STEPS - 1 - AgingTables.indexOf(steps[i]);
            int share = random
                    ? variants[i] & (ParticleBlock.VARIANTS - 1)
                    : lived * (ParticleBlock.VARIANTS / AgingTables.STEPS);
            int frame = (share * frames.count) >>> ParticleBlock.VARIANT_BITS;
            rightX[i] *= frames.halfWidths[frame];
            rightY[i] *= frames.halfWidths[frame];
            downX[i] *= frames.halfHeights[frame];
            downY[i] *= frames.halfHeights[frame];
            looks[i] = frames.looks[frame];
        }
    }

    private static void findSteps(float[] deaths, float[] paces, float time, float[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] = AgingTables.stepsLeft(deaths[i] - time, paces[i]);
        }
    }

    private static void findAngles(float[] atEpoch, float[] spins, float time, float[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] = Turns.nearZero(atEpoch[i] + spins[i] * time);
        }
    }

    /** Writes one value of the right axes, and the other value of the axes that are at right angles to them. */
    private void cosines(float halfWidth, float halfHeight, float[] right, float[] down, int count) {
        for (int i = 0; i < count; i++) {
            float value = sizes[i] * Turns.cos(angles[i]);
            right[i] = value * halfWidth;
            down[i] = value * halfHeight;
        }
    }

    private void sines(float halfWidth, float halfHeight, float[] right, float[] down, int count) {
        for (int i = 0; i < count; i++) {
            float value = sizes[i] * Turns.sin(angles[i]);
            right[i] = value * halfWidth;
            down[i] = value * halfHeight;
        }
    }

    private static void lengthen(float[] right, float[] velocities, float seconds, int count) {
        for (int i = 0; i < count; i++) {
            right[i] += velocities[i] * seconds;
        }
    }
}
