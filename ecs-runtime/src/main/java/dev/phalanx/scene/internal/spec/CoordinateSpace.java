package dev.phalanx.scene.internal.spec;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.World;
import dev.phalanx.spatial.Transform;
import dev.phalanx.spatial.WorldTransforms;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;

/** Converts between an entity's space and the world's. It keeps nothing, so no answer is stale. */
public final class CoordinateSpace {
    private final World world;
    private final WorldTransforms transforms;
    private final Matrix3x2f matrix = new Matrix3x2f();

    public CoordinateSpace(World world) {
        this.world = world;
        transforms = new WorldTransforms(world);
    }

    public Transform transformOf(long entity) {
        Transform transform = world.find(entity, Transform.class);
        if (transform != null) {
            return transform;
        }
        // This throws for a dead entity.
        world.parent(entity);
        return Transform.IDENTITY;
    }

    // The products are written out, because JOML's change with its options for fused and fast arithmetic.
    public Vector2f toWorld(long entity, float x, float y, Vector2f out) {
        Matrix3x2f m = transforms.toWorld(entity, matrix);
        return out.set(m.m00 * x + m.m10 * y + m.m20, m.m01 * x + m.m11 * y + m.m21);
    }

    /** {@link Entity#NONE} stands for the world's own space. */
    public Vector2f toLocal(long entity, float x, float y, Vector2f out) {
        if (entity == Entity.NONE) {
            return out.set(x, y);
        }
        Matrix3x2f m = transforms.toWorld(entity, matrix);
        double determinant = (double) m.m00 * m.m11 - (double) m.m01 * m.m10;
        if (determinant == 0) {
            throw new IllegalStateException("a world position has no place in the space of " + Entity.toString(entity)
                    + ": it or an ancestor has a scale of 0");
        }
        double dx = (double) x - m.m20;
        double dy = (double) y - m.m21;
        // Adding 0 turns -0 into 0.
        return out.set(
                (float) ((m.m11 * dx - m.m10 * dy) / determinant) + 0f,
                (float) ((m.m00 * dy - m.m01 * dx) / determinant) + 0f);
    }

    /** The sum of the rotations, unless an ancestor's scale bends or mirrors directions. */
    public float worldRotation(long entity) {
        float own = transformOf(entity).rotation();
        float sum = own;
        long parent = world.parent(entity);
        for (long at = parent; at != Entity.NONE; at = world.parent(at)) {
            Transform above = transformOf(at);
            if (above.scaleX() != above.scaleY() || above.scaleX() < 0) {
                Matrix3x2f m = transforms.toWorld(parent, matrix);
                double cos = StrictMath.cos(own);
                double sin = StrictMath.sin(own);
                return (float) StrictMath.atan2(m.m01 * cos + m.m11 * sin, m.m00 * cos + m.m10 * sin);
            }
            sum += above.rotation();
        }
        return sum;
    }
}
