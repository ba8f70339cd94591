package dev.phalanx.spatial;

import dev.phalanx.ecs.Entities;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;

/**
 * Composes an entity's {@link Transform} with those of its ancestors. The result has the same bits on every machine,
 * and no depth overflows the stack. Once warm it allocates nothing. The body of a parallel loop may use it too.
 *
 * <p>{@link #toWorld} answers for one entity from the present transforms. Code that needs most of a world's entities,
 * such as a renderer, calls {@link #beginPass} once and then {@link #toWorldInPass} for each. Both give the same bits.
 * Keep the object from one frame to the next, because a pass composes only what has moved since the last.
 * {@link World#trim} frees what it keeps for that.
 */
public final class WorldTransforms {
    /** Changes each transform on its way into a composition, as a renderer does that draws between fixed steps. */
    @FunctionalInterface
    public interface Adjustment {
        /** Edits a copy of the entity's x, y, rotation, scaleX and scaleY. */
        void adjust(long entity, float[] values);

        /**
         * Whether it would now change any transform. A pass adjusts every entity in a tree if so, and otherwise looks
         * only at those that have moved, which is many times faster.
         */
        default boolean isActive() {
            return true;
        }
    }

    private final Entities world;
    private final Mapper<Transform> transforms;
    private final @Nullable Adjustment adjustment;
    private final TreeMatrices trees;
    private final PathComposer composer;
    private final Thread creator = Thread.currentThread();

    /**
     * For the other threads of a parallel loop. Their values would keep the world alive, so no ThreadLocal holds them.
     */
    private final Map<Thread, PathComposer> threadComposers = new ConcurrentHashMap<>(0);

    private boolean inPass;
    private boolean passWasAdjusted;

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
        trees = new TreeMatrices(transforms, adjustment);
        composer = new PathComposer(world, transforms, adjustment);
    }

    /**
     * Sets {@code out} to the matrix from the entity's space to the world's, and returns it. It is never out of date.
     * Its time grows with the entity's depth, except in a system's loop that asks for many entities and moves none,
     * which gets a pass by itself.
     */
    public Matrix3x2f toWorld(long entity, Matrix3x2f out) {
        int node = adjustment == null ? trees.pass.currentNode(entity) : 0;
        return node != 0 ? trees.matrices.get(node, out) : ownComposer().compose(entity, out);
    }

    /**
     * Composes every entity that has a parent or a child, parents first. Only those that have moved since the last pass
     * are composed again, with all below them. They are found by comparing values, so it does not matter how a
     * transform was written. That takes about a nanosecond for each entity in a tree, and no time if there is none.
     *
     * <p>Call it before a parallel loop. In the body of one it composes nothing, and only ends the last pass.
     */
    public void beginPass() {
        inPass = false;
        if (!world.inParallelLoop()) {
            boolean adjusted = adjustment != null && adjustment.isActive();
            trees.pass.run(adjusted || passWasAdjusted);
            passWasAdjusted = adjusted;
            inPass = true;
        }
    }

    /**
     * What {@link #toWorld} gave when the pass began, so edit no transform or parent during a pass. For an entity that
     * has a parent or a child this only copies the result, and any number of threads may do that at once. If no pass
     * has begun, it begins one.
     */
    public Matrix3x2f toWorldInPass(long entity, Matrix3x2f out) {
        if (!inPass) {
            beginPass();
        }
        int node = inPass ? trees.pass.node(entity) : 0;
        return node != 0 ? trees.matrices.get(node, out) : ownComposer().compose(entity, out);
    }

    /** How many transforms {@link #toWorld} has composed so far, outside the other threads of parallel loops. */
    long composedCount() {
        return composer.composedCount();
    }

    @SuppressWarnings("ReferenceEquality")
    private PathComposer ownComposer() {
        return Thread.currentThread() != creator && world.inParallelLoop() ? threadComposer() : composer;
    }

    private PathComposer threadComposer() {
        PathComposer own = threadComposers.get(Thread.currentThread());
        if (own == null) {
            threadComposers.keySet().removeIf(thread -> !thread.isAlive());
            own = new PathComposer(world, transforms, adjustment);
            threadComposers.put(Thread.currentThread(), own);
        }
        return own;
    }
}
