package dev.phalanx.bench.common;

import java.util.List;
import java.util.stream.IntStream;

/** Positions and velocities in bare arrays, for the versions with no library. */
public final class BareColumns {
    public final float[] x;
    public final float[] y;
    public final float[] vx;
    public final float[] vy;
    public int size;

    public BareColumns(int capacity) {
        x = column(capacity);
        y = column(capacity);
        vx = column(capacity);
        vy = column(capacity);
    }

    /** With its header the array fills whole cache lines, so that neighbours are aligned alike, as ours are. */
    public static float[] column(int capacity) {
        return new float[(capacity + 19) / 16 * 16 - 4];
    }

    public void add(Motion motion) {
        set(size++, motion);
    }

    public void set(int row, Motion motion) {
        x[row] = motion.x();
        y[row] = motion.y();
        vx[row] = motion.vx();
        vy[row] = motion.vy();
    }

    public void move() {
        for (int i = 0; i < size; i++) {
            x[i] += vx[i] * Motion.DELTA;
            y[i] += vy[i] * Motion.DELTA;
        }
    }

    public List<Motion> motions() {
        return IntStream.range(0, size)
                .mapToObj(i -> new Motion(x[i], y[i], vx[i], vy[i]))
                .toList();
    }
}
