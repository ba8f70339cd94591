package dev.phalanx.spatial;

import dev.phalanx.ecs.Entities;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.TreeWalk;
import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;

/** Composes one entity with its ancestors, from their present transforms. It serves one thread. */
final class PathComposer {
    private static final int PRODUCT = 0;

    private final TreeWalk walk;
    private final TransformReader own;
    private final RotationCache rotations;
    private final MatrixArray matrices = new MatrixArray(1);

    private long composedCount;

    PathComposer(Entities world, Mapper<Transform> transforms, WorldTransforms.@Nullable Adjustment adjustment) {
        walk = new TreeWalk(transforms);
        own = new TransformReader(adjustment);
        rotations = new RotationCache(world);
    }

    /** How many transforms it has composed so far. */
    long composedCount() {
        return composedCount;
    }

    /** It is short, so that HotSpot inlines it and need not allocate a matrix that the caller has just made. */
    Matrix3x2f compose(long entity, Matrix3x2f out) {
        compose(entity);
        return matrices.get(PRODUCT, out);
    }

    private void compose(long entity) {
        int count = walk.climb(entity);
        composedCount += count;
        matrices.setIdentity(PRODUCT);
        for (int i = count - 1; i >= 0; i--) {
            long member = walk.entity(i);
            own.read(member, walk.columns(i), walk.row(i));
            long rotation = rotations.of(member, own.rotation);
            matrices.compose(
                    PRODUCT,
                    PRODUCT,
                    own.x,
                    own.y,
                    Rotations.cos(rotation),
                    Rotations.sin(rotation),
                    own.scaleX,
                    own.scaleY);
        }
    }
}
