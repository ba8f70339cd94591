package dev.phalanx.render.pipeline.pose;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.BooleanField;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Row;
import dev.phalanx.ecs.RowBody;
import dev.phalanx.ecs.Time;
import dev.phalanx.ecs.World;
import dev.phalanx.render.pipeline.frame.LayerQueue;
import dev.phalanx.render.pipeline.frame.PackedFrame;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.Layer;
import dev.phalanx.render.view.Layout;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;

/** The camera of a world, and the mapping between world and virtual coordinates that it gives. */
public final class CameraMapping {
    private final Layout layout;
    private final Time time;
    private final Query cameras;
    private final Mapper<Camera> mapper;
    private final FloatField zooms;
    private final BooleanField currents;
    private final MotionSmoother smoother;
    private final Matrix3x2f pose = new Matrix3x2f();
    private final RowBody consider = this::consider;
    private long lowest;

    // As of the last update.
    private boolean known;
    private float pixelsPerUnit = 1;
    private boolean present;
    private float x;
    private float y;
    private float cos = 1;
    private float sin;
    private float zoom = 1;

    public CameraMapping(World world, Layout layout, MotionSmoother smoother) {
        this.layout = layout;
        time = world.time();
        this.smoother = smoother;
        cameras = world.query(Aspect.all(Camera.class));
        mapper = world.mapper(Camera.class);
        zooms = mapper.floatField("zoom");
        currents = mapper.booleanField("current");
    }

    /** The current camera with the lowest slot, or {@link Entity#NONE}. */
    public long currentCamera() {
        // A loop makes an object, and a frame may ask several times.
        if (cameras.count() <= 1) {
            long only = cameras.first();
            return only != Entity.NONE && currents.get(only) ? only : Entity.NONE;
        }
        lowest = Entity.NONE;
        cameras.forEach(consider);
        return lowest;
    }

    /** Makes this the only current camera; throws if the entity has no {@link Camera}. */
    public void setCamera(long entity) {
        currents.setIfChanged(entity, true);
        cameras.forEach(row -> currents.setIfChanged(row, row.entity() == entity));
    }

    /** Turns a virtual position into a world one, in place. In a system, the last frame's camera counts. */
    public Vector2f virtualToWorld(Vector2f position) {
        refresh();
        if (!present) {
            return position;
        }
        float dx = (position.x - layout.width() / 2f) / zoom;
        float dy = (position.y - layout.height() / 2f) / zoom;
        return position.set(x + cos * dx - sin * dy, y + sin * dx + cos * dy);
    }

    /** The inverse of {@link #virtualToWorld}. */
    public Vector2f worldToVirtual(Vector2f position) {
        refresh();
        if (!present) {
            return position;
        }
        float dx = (position.x - x) * zoom;
        float dy = (position.y - y) * zoom;
        return position.set(layout.width() / 2f + cos * dx + sin * dy, layout.height() / 2f - sin * dx + cos * dy);
    }

    /** Turns a world position into the one that appears there in a layer, in place. */
    public Vector2f worldToLayer(Layer layer, Vector2f position) {
        if (!present || layer.isScreenSpace()) {
            return worldToVirtual(position);
        }
        return position.sub(x * (1 - layer.parallaxX()), y * (1 - layer.parallaxY()));
    }

    /** Moves an extent from a layer to where it appears in the world. */
    public void layerToWorld(Layer layer, ViewExtent extent) {
        if (present && layer.isScreenSpace()) {
            extent.x -= layout.width() / 2f;
            extent.y -= layout.height() / 2f;
            extent.transform(cos / zoom, sin / zoom, -sin / zoom, cos / zoom, x, y);
        } else if (present) {
            extent.x += x * (1 - layer.parallaxX());
            extent.y += y * (1 - layer.parallaxY());
        }
    }

    /** As of the last update, along both axes together. */
    public float distanceFromOrigin() {
        return present ? Math.abs(x) + Math.abs(y) : 0;
    }

    /** Pixels per unit of a layer. */
    public float pixelScale(Layer layer) {
        return present && !layer.isScreenSpace() ? zoom * pixelsPerUnit : pixelsPerUnit;
    }

    /**
     * Catches up with the world, except during an update: the pointer was mapped with the camera that the player saw,
     * and must meet the same screen-space views however far that camera has moved since.
     */
    public void refresh() {
        if (!known || time.phase() == null) {
            update(pixelsPerUnit);
        }
    }

    public void update(float newPixelsPerUnit) {
        pixelsPerUnit = newPixelsPerUnit;
        known = true;
        long camera = currentCamera();
        present = camera != Entity.NONE;
        if (present) {
            smoother.catchUp();
            smoother.transforms.toWorld(camera, pose);
            float newZoom = zooms.get(camera);
            if (!pose.isFinite() || !(newZoom > 0 && Float.isFinite(newZoom))) {
                throw new IllegalStateException("the camera " + Entity.toString(camera) + " is at (" + pose.m20 + ", "
                        + pose.m21 + ") with zoom " + newZoom
                        + ", but its transform must be finite and its zoom positive");
            }
            double turn = smoother.turnOf(camera);
            x = pose.m20;
            y = pose.m21;
            cos = (float) Math.cos(turn);
            sin = (float) Math.sin(turn);
            zoom = newZoom;
        }
    }

    /** Begins a layer's frame, and writes its entry of {@link PackedFrame#layerViews}. */
    public void begin(LayerQueue queue, float[] views) {
        boolean follows = present && !queue.layer.isScreenSpace();
        float halfWidth = layout.width() / 2f;
        float halfHeight = layout.height() / 2f;
        float centerX = follows ? x * queue.layer.parallaxX() : halfWidth;
        float centerY = follows ? y * queue.layer.parallaxY() : halfHeight;
        float scale = follows ? zoom : 1;
        float c = follows ? cos : 1;
        float s = follows ? sin : 0;
        queue.begin(
                centerX,
                centerY,
                (Math.abs(c) * halfWidth + Math.abs(s) * halfHeight) / scale,
                (Math.abs(s) * halfWidth + Math.abs(c) * halfHeight) / scale);
        queue.pixelScale = pixelScale(queue.layer);
        queue.cos = c;
        queue.sin = s;
        views[4 * queue.index] = centerX;
        views[4 * queue.index + 1] = centerY;
        views[4 * queue.index + 2] = c * scale;
        views[4 * queue.index + 3] = s * scale;
    }

    private void consider(Row row) {
        if (currents.get(row) && (lowest == Entity.NONE || Entity.slot(row.entity()) < Entity.slot(lowest))) {
            lowest = row.entity();
        }
    }
}
