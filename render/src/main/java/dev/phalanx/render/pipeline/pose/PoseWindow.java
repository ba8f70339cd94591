package dev.phalanx.render.pipeline.pose;

import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.RowVersions;
import dev.phalanx.ecs.World;
import dev.phalanx.render.pipeline.frame.CullBox;
import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.Transform;
import dev.phalanx.spatial.WorldTransforms;
import java.util.Arrays;
import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;

/**
 * The world matrices and anchors of a window of rows, small enough to stay in cache. Whatever a chunk has of
 * transforms, anchors and parents, the loop that places its views is then the same.
 */
public final class PoseWindow {
    public static final int WINDOW = RowVersions.blockSize();

    private static final float[] ZEROS = new float[WINDOW];

    public final float[] x = new float[WINDOW];
    public final float[] y = new float[WINDOW];
    /** Where the entity's x axis points: (a, b). Its y axis is (c, d). */
    public final float[] a = new float[WINDOW];

    public final float[] b = new float[WINDOW];
    public final float[] c = new float[WINDOW];
    public final float[] d = new float[WINDOW];
    /** Of the angles in the transforms, after {@link #loadTurns}. */
    public final float[] cosines = new float[WINDOW];

    public final float[] sines = new float[WINDOW];

    /** From the anchor to the view's centre, in half sizes. */
    public final float[] shiftX = new float[WINDOW];

    public final float[] shiftY = new float[WINDOW];
    /** Whether any shift may be other than zero. */
    public boolean anchored;
    /** Whether the entity or an ancestor is hidden. */
    public final boolean[] hidden = new boolean[WINDOW];

    public boolean anyHidden;
    public final HiddenEntities hiddenEntities;
    /** Those that were loaded last. */
    private final RowWindow rows = new RowWindow();

    public final Mapper<Transform> transforms;
    public final FloatField localX;
    public final FloatField localY;
    public final FloatField rotation;
    public final FloatField scaleX;
    public final FloatField scaleY;
    public final Mapper<Anchor> anchors;
    public final FloatField anchorX;
    public final FloatField anchorY;

    private final World world;
    private final WorldTransforms worldTransforms;
    private final @Nullable MotionSmoother smoother;
    private final SinCosTable sinCos = new SinCosTable();
    private final float[] angles = new float[WINDOW];

    /** Where a window's transforms are until their axes are turned. */
    private final float[][] values = {x, y, angles, a, d};

    private final Matrix3x2f matrix = new Matrix3x2f();
    /** A pass composes every tree, so it waits until a view with a parent needs it. */
    private boolean passIsDue;

    /** Takes an entity whose pose is in the window. */
    @FunctionalInterface
    public interface PoseVisitor {
        void visit(long entity, int pose);
    }

    /** With no smoother, the poses are those of the transforms as they are. */
    public PoseWindow(World world, @Nullable MotionSmoother smoother) {
        this.world = world;
        this.smoother = smoother;
        worldTransforms = smoother == null ? new WorldTransforms(world) : smoother.transforms;
        hiddenEntities = new HiddenEntities(world);
        transforms = world.mapper(Transform.class);
        localX = transforms.floatField("x");
        localY = transforms.floatField("y");
        rotation = transforms.floatField("rotation");
        scaleX = transforms.floatField("scaleX");
        scaleY = transforms.floatField("scaleY");
        anchors = world.mapper(Anchor.class);
        anchorX = anchors.floatField("x");
        anchorY = anchors.floatField("y");
    }

    public void beginFrame() {
        passIsDue = true;
        hiddenEntities.beginFrame();
    }

    public boolean isSmoothed(Chunk chunk) {
        return smoother != null && smoother.appliesTo(chunk);
    }

    /** The farthest that smoothing takes one of the chunk's entities from its transform. */
    public float largestMove(Chunk chunk) {
        return smoother != null && smoother.appliesTo(chunk) ? smoother.motions.largestMove : 0;
    }

    /** The most that smoothing adds to one of the chunk's scales. */
    public float largestGrowth(Chunk chunk) {
        return smoother != null && smoother.appliesTo(chunk) ? smoother.motions.largestGrowth : 0;
    }

    /** Loads a chunk window by window, and gives each entity that is not hidden with the index of its pose. */
    public void forEachShown(Chunk chunk, PoseVisitor visitor) {
        for (int from = chunk.from(); from < chunk.to(); from += WINDOW) {
            int count = Math.min(WINDOW, chunk.to() - from);
            load(chunk, from, count);
            for (int i = 0; i < count; i++) {
                long entity = chunk.entities()[from + i];
                if (!hidden[i] && !hiddenEntities.isMarked(entity)) {
                    visitor.visit(entity, i);
                }
            }
        }
    }

    /** Fills the arrays, from index 0, for {@code count} rows of a chunk. */
    public void load(Chunk chunk, int from, int count) {
        rows.setRange(chunk, from, count);
        loadRows(chunk, count);
        if (hiddenEntities.areMany()) {
            findMarked(rows.entities(), from, count);
        }
        if (chunk.hasParents()) {
            composeChildren(rows.entities(), from, count);
        }
    }

