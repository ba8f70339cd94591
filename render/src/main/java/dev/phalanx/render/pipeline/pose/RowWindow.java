package dev.phalanx.render.pipeline.pose;

import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.FloatField;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A window of a table's rows: a range, or rows picked here and there. */
final class RowWindow {
    /** Where its rows start in {@link #entities()}. */
    int from;

    int count;

    private final long[] pickedEntities = new long[PoseWindow.WINDOW];
    private @Nullable Chunk chunk;
    private char @Nullable [] picks;
    private int base;

    void setRange(Chunk of, int first, int size) {
        chunk = of;
        from = first;
        count = size;
        picks = null;
    }

    void setPicked(Chunk of, int firstOfBlock, char[] rows, int size) {
        setRange(of, 0, size);
        base = firstOfBlock;
        picks = rows;
    }

    Chunk chunk() {
        return Objects.requireNonNull(chunk);
    }

    /** The table's index of one of the rows. */
    int row(int i) {
        return picks != null ? base + picks[i] : from + i;
    }

    /** For picked rows it is a copy, made at each call. */
    long[] entities() {
        long[] column = chunk().entities();
        if (picks == null) {
            return column;
        }
        for (int i = 0; i < count; i++) {
            pickedEntities[i] = column[base + picks[i]];
        }
        return pickedEntities;
    }

    /** Fills an array from index 0. */
    void copy(FloatField field, float[] out) {
        float[] column = field.read(chunk());
        if (picks == null) {
            System.arraycopy(column, from, out, 0, count);
            return;
        }
        char[] rows = picks;
        for (int i = 0; i < count; i++) {
            out[i] = column[base + rows[i]];
        }
    }
}
