package dev.phalanx.spatial;

import dev.phalanx.ecs.Entities;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.TreePass;
import java.util.Arrays;
import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;

/** Composes one entity with its ancestors, from their present transforms. It serves one thread. */
final class PathComposer {
    private final Entities world;
    private final TreePass columns;
    private final TransformReader own;
    private final RotationCache rotations;
    private final MatrixArray matrices = new MatrixArray(2);
    private long[] path = new long[8];
    private long ancestorCount;

    PathComposer(Entities world, TreePass columns, WorldTransforms.@Nullable Adjustment adjustment) {
        this.world = world;
        this.columns = columns;
        own = new TransformReader(adjustment);
        rotations = new RotationCache(world);
    }

    /** How many ancestors it has composed so far. */
    long ancestorCount() {
        return ancestorCount;
    }

    /** It is short, so that HotSpot inlines it and need not allocate a matrix that the caller has just made. */
    Matrix3x2f compose(long entity, Matrix3x2f out) {
        return matrices.get(compose(entity), out);
    }

    private int compose(long entity) {
        int depth = 0;
        long at = entity;
        do {
            if (depth == path.length) {
                path = Arrays.copyOf(path, 2 * depth);
            }
            path[depth++] = at;
            at = world.parent(at);
        } while (at != Entity.NONE);
        ancestorCount += depth - 1;
        int result = MatrixArray.IDENTITY;
        do {
            at = path[--depth];
            long location = columns.locate(at);
            if (location != 0) {
                own.read(columns, at, location);
                matrices.compose(1, result, own.x, own.y, rotations.of(at, own.rotation), own.scaleX, own.scaleY);
                result = 1;
            }
        } while (depth > 0);
        return result;
    }
}
