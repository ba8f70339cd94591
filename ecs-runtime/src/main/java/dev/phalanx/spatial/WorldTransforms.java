package dev.phalanx.spatial;

import dev.phalanx.ecs.Entities;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;

/**
 * Composes an entity's {@link Transform} with those of its ancestors. The result has the same bits on every machine,
 * and no depth overflows the stack. Once warm it allocates nothing. The body of a parallel loop may use it too.
 */
public final class WorldTransforms {
    /** Changes each transform on its way into a composition, as a renderer does that draws between fixed steps. */
    @FunctionalInterface
    public interface Adjustment {
        /** Edits a copy of the entity's x, y, rotation, scaleX and scaleY. */
        void adjust(long entity, float[] values);
    }

    private static final int MATRIX = 6;

    private final Entities world;
    private final Mapper<Transform> transforms;
    private final FloatField x;
    private final FloatField y;
    private final FloatField rotation;
    private final FloatField scaleX;
    private final FloatField scaleY;
    private final @Nullable Adjustment adjustment;
    private final float[] own = new float[5];
    private final LongArrayList path = new LongArrayList();
    private final Long2IntOpenHashMap remembered = new Long2IntOpenHashMap();
    private final FloatArrayList matrices = new FloatArrayList();
    private final float[] matrix = new float[MATRIX];
    private final Thread creator = Thread.currentThread();

    /**
     * For the other threads of a parallel loop. Their values would keep the world alive, so no ThreadLocal holds them.
     */
    private final Map<Thread, WorldTransforms> threadCopies = new ConcurrentHashMap<>(0);

    /** Reads the transforms of this world. */
    public WorldTransforms(World world) {
        this(world, world.mapper(Transform.class), null);
    }

    /** The same, with each transform adjusted first. */
    public WorldTransforms(World world, Adjustment adjustment) {
        this(world, world.mapper(Transform.class), adjustment);
    }

    /** Reads the transforms for a system, and declares that it does. */
    public WorldTransforms(SystemContext context) {
        this(context.entities(), context.read(Transform.class), null);
    }

    private WorldTransforms(Entities world, Mapper<Transform> transforms, @Nullable Adjustment adjustment) {
        this.adjustment = adjustment;
        this.world = world;
        this.transforms = transforms;
        x = transforms.floatField("x");
        y = transforms.floatField("y");
        rotation = transforms.floatField("rotation");
        scaleX = transforms.floatField("scaleX");
        scaleY = transforms.floatField("scaleY");
        remembered.defaultReturnValue(-1);
    }

    /** Sets {@code out} to the matrix from the entity's space to the world's, and returns it. */
    public Matrix3x2f toWorld(long entity, Matrix3x2f out) {
        return compose(entity, out, false);
    }

    /**
     * The same for a pass over many entities, in which each ancestor is composed only once. Its result is kept until
     * {@link #beginPass}, so edit no transform or parent during a pass.
     */
    public Matrix3x2f toWorldInPass(long entity, Matrix3x2f out) {
        return compose(entity, out, true);
    }

    /** Forgets the ancestors of the last pass. */
    public void beginPass() {
        remembered.clear();
        matrices.clear();
    }

    @SuppressWarnings("ReferenceEquality")
    private Matrix3x2f compose(long entity, Matrix3x2f out, boolean remember) {
        if (Thread.currentThread() != creator && world.inParallelLoop()) {
            return threadCopy().compose(entity, out, false);
        }
        out.identity();
        path.clear();
        for (long at = world.parent(entity); at != Entity.NONE; at = world.parent(at)) {
            int index = remember ? remembered.get(at) : -1;
            if (index >= 0) {
                float[] m = matrices.elements();
                out.set(m[index], m[index + 1], m[index + 2], m[index + 3], m[index + 4], m[index + 5]);
                break;
            }
            path.add(at);
        }
        for (int i = path.size() - 1; i >= 0; i--) {
            append(path.getLong(i), out);
            if (remember) {
                int index = matrices.size();
                remembered.put(path.getLong(i), index);
                matrices.addElements(index, out.get(matrix));
            }
        }
        append(entity, out);
        return out;
    }

    private WorldTransforms threadCopy() {
        WorldTransforms twin = threadCopies.get(Thread.currentThread());
        if (twin == null) {
            threadCopies.keySet().removeIf(thread -> !thread.isAlive());
            twin = new WorldTransforms(world, transforms, adjustment);
            threadCopies.put(Thread.currentThread(), twin);
        }
        return twin;
    }

    // Written out, because JOML's products change with its options for fused and fast arithmetic.
    private void append(long entity, Matrix3x2f m) {
        if (!transforms.has(entity)) {
            return;
        }
        own[0] = x.get(entity);
        own[1] = y.get(entity);
        own[2] = rotation.get(entity);
        own[3] = scaleX.get(entity);
        own[4] = scaleY.get(entity);
        if (adjustment != null) {
            adjustment.adjust(entity, own);
        }
        float angle = own[2];
        float cos = angle == 0 ? 1 : Trig.cos(angle);
        float sin = angle == 0 ? 0 : Trig.sin(angle);
        float a = cos * own[3];
        float b = sin * own[3];
        float c = -sin * own[4];
        float d = cos * own[4];
        float localX = own[0];
        float localY = own[1];
        m.set(
                m.m00 * a + m.m10 * b,
                m.m01 * a + m.m11 * b,
                m.m00 * c + m.m10 * d,
                m.m01 * c + m.m11 * d,
                m.m00 * localX + m.m10 * localY + m.m20,
                m.m01 * localX + m.m11 * localY + m.m21);
    }
}
