package dev.phalanx.bench.frame;

import dev.phalanx.bench.common.BareColumns;
import dev.phalanx.bench.common.Motion;
import java.util.Arrays;
import java.util.List;

/**
 * The least that this scene needs, on bare arrays: no rotation, scale, tint or other option, four ints a quad, and a
 * radix sort that knows the screen's height.
 */
final class BareDrawing implements Drawing {
    private static final int DIGIT_BITS = 11;
    private static final int DIGITS = 1 << DIGIT_BITS;
    private static final float REACH = Stage.SPRITE_SIDE / 2f;
    private static final float KEY_SCALE = (DIGITS * DIGITS - 1) / (Stage.HEIGHT + 4 * REACH);

    private final BareColumns columns;
    private final int[] layers;
    private final int[] images;
    private final int firstMoving;
    private final int[] quads;
    private final long[][] entries;
    private final long[] spare;
    private final int[] counts = new int[Stage.LAYERS];
    private final int[] starts = new int[DIGITS];
    private final int[] order;
    private int drawn;

    BareDrawing(List<Stage.Actor> actors) {
        columns = new BareColumns(actors.size());
        actors.forEach(actor -> columns.add(actor.motion()));
        layers = actors.stream().mapToInt(Stage.Actor::layer).toArray();
        images = actors.stream().mapToInt(Stage.Actor::image).toArray();
        firstMoving = (int) actors.stream().filter(actor -> actor.layer() == 0).count();
        quads = new int[4 * actors.size()];
        entries = new long[Stage.LAYERS][actors.size()];
        spare = new long[actors.size()];
        order = new int[actors.size()];
    }

    @Override
    public void frame() {
        move(columns.x, columns.vx, Stage.FIELD_WIDTH);
        move(columns.y, columns.vy, Stage.HEIGHT);
        place();
        drawn = 0;
        for (int layer = 0; layer < Stage.LAYERS; layer++) {
            sortByDigit(entries[layer], spare, counts[layer], 32);
            sortByDigit(spare, entries[layer], counts[layer], 32 + DIGIT_BITS);
            emit(entries[layer], counts[layer]);
        }
    }

    @Override
    public int[] drawOrder() {
        return Arrays.copyOf(order, drawn);
    }

    private void move(float[] positions, float[] velocities, float limit) {
        for (int i = firstMoving, size = columns.size; i < size; i++) {
            velocities[i] = Stage.bounced(positions[i], velocities[i], limit);
            positions[i] += velocities[i] * Motion.DELTA;
        }
    }

    private void place() {
        Arrays.fill(counts, 0);
        for (int i = 0, size = columns.size; i < size; i++) {
            float x = columns.x[i];
            float y = columns.y[i];
            if (Stage.isOnScreen(x, y)) {
                quads[4 * i] = Float.floatToRawIntBits(x);
                quads[4 * i + 1] = Float.floatToRawIntBits(y);
                quads[4 * i + 2] = images[i];
                quads[4 * i + 3] = Stage.SPRITE_SIDE;
                entries[layers[i]][counts[layers[i]]++] = (long) (int) ((y + REACH) * KEY_SCALE) << 32 | i;
            }
        }
    }

    private void sortByDigit(long[] in, long[] out, int count, int shift) {
        Arrays.fill(starts, 0);
        for (int i = 0; i < count; i++) {
            starts[(int) (in[i] >>> shift) & (DIGITS - 1)]++;
        }
        for (int digit = 0, start = 0; digit < DIGITS; digit++) {
            start += starts[digit];
            starts[digit] = start - starts[digit];
        }
        for (int i = 0; i < count; i++) {
            out[starts[(int) (in[i] >>> shift) & (DIGITS - 1)]++] = in[i];
        }
    }

    /** Appends to the order, putting equal keys right by insertion. */
    private void emit(long[] sorted, int count) {
        for (int i = 0; i < count; i++) {
            int sprite = (int) sorted[i];
            int at = i;
            while (at > 0 && (sorted[at - 1] ^ sorted[i]) >>> 32 == 0 && isBehind(sprite, order[drawn + at - 1])) {
                order[drawn + at] = order[drawn + at - 1];
                at--;
            }
            order[drawn + at] = sprite;
        }
        drawn += count;
    }

    private boolean isBehind(int a, int b) {
        return columns.y[a] < columns.y[b] || (columns.y[a] == columns.y[b] && columns.x[a] < columns.x[b]);
    }
}
