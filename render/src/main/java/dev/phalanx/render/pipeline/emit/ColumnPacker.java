package dev.phalanx.render.pipeline.emit;

import dev.phalanx.render.pipeline.frame.CullBox;
import dev.phalanx.render.pipeline.frame.QuadBuffer;
import dev.phalanx.render.view.QuadColumns;
import java.util.Arrays;
import org.joml.Matrix3x2f;

/**
 * Culls quads that come in columns, and writes the others after the frame's last quad. Its arithmetic is in short
 * loops, which the JIT vectorises.
 */
final class ColumnPacker {

    private final QuadBuffer quads;
    private final QuadColumns inWorld = new QuadColumns();

    /** Exactly 0 for a quad that meets the screen, and otherwise positive. It is finite if the quad is. */
    private float[] outside = new float[0];

    private int[] keptRows = new int[0];

    ColumnPacker(QuadBuffer quads) {
        this.quads = quads;
    }

    /** Writes first entries with these flags, and returns how many. It does not count them as the frame's. */
    int pack(QuadColumns given, int count, Matrix3x2f space, CullBox shown, int flags) {
        if (count > outside.length) {
            makeRoom(Math.max(count, 2 * outside.length));
        }
        QuadColumns columns = isIdentity(space) ? given : toWorld(given, count, space);
        int kept = given.isCulled() ? cull(columns, given.colors(), count, shown) : count;
        quads.reserve(kept);
        if (kept == count) {
            writeAll(columns, given.colors(), count, flags);
        } else {
            writeKept(columns, given.colors(), kept, flags);
        }
        return kept;
    }

    /** Gives the quads that were just packed their own looks, as well as the flags that all have. */
    void giveLooks(int[] looks, int count, int kept, SavedLooks saved, int flags) {
        int allFlags = 0;
        for (int i = 0; i < kept; i++) {
            int quad = quads.count + i;
            int look = looks[kept == count ? i : keptRows[i]];
            saved.requireKnown(look);
            int lookFlags = saved.flags[look];
            allFlags |= lookFlags;
            quads.data[quad * QuadBuffer.STRIDE + 7] = lookFlags | flags;
            if ((lookFlags & QuadBuffer.SECOND_ENTRY) != 0) {
                putDetails(quads, quad, lookFlags, saved.corners[look], saved.sizes[look]);
            }
        }
        quads.allFlags |= allFlags;
    }

    /** Writes the second entry of a plain shape, or of a part of a picture. */
    static void putDetails(QuadBuffer quads, int quad, int look, int corner, int size) {
        quads.reserveDetails();
        if ((look & (QuadBuffer.RECTANGLE | QuadBuffer.ELLIPSE)) == 0) {
            quads.putFrame(quad, corner, size, 0);
        } else {
            quads.putShape(quad, 1, 1, 0, 0, 0, 0);
        }
    }

    /** Whether one of the quads that were just packed was not finite. */
    boolean anyInvalid(int count) {
        for (int i = 0; i < count; i++) {
            if (!Float.isFinite(outside[i])) {
                return true;
            }
        }
        return false;
    }

    private void writeAll(QuadColumns columns, int[] colors, int count, int flags) {
        int[] data = quads.data;
        int first = quads.count * QuadBuffer.STRIDE;
        for (int i = 0; i < count; i++) {
            write(columns, i, data, first + i * QuadBuffer.STRIDE, colors[i], flags);
        }
    }

    private void makeRoom(int capacity) {
        inWorld.setCenters(new float[capacity], new float[capacity])
                .setRights(new float[capacity], new float[capacity])
                .setDowns(new float[capacity], new float[capacity]);
        outside = new float[capacity];
        keptRows = new int[capacity];
    }

    /** Lists the quads that are seen, and returns how many. It has no branch, since they come in no order. */
    private int cull(QuadColumns columns, int[] colors, int count, CullBox shown) {
        Arrays.fill(outside, 0, count, 0);
        measure(columns.centerX(), columns.rightX(), columns.downX(), shown.x, shown.halfWidth, outside, count);
        measure(columns.centerY(), columns.rightY(), columns.downY(), shown.y, shown.halfHeight, outside, count);
        int kept = 0;
        for (int i = 0; i < count; i++) {
            keptRows[kept] = i;
            // A NaN may have either sign.
            kept += (((Float.floatToRawIntBits(outside[i]) & Integer.MAX_VALUE) - 1) & -(colors[i] & 0xFF)) >>> 31;
        }
        return kept;
    }

    private void writeKept(QuadColumns columns, int[] colors, int kept, int flags) {
        int[] data = quads.data;
        int first = quads.count * QuadBuffer.STRIDE;
        for (int i = 0; i < kept; i++) {
            int row = keptRows[i];
            write(columns, row, data, first + i * QuadBuffer.STRIDE, colors[row], flags);
        }
    }

    private static void write(QuadColumns from, int i, int[] data, int at, int color, int flags) {
        QuadBuffer.putAt(
                data,
                at,
                from.centerX()[i],
                from.centerY()[i],
                from.rightX()[i],
                from.rightY()[i],
                from.downX()[i],
                from.downY()[i],
                color,
                flags);
    }

    /** Adds twice the distance by which a quad misses the screen along one axis.   */
    private static void measure(
            float[] centers, float[] right, float[] down, float middle, float half, float[] sum, int count) {
        for (int i = 0; i < count; i++) {
            float gap = Math.abs(centers[i] - middle) - (Math.abs(right[i]) + Math.abs(down[i])) - half;
            sum[i] += gap + Math.abs(gap);
        }
    }

    private static boolean isIdentity(Matrix3x2f m) {
        return m.m00 == 1 && m.m11 == 1 && m.m01 == 0 && m.m10 == 0 && m.m20 == 0 && m.m21 == 0;
    }

    private QuadColumns toWorld(QuadColumns given, int count, Matrix3x2f m) {
        combine(m.m20, m.m00, given.centerX(), m.m10, given.centerY(), inWorld.centerX(), count);
        combine(m.m21, m.m01, given.centerX(), m.m11, given.centerY(), inWorld.centerY(), count);
        combine(0, m.m00, given.rightX(), m.m10, given.rightY(), inWorld.rightX(), count);
        combine(0, m.m01, given.rightX(), m.m11, given.rightY(), inWorld.rightY(), count);
        combine(0, m.m00, given.downX(), m.m10, given.downY(), inWorld.downX(), count);
        combine(0, m.m01, given.downX(), m.m11, given.downY(), inWorld.downY(), count);
        return inWorld;
    }

    private static void combine(float origin, float byX, float[] x, float byY, float[] y, float[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] = origin + (byX * x[i] + byY * y[i]);
        }
    }
}
