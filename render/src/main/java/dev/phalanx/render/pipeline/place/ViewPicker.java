package dev.phalanx.render.pipeline.place;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.World;
import dev.phalanx.render.pipeline.frame.CullBox;
import dev.phalanx.render.pipeline.frame.LayerQueue;
import dev.phalanx.render.pipeline.frame.LayerQueues;
import dev.phalanx.render.pipeline.pose.CameraMapping;
import dev.phalanx.render.pipeline.pose.EmitterMeasurer;
import dev.phalanx.render.pipeline.pose.PoseWindow;
import dev.phalanx.render.pipeline.pose.ViewExtent;
import dev.phalanx.render.view.Bounds;
import dev.phalanx.render.view.Layer;
import dev.phalanx.render.view.PickableEmitter;
import dev.phalanx.render.view.SortOrder;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * Finds views by where they are in the world as it is now, on screen or off. A search measures only those that are
 * near, and needs neither a frame nor OpenGL.
 */
public final class ViewPicker {
    /** A view that was found. Its sort point is signed so that more is in front. */
    private record Hit(long entity, int layer, float y, float x, int slot, int visit) {}

    private static final Comparator<Hit> FRONT_FIRST = Comparator.comparingInt(Hit::layer)
            .thenComparingDouble(Hit::y)
            .thenComparingDouble(Hit::x)
            .thenComparingInt(Hit::slot)
            .thenComparingInt(Hit::visit)
            .reversed();

    private final World world;
    private final LayerQueues layers;
    private final CameraMapping camera;
    private final List<ViewPlacer> placers;
    private final List<EmitterMeasurer> measurers = new ArrayList<>();
    private final PoseWindow poses;
    private final ViewExtent extent = new ViewExtent();
    private final FrontViewFinder front;
    private float sortX;
    private float sortY;

    public ViewPicker(World world, LayerQueues layers, CameraMapping camera, List<ViewPlacer> placers) {
        this.world = world;
        this.layers = layers;
        this.camera = camera;
        this.placers = placers;
        poses = new PoseWindow(world, null);
        front = new FrontViewFinder(layers, camera, placers, measurers, poses);
    }

    public void addViewType(Class<?> type, PickableEmitter emitter) {
        measurers.add(new EmitterMeasurer(world, type, emitter, layers, poses));
    }

    /** The first of {@link #intersectsWithPoint}, or {@link Entity#NONE}. It makes no list. */
    public long frontAt(float x, float y) {
        begin();
        return front.find(x, y);
    }

    /** The entities with a view whose box holds this world point, front first. */
    public long[] intersectsWithPoint(float x, float y) {
        begin();
        Vector2f[] points = Arrays.stream(layers.backToFront)
                .map(queue -> camera.worldToLayer(queue.layer, new Vector2f(x, y)))
                .toArray(Vector2f[]::new);
        CullBox[] boxes =
                Arrays.stream(points).map(point -> boxAround(List.of(point))).toArray(CullBox[]::new);
        return find(boxes, queue -> extent.holds(points[queue.index]));
    }

