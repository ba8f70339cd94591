package dev.phalanx.spatial;

import org.jspecify.annotations.Nullable;

/** Holds one entity's transform, after any adjustment, with no record being made. */
final class TransformReader {
    float x;
    float y;
    float rotation;
    float scaleX;
    float scaleY;

    private final WorldTransforms.@Nullable Adjustment adjustment;
    private final float[] values = new float[5];

    TransformReader(WorldTransforms.@Nullable Adjustment adjustment) {
        this.adjustment = adjustment;
    }

    void read(long entity, float[][] columns, int row) {
        x = columns[0][row];
        y = columns[1][row];
        rotation = columns[2][row];
        scaleX = columns[3][row];
        scaleY = columns[4][row];
        if (adjustment != null) {
            adjust(adjustment, entity);
        }
    }

    private void adjust(WorldTransforms.Adjustment change, long entity) {
        values[0] = x;
        values[1] = y;
        values[2] = rotation;
        values[3] = scaleX;
        values[4] = scaleY;
        change.adjust(entity, values);
        x = values[0];
        y = values[1];
        rotation = values[2];
        scaleX = values[3];
        scaleY = values[4];
    }
}