    /** The same for some rows of the chunk's table, given from a base, of which none is marked as hidden. */
    public void loadPicked(Chunk chunk, int base, char[] picks, int count, boolean hasParents) {
        rows.setPicked(chunk, base, picks, count);
        loadRows(chunk, count);
        if (hasParents) {
            composeChildren(rows.entities(), 0, count);
        }
    }

    /** Fills only {@link #cosines} and {@link #sines}, for such rows that have transforms. */
    public void loadTurns(Chunk chunk, int base, char[] picks, int count) {
        rows.setPicked(chunk, base, picks, count);
        rows.copy(rotation, angles);
        sinCos.fill(angles, count, cosines, sines);
    }

    private void loadRows(Chunk chunk, int count) {
        if (transforms.hasColumns(chunk)) {
            loadTransforms(chunk, count);
        } else {
            for (int i = 0; i < count; i++) {
                set(i, matrix.identity());
            }
        }
        loadAnchors(chunk, count);
        if (anyHidden) {
            Arrays.fill(hidden, false);
            anyHidden = false;
        }
    }

    /** Whether a view that a centred square of this half side holds is surely clear of a box, given its pose. */
    public boolean isClearOf(CullBox box, int i, float halfSide) {
        float reach = halfSide * (1 + Math.abs(shiftX[i]) + Math.abs(shiftY[i]));
        return box.isClearOf(
                x[i], y[i], reach * (Math.abs(a[i]) + Math.abs(c[i])), reach * (Math.abs(b[i]) + Math.abs(d[i])));
    }

    /** Fills index 0 for one entity. */
    public void loadAlone(long entity) {
        set(0, worldTransforms.toWorld(entity, matrix));
        boolean hasAnchor = anchors.has(entity);
        anchored |= hasAnchor;
        shiftX[0] = hasAnchor ? 1 - 2 * anchorX.get(entity) : 0;
        shiftY[0] = hasAnchor ? 1 - 2 * anchorY.get(entity) : 0;
        hidden[0] = hiddenEntities.hides(entity);
        anyHidden |= hidden[0];
    }

    private void loadTransforms(Chunk chunk, int count) {
        rows.copy(localX, x);
        rows.copy(localY, y);
        rows.copy(rotation, angles);
        rows.copy(scaleX, a);
        rows.copy(scaleY, d);
        if (smoother != null && smoother.appliesTo(chunk)) {
            smoother.adjust(rows, values);
        }
        turnAxes(count);
    }

    /** Takes the scales from {@link #a} and {@link #d}. */
    private void turnAxes(int count) {
        if (Arrays.equals(angles, 0, count, ZEROS, 0, count)) {
            System.arraycopy(ZEROS, 0, b, 0, count);
            System.arraycopy(ZEROS, 0, c, 0, count);
            return;
        }
        sinCos.fill(angles, count, cosines, sines);
        scale(a, sines, 1, b, count);
        scale(d, sines, -1, c, count);
        scale(a, cosines, 1, a, count);
        scale(d, cosines, 1, d, count);
    }

    /** A longer loop would not be vectorised. */
    private static void scale(float[] lengths, float[] factors, float sign, float[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] = sign * factors[i] * lengths[i];
        }
    }

    private void loadAnchors(Chunk chunk, int count) {
        if (!anchors.hasColumns(chunk)) {
            if (anchored) {
                Arrays.fill(shiftX, 0);
                Arrays.fill(shiftY, 0);
                anchored = false;
            }
            return;
        }
        anchored = true;
        rows.copy(anchorX, shiftX);
        rows.copy(anchorY, shiftY);
        for (int i = 0; i < count; i++) {
            shiftX[i] = 1 - 2 * shiftX[i];
            shiftY[i] = 1 - 2 * shiftY[i];
        }
    }

    private void findMarked(long[] entities, int from, int count) {
        for (int i = 0; i < count; i++) {
            hidden[i] = hiddenEntities.isMarked(entities[from + i]);
            anyHidden |= hidden[i];
        }
    }

    private void composeChildren(long[] entities, int from, int count) {
        if (passIsDue) {
            passIsDue = false;
            worldTransforms.beginPass();
        }
        for (int i = 0; i < count; i++) {
            long parent = world.parent(entities[from + i]);
            if (parent != Entity.NONE) {
                hidden[i] |= hiddenEntities.hides(parent);
                anyHidden |= hidden[i];
                set(i, worldTransforms.toWorldInPass(entities[from + i], matrix));
            }
        }
    }

    private void set(int i, Matrix3x2f m) {
        x[i] = m.m20;
        y[i] = m.m21;
        a[i] = m.m00;
        b[i] = m.m01;
        c[i] = m.m10;
        d[i] = m.m11;
    }
}
