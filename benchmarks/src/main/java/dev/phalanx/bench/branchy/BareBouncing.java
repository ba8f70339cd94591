package dev.phalanx.bench.branchy;

import dev.phalanx.bench.common.BareColumns;
import dev.phalanx.bench.common.Motion;
import java.util.List;
import java.util.stream.IntStream;

/** A loop over five arrays, and a sixth that says which rows to skip. */
final class BareBouncing implements Bouncing {
    private final BareColumns columns;
    private final float[] ages;
    private final boolean[] frozen;

    BareBouncing(List<Motion> start) {
        columns = new BareColumns(start.size());
        start.forEach(columns::add);
        ages = BareColumns.column(start.size());
        frozen = new boolean[start.size()];
        for (int i = 0; i < frozen.length; i++) {
            frozen[i] = Bouncing.isFrozen(i);
        }
    }

    @Override
    public void pass() {
        float[] x = columns.x;
        float[] y = columns.y;
        float[] vx = columns.vx;
        float[] vy = columns.vy;
        for (int i = 0; i < frozen.length; i++) {
            if (!frozen[i]) {
                move(x, vx, i, WIDTH);
                move(y, vy, i, HEIGHT);
                ages[i] += Motion.DELTA;
            }
        }
    }

    @Override
    public List<Ball> balls() {
        return IntStream.range(0, columns.size)
                .mapToObj(i -> new Ball(columns.x[i], columns.y[i], columns.vx[i], columns.vy[i], ages[i]))
                .toList();
    }

    private static void move(float[] places, float[] speeds, int i, float wall) {
        float place = places[i] + speeds[i] * Motion.DELTA;
        if (place < 0 || place > wall) {
            place = place < 0 ? 0 : wall;
            speeds[i] = -speeds[i];
        }
        places[i] = place;
    }
}
