package dev.phalanx.render.pipeline.pose;

import dev.phalanx.ecs.BooleanField;
import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.IntField;
import java.util.IdentityHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A window of a chunk's rows: a range, or rows picked here and there. Either way a column is read as an array in which
 * they are next to each other, starting at {@link #from}. For picked rows that is a copy, made at each call.
 */
public final class RowWindow {
    /** Ascending, for {@link #setPicked}. */
    public final int[] picks = new int[PoseWindow.WINDOW];

    public int from;
    public int count;

    private final IdentityHashMap<Object, Object> copies = new IdentityHashMap<>();
    private final long[] pickedEntities = new long[PoseWindow.WINDOW];
    private @Nullable Chunk chunk;
    private boolean picked;

    public void setRange(Chunk of, int first, int size) {
        chunk = of;
        from = first;
        count = size;
        picked = false;
    }

    void setPicked(Chunk of, int size) {
        setRange(of, 0, size);
        picked = true;
    }

    Chunk chunk() {
        return Objects.requireNonNull(chunk);
    }

    /** The chunk's index of one of the rows. References are read by it, since copying one costs the collector work. */
    public int row(int i) {
        return picked ? picks[i] : from + i;
    }

    public long[] entities() {
        long[] column = chunk().entities();
        if (!picked) {
            return column;
        }
        for (int i = 0; i < count; i++) {
            pickedEntities[i] = column[picks[i]];
        }
        return pickedEntities;
    }

    public float[] read(FloatField field) {
        float[] column = field.read(chunk());
        if (!picked) {
            return column;
        }
        float[] copy = (float[]) copies.computeIfAbsent(field, key -> new float[PoseWindow.WINDOW]);
        for (int i = 0; i < count; i++) {
            copy[i] = column[picks[i]];
        }
        return copy;
    }

    public int[] read(IntField field) {
        int[] column = field.read(chunk());
        if (!picked) {
            return column;
        }
        int[] copy = (int[]) copies.computeIfAbsent(field, key -> new int[PoseWindow.WINDOW]);
        for (int i = 0; i < count; i++) {
            copy[i] = column[picks[i]];
        }
        return copy;
    }

    public boolean[] read(BooleanField field) {
        boolean[] column = field.read(chunk());
        if (!picked) {
            return column;
        }
        boolean[] copy = (boolean[]) copies.computeIfAbsent(field, key -> new boolean[PoseWindow.WINDOW]);
        for (int i = 0; i < count; i++) {
            copy[i] = column[picks[i]];
        }
        return copy;
    }
}