    /** The entities with a view whose centre is in the rectangle between these two corners, front first. */
    public long[] intersectsWithRectangle(float x1, float y1, float x2, float y2) {
        begin();
        Bounds area = new Bounds(Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2));
        CullBox[] boxes = Arrays.stream(layers.backToFront)
                .map(queue -> inLayer(area, queue.layer))
                .toArray(CullBox[]::new);
        return find(boxes, queue -> {
            camera.layerToWorld(queue.layer, extent);
            return area.contains(extent.x, extent.y);
        });
    }

    /** The box around the entity's own views, or null if it shows none. */
    public @Nullable Bounds bounds(long entity) {
        begin();
        poses.loadAlone(entity);
        if (!world.isAttached(entity) || poses.hidden[0]) {
            return null;
        }
        List<Bounds> all = new ArrayList<>();
        for (ViewPlacer placer : placers) {
            LayerQueue queue = world.has(entity, placer.type) ? measure(placer, entity, 0) : null;
            if (queue != null) {
                all.add(boundsInWorld(queue));
            }
        }
        for (EmitterMeasurer measurer : measurers) {
            if (world.has(entity, measurer.type)) {
                measurer.searchAlone(entity, extent, (found, queue, x, y) -> all.add(boundsInWorld(queue)));
            }
        }
        return all.stream().reduce(Bounds::union).orElse(null);
    }

    /** Of the extent in hand, which is in the given layer. */
    private Bounds boundsInWorld(LayerQueue queue) {
        camera.layerToWorld(queue.layer, extent);
        return new Bounds(
                extent.x - extent.reachX(),
                extent.y - extent.reachY(),
                extent.x + extent.reachX(),
                extent.y + extent.reachY());
    }

    private void begin() {
        camera.refresh();
        poses.beginFrame();
    }

    /** The test is about the extent in hand, which is in the given layer. */
    private long[] find(CullBox[] boxes, Predicate<LayerQueue> test) {
        List<Hit> hits = new ArrayList<>();
        for (ViewPlacer placer : placers) {
            placer.search(poses, boxes, (chunk, row, pose, queue) -> {
                long entity = chunk.entities()[row];
                if (queue.layer.isPickable() && measure(placer, entity, pose) != null && test.test(queue)) {
                    hits.add(hit(entity, queue, hits.size()));
                }
            });
        }
        for (EmitterMeasurer measurer : measurers) {
            measurer.search(extent, (entity, queue, x, y) -> {
                if (queue.layer.isPickable() && test.test(queue)) {
                    sortX = x;
                    sortY = y;
                    hits.add(hit(entity, queue, hits.size()));
                }
            });
        }
        hits.sort(FRONT_FIRST);
        LongLinkedOpenHashSet entities = new LongLinkedOpenHashSet();
        hits.forEach(hit -> entities.add(hit.entity));
        return entities.toLongArray();
    }

    /** A box around the part of a layer that appears in an area of the world. */
    private CullBox inLayer(Bounds area, Layer layer) {
        CullBox wide =
                boxAround(List.of(new Vector2f(area.minX(), area.minY()), new Vector2f(area.maxX(), area.maxY())));
        // Mapping to the layer and back rounds by as much as the camera's position does.
        float room = 1e-5f * camera.distanceFromOrigin();
        wide.setAround(wide, room, room);
        List<Vector2f> corners = new ArrayList<>();
        for (int corner = 0; corner < 4; corner++) {
            corners.add(camera.worldToLayer(
                    layer,
                    new Vector2f(
                            wide.x + (corner < 2 ? -1 : 1) * wide.halfWidth,
                            wide.y + (corner % 2 == 0 ? -1 : 1) * wide.halfHeight)));
        }
        return boxAround(corners);
    }

    private static CullBox boxAround(List<Vector2f> points) {
        Vector2f min = new Vector2f(points.get(0));
        Vector2f max = new Vector2f(min);
        for (Vector2f point : points) {
            min.set(Math.min(min.x, point.x), Math.min(min.y, point.y));
            max.set(Math.max(max.x, point.x), Math.max(max.y, point.y));
        }
        CullBox box = new CullBox();
        box.setBetween(min.x, min.y, max.x, max.y);
        return box;
    }

    /** Takes a view in hand and gives its layer, or null if it would not be drawn. */
    private @Nullable LayerQueue measure(ViewPlacer placer, long entity, int pose) {
        if (!placer.visible.get(entity)) {
            return null;
        }
        LayerQueue queue = layers.of(placer.layer.get(entity), entity);
        placer.extent(entity, extent);
        extent.pose(poses, pose, camera.pixelScale(queue.layer));
        sortX = poses.x[pose] + placer.sortOffsetX.get(entity);
        sortY = poses.y[pose] + placer.sortOffsetY.get(entity);
        return extent.isFinite(sortX, sortY) ? queue : null;
    }

    private Hit hit(long entity, LayerQueue queue, int visit) {
        if (queue.order == SortOrder.UNSORTED) {
            return new Hit(entity, queue.index, 0, 0, 0, visit);
        }
        // Adding zero turns -0 into 0.
        return new Hit(
                entity, queue.index, sortY * queue.signY + 0f, sortX * queue.signX + 0f, Entity.slot(entity), visit);
    }
}
