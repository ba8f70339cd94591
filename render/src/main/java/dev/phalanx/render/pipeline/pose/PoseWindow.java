package dev.phalanx.render.pipeline.pose;

import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.World;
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
    public static final int WINDOW = 1024;

    private static final float[] ZEROS = new float[WINDOW];

    public final float[] x = new float[WINDOW];
    public final float[] y = new float[WINDOW];
    /** Where the entity's x axis points: (a, b). Its y axis is (c, d). */
    public final float[] a = new float[WINDOW];

    public final float[] b = new float[WINDOW];
    public final float[] c = new float[WINDOW];
    public final float[] d = new float[WINDOW];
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
    public final RowWindow rows = new RowWindow();
    /** Whether any entity of the chunk in hand has one. */
    public boolean hasParents;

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
    /** A window's transforms while they are smoothed. */
    private final float[][] smoothed = {x, y, new float[WINDOW], new float[WINDOW], new float[WINDOW]};

    private final Matrix3x2f matrix = new Matrix3x2f();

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
        worldTransforms.beginPass();
        hiddenEntities.beginFrame();
    }

    public void beginChunk(Chunk chunk) {
        hasParents = chunk.hasParents();
    }

    /** Whether the position and scale in their transforms are all there is to these rows' poses. */
    public boolean areUpright(RowWindow window) {
        Chunk chunk = window.chunk();
        return !hasParents
                && !hiddenEntities.areMany()
                && transforms.hasColumns(chunk)
                && !anchors.hasColumns(chunk)
                && (smoother == null || !smoother.appliesTo(chunk))
                && Arrays.equals(
                        window.read(rotation), window.from, window.from + window.count, ZEROS, 0, window.count);
    }

    /** The farthest that smoothing takes one of the chunk's entities from its transform. */
    public float largestMove(Chunk chunk) {
        return smoother != null && smoother.appliesTo(chunk) ? smoother.motions.largestMove : 0;
    }

    /** The most that smoothing adds to one of the chunk's scales. */
    public float largestGrowth(Chunk chunk) {
        return smoother != null && smoother.appliesTo(chunk) ? smoother.motions.largestGrowth : 0;
    }

    /** Fills the arrays, from index 0, for {@code count} rows of the chunk in hand. */
    public void load(Chunk chunk, int from, int count) {
        rows.setRange(chunk, from, count);
        loadRows(chunk, from, count);
    }

    /** The same for the first {@code count} of {@link RowWindow#picks}. */
    public void loadPicked(Chunk chunk, int count) {
        rows.setPicked(chunk, count);
        loadRows(chunk, 0, count);
    }

    private void loadRows(Chunk chunk, int from, int count) {
        if (transforms.hasColumns(chunk)) {
            loadTransforms(chunk, from, count);
        } else {
            for (int i = 0; i < count; i++) {
                set(i, matrix.identity());
            }
        }
        loadAnchors(chunk, from, count);
        if (anyHidden) {
            Arrays.fill(hidden, false);
            anyHidden = false;
        }
        if (hiddenEntities.areMany()) {
            findMarked(rows.entities(), from, count);
        }
        if (hasParents) {
            composeChildren(rows.entities(), from, count);
        }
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

    private void loadTransforms(Chunk chunk, int from, int count) {
        System.arraycopy(rows.read(localX), from, x, 0, count);
        System.arraycopy(rows.read(localY), from, y, 0, count);
        if (smoother != null && smoother.appliesTo(chunk)) {
            System.arraycopy(rows.read(rotation), from, smoothed[2], 0, count);
            System.arraycopy(rows.read(scaleX), from, smoothed[3], 0, count);
            System.arraycopy(rows.read(scaleY), from, smoothed[4], 0, count);
            smoother.adjust(rows, smoothed);
            loadAxes(smoothed[2], smoothed[3], smoothed[4], 0, count);
        } else {
            loadAxes(rows.read(rotation), rows.read(scaleX), rows.read(scaleY), from, count);
        }
    }

    private void loadAxes(float[] angles, float[] widths, float[] heights, int from, int count) {
        if (Arrays.equals(angles, from, from + count, ZEROS, 0, count)) {
            System.arraycopy(widths, from, a, 0, count);
            System.arraycopy(ZEROS, 0, b, 0, count);
            System.arraycopy(ZEROS, 0, c, 0, count);
            System.arraycopy(heights, from, d, 0, count);
            return;
        }
        SinCosTable.fill(angles, from, count, a, b);
        for (int i = 0; i < count; i++) {
            c[i] = -b[i] * heights[from + i];
            d[i] = a[i] * heights[from + i];
            a[i] *= widths[from + i];
            b[i] *= widths[from + i];
        }
    }

    private void loadAnchors(Chunk chunk, int from, int count) {
        if (!anchors.hasColumns(chunk)) {
            if (anchored) {
                Arrays.fill(shiftX, 0);
                Arrays.fill(shiftY, 0);
                anchored = false;
            }
            return;
        }
        anchored = true;
        float[] xs = rows.read(anchorX);
        float[] ys = rows.read(anchorY);
        for (int i = 0; i < count; i++) {
            shiftX[i] = 1 - 2 * xs[from + i];
            shiftY[i] = 1 - 2 * ys[from + i];
        }
    }

    private void findMarked(long[] entities, int from, int count) {
        for (int i = 0; i < count; i++) {
            hidden[i] = hiddenEntities.isMarked(entities[from + i]);
            anyHidden |= hidden[i];
        }
    }

    private void composeChildren(long[] entities, int from, int count) {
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
