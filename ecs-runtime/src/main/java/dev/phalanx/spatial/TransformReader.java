package dev.phalanx.spatial;

import dev.phalanx.ecs.TreePass;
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

    void read(TreePass columns, long entity, long location) {
        x = columns.get(location, 0);
        y = columns.get(location, 1);
        rotation = columns.get(location, 2);
        scaleX = columns.get(location, 3);
        scaleY = columns.get(location, 4);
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
