package dev.phalanx.bench.grid;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A counting sort into a grid that knows the field and the radius. It has no ids, no parents and no checks. */
final class BareSeparation implements Separation {
    private final Crowd crowd;
    private final int width;
    private final int[] starts;
    private final int[] cells;
    private final int[] hits;
    private final float[] sortedX;
    private final float[] sortedY;
    private final float[] pushX;
    private final float[] pushY;

    BareSeparation(Crowd crowd) {
        this.crowd = crowd;
        // An empty cell on each side saves all clamping.
        width = (int) (crowd.side / Crowd.RADIUS) + 3;
        starts = new int[width * width + 1];
        int count = crowd.xs.length;
        cells = new int[count];
        hits = new int[count];
        sortedX = new float[count];
        sortedY = new float[count];
        pushX = new float[count];
        pushY = new float[count];
    }

    @Override
    public void pass() {
        rebuild();
        for (int i = 0; i < cells.length; i++) {
            push(i);
        }
    }

    @Override
    public List<Push> pushes() {
        return IntStream.range(0, cells.length)
                .mapToObj(i -> new Push(pushX[i], pushY[i]))
                .toList();
    }

    private void rebuild() {
        Arrays.fill(starts, 0);
        for (int i = 0; i < cells.length; i++) {
            cells[i] = ((int) (crowd.ys[i] / Crowd.RADIUS) + 1) * width + (int) (crowd.xs[i] / Crowd.RADIUS) + 1;
            starts[cells[i]]++;
        }
        for (int cell = 0, sum = 0; cell < starts.length; cell++) {
            sum += starts[cell];
            starts[cell] = sum;
        }
        for (int i = cells.length - 1; i >= 0; i--) {
            int place = --starts[cells[i]];
            sortedX[place] = crowd.xs[i];
            sortedY[place] = crowd.ys[i];
        }
    }

    private void push(int entity) {
        float x = crowd.xs[entity];
        float y = crowd.ys[entity];
        int found = 0;
        for (int row = -1; row <= 1; row++) {
            int middle = cells[entity] + row * width;
            for (int i = starts[middle - 1], to = starts[middle + 2]; i < to; i++) {
                float dx = x - sortedX[i];
                float dy = y - sortedY[i];
                // With no branch, which would often be mispredicted.
                hits[found] = i;
                found += ~Float.floatToRawIntBits(Crowd.RADIUS * Crowd.RADIUS - (dx * dx + dy * dy)) >>> 31;
            }
        }
        float sumX = 0;
        float sumY = 0;
        for (int i = 0; i < found; i++) {
            sumX += x - sortedX[hits[i]];
            sumY += y - sortedY[hits[i]];
        }
        pushX[entity] = sumX;
        pushY[entity] = sumY;
    }
}
