package dev.phalanx.bench.wide;

import dev.phalanx.bench.common.BareColumns;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.Pose;
import dev.phalanx.bench.common.Posing;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Ten arrays, in a loop for each pair, since the JIT vectorises only short loops. */
final class BareWide implements Posing {
    private static final int FIELDS = 5;

    private final int size;
    private final float[][] poses = new float[FIELDS][];
    private final float[][] rates = new float[FIELDS][];

    BareWide(List<Motion> start) {
        size = start.size();
        Arrays.setAll(poses, field -> BareColumns.column(size));
        Arrays.setAll(rates, field -> BareColumns.column(size));
        for (int i = 0; i < size; i++) {
            Pose pose = Pose.of(start.get(i));
            Rates rate = Rates.of(start.get(i));
            put(poses, i, pose.x(), pose.y(), pose.angle(), pose.scaleX(), pose.scaleY());
            put(rates, i, rate.x(), rate.y(), rate.angle(), rate.scaleX(), rate.scaleY());
        }
    }

    @Override
    public void pass() {
        for (int field = 0; field < FIELDS; field++) {
            float[] values = poses[field];
            float[] rate = rates[field];
            for (int i = 0; i < size; i++) {
                values[i] += rate[i] * Motion.DELTA;
            }
        }
    }

    @Override
    public List<Pose> poses() {
        return IntStream.range(0, size)
                .mapToObj(i -> new Pose(poses[0][i], poses[1][i], poses[2][i], poses[3][i], poses[4][i]))
                .toList();
    }

    private static void put(float[][] columns, int row, float... values) {
        for (int field = 0; field < FIELDS; field++) {
            columns[field][row] = values[field];
        }
    }
}
