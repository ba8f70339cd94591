package dev.phalanx.render.pipeline.pose;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.World;
import dev.phalanx.render.pipeline.frame.LayerQueue;
import dev.phalanx.render.pipeline.frame.LayerQueues;
import dev.phalanx.render.view.LayerName;
import dev.phalanx.render.view.PickableEmitter;
import dev.phalanx.render.view.ViewBox;
import java.util.Objects;
import java.util.function.Consumer;
import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;

/** Has an emitter measure the views of its kind, for picking. */
public final class EmitterMeasurer implements ViewBox {
    /** Takes a view that has been measured. The extent is in its layer's space, and the sort point in the world's. */
    @FunctionalInterface
    public interface Visitor {
        void visit(long entity, LayerQueue queue, float sortX, float sortY);
    }

    public final Class<?> type;

    private final PickableEmitter emitter;
    private final Query all;
    private final LayerQueues layers;
    private final PoseWindow poses;
    private final Matrix3x2f space = new Matrix3x2f();
    private final Consumer<Chunk> searchChunk = this::searchChunk;
    private final PoseWindow.PoseVisitor measure = this::measure;

    // Of the search in hand.
    private ViewExtent extent = new ViewExtent();
    private Visitor visitor = (entity, queue, x, y) -> {};

    // Of the view in hand.
    private boolean hasBox;
    private LayerName layer = LayerName.DEFAULT;
    private float sortX;
    private float sortY;

    public EmitterMeasurer(World world, Class<?> type, PickableEmitter emitter, LayerQueues layers, PoseWindow poses) {
        this.type = type;
        this.emitter = emitter;
        this.layers = layers;
        this.poses = poses;
        all = world.query(Aspect.all(type));
    }

    /** Visits each view that is shown, with its extent in {@code out}. */
    public void search(ViewExtent out, Visitor action) {
        extent = out;
        visitor = action;
        all.forEachChunk(searchChunk);
    }

    /** The same for one entity, whose pose has been loaded alone. */
    public void searchAlone(long entity, ViewExtent out, Visitor action) {
        extent = out;
        visitor = action;
        measure(entity, 0);
    }

    @Override
    public Matrix3x2fc space() {
        return space;
    }

    @Override
    public void set(float centerX, float centerY, float width, float height) {
        hasBox = true;
        extent.set(centerX, centerY, width / 2, 0, 0, height / 2);
    }

    @Override
    public void setLayer(LayerName name) {
        layer = Objects.requireNonNull(name, "the layer is null");
    }

    @Override
    public void setSortPoint(float x, float y) {
        sortX = space.m20 + (space.m00 * x + space.m10 * y);
        sortY = space.m21 + (space.m01 * x + space.m11 * y);
    }

    private void searchChunk(Chunk chunk) {
        poses.forEachShown(chunk, measure);
    }

    private void measure(long entity, int pose) {
        space.set(poses.a[pose], poses.b[pose], poses.c[pose], poses.d[pose], poses.x[pose], poses.y[pose]);
        hasBox = false;
        layer = LayerName.DEFAULT;
        setSortPoint(0, 0);
        emitter.measure(entity, this);
        if (hasBox) {
            extent.transform(space.m00, space.m01, space.m10, space.m11, space.m20, space.m21);
            if (extent.isFinite(sortX, sortY)) {
                visitor.visit(entity, layers.of(layer, entity), sortX, sortY);
            }
        }
    }
}
