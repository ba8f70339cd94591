package dev.phalanx.render;

import dev.phalanx.ecs.Time;
import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Image;
import dev.phalanx.render.gl.DriverInfo;
import dev.phalanx.render.gl.FramePainter;
import dev.phalanx.render.gl.Letterbox;
import dev.phalanx.render.gl.window.GlContext;
import dev.phalanx.render.pipeline.FramePipeline;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.Bounds;
import dev.phalanx.render.view.FilterEffect;
import dev.phalanx.render.view.Layout;
import dev.phalanx.render.view.QuadEmitter;
import dev.phalanx.spatial.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Draws a world's views. It belongs to the thread and the OpenGL context that it was created with. */
public final class Renderer implements AutoCloseable {
    private final Thread owner = Thread.currentThread();
    private final Assets assets;
    private final Layout layout;
    private final FramePainter painter;
    private final FramePipeline pipeline;
    private final Letterbox box;
    private final RenderStats stats;
    private final DriverInfo driver = DriverInfo.current();
    private final long window = GlContext.currentWindow();
    private final Vector2f pixelsPerWindowUnit = new Vector2f(1, 1);
    private final Time time;
    private volatile List<FilterEffect> filters;
    private int background;
    private float frameTime;
    private int framebuffer;
    private boolean painting;
    private boolean closed;

    private Renderer(World world, RendererConfig config) {
        assets = new Assets(config.painter.assetRoot());
        assets.belongToThisThread();
        layout = config.layout();
        assets.setReloading(config.reloadFiles);
        painter = new FramePainter(world, config.layout(), config.painter, assets);
        pipeline = painter.pipeline;
        pipeline.files.pages.setSmoothByDefault(config.sampling == Sampling.LINEAR);
        box = new Letterbox(config.layout(), config.wholeScale);
        stats = new RenderStats(pipeline);
        time = world.time();
        filters = config.filters;
        background = config.background;
    }

    /** Makes a renderer in the caller's current context, which must have LWJGL's capabilities for OpenGL 3.3. */
    public static Renderer create(World world, RendererConfig config) {
        FramePainter.requireContext();
        return new Renderer(world, config);
    }

    /**
     * Draws the world into the bound framebuffer, centred between black bars if the proportions differ, and restores
     * the GL state that it touched. At a size of zero it does nothing.
     */
    public void render(int pixelWidth, int pixelHeight) {
        if (setTargetSize(pixelWidth, pixelHeight)) {
            frameTime = (float) time.elapsed();
            long start = System.nanoTime();
            painter.build(box.pixelsPerUnit(), filters);
            stats.drawCalls = paint();
            framebuffer = painter.target();
            float building = stats.placeTime() + stats.sortTime() + stats.packTime();
            stats.drawTime = (System.nanoTime() - start) * 1e-9f - building;
        }
    }

    /** Draws the last frame once more, whatever has happened to the world since. */
    public void redraw(int pixelWidth, int pixelHeight) {
        if (setTargetSize(pixelWidth, pixelHeight)) {
            paint();
        }
    }

    /** Sets how large the window is, for converting its positions: in its own units, and in pixels. */
    public void setWindowSize(int width, int height, int pixelWidth, int pixelHeight) {
        if (setTargetSize(pixelWidth, pixelHeight) && width > 0 && height > 0) {
            pixelsPerWindowUnit.set((float) pixelWidth / width, (float) pixelHeight / height);
        }
    }

    /** Writes the width and height of a text's box to {@code out} and returns that. It waits for the font. */
    public Vector2f measure(BitmapText text, Vector2f out) {
        requireUsable();
        return pipeline.texts.measure(text, out);
    }

    /** Makes the next frame wait for all files that its views name, as the first does: for a new scene. */
    public void awaitFilesBeforeNextFrame() {
        pipeline.files.awaitBeforeNextFrame();
        painter.noteNewScene();
    }

    /**
     * Chooses how one image, atlas or font is read, from the next frame on. The choice may be made before the file is
     * loaded, and outlasts its unloading. Crisp and smooth pictures share a draw call.
     */
    public void setSampling(String path, Sampling mode) {
        requireNotPainting();
        Objects.requireNonNull(mode, "the sampling is null");
        pipeline.files.setSmooth(Image.of(path).path(), mode == Sampling.LINEAR);
    }

    /**
     * Has an emitter draw every entity with this component, from the next frame on. Of one entity's views, those of
     * types that were added later are in front.
     *
     * @throws IllegalArgumentException if the type has an emitter already
     */
    public void addViewType(Class<?> type, QuadEmitter emitter) {
        requireNotPainting();
        pipeline.addViewType(type, emitter);
    }

    /** The images, fonts and other files. */
    public Assets assets() {
        return assets;
    }

    /** The virtual size and the layers. */
    public Layout layout() {
        return layout;
    }

    /** The figures of the last frame. */
    public RenderStats stats() {
        return stats;
    }

    /** The driver's limits, and the target and window as of the last size that was not zero. */
    public RenderContext context() {
        return new RenderContext(driver, framebuffer, box, window, pixelsPerWindowUnit);
    }

    /** The entities of the last frame, one entry per view drawn, back to front. */
    public long[] drawOrder() {
        return pipeline.frame.drawOrder();
    }

    /** The same as {@link #drawOrder}, with no array. Some of the entities may have died since. */
    public void forEachDrawn(LongConsumer action) {
        pipeline.frame.forEachDrawn(action);
    }

    /** Sets the colour behind all layers, as {@code 0xRRGGBBAA}. */
    public void setBackground(int rgba) {
        background = rgba;
    }

    /** Adds a filter after the others. */
    public synchronized void addFilter(FilterEffect filter) {
        List<FilterEffect> more = new ArrayList<>(filters);
        more.add(Objects.requireNonNull(filter, "the filter is null"));
        filters = List.copyOf(more);
    }

    /** Takes a filter out, and returns whether it was there. */
    public synchronized boolean removeFilter(FilterEffect filter) {
        List<FilterEffect> rest = new ArrayList<>(filters);
        boolean removed = rest.remove(filter);
        filters = List.copyOf(rest);
        return removed;
    }

    /** Takes all filters out. */
    public synchronized void clearFilters() {
        filters = List.of();
    }

    /** The filters in the order that they run, as a list that does not change. */
    public List<FilterEffect> filters() {
        return filters;
    }

    /** Has the next frame read and compile the shaders of meshes and filters again, those that failed too. */
    public void reloadShaders() {
        requireUsable();
        painter.forgetShaders();
    }

    /** The current camera with the lowest slot, or {@code Entity.NONE}. */
    public long camera() {
        return pipeline.camera.currentCamera();
    }

    /** Makes this the only current camera; throws if the entity has no {@code Camera}. */
    public void setCamera(long entity) {
        pipeline.camera.setCamera(entity);
    }

    /**
     * Shows an entity with an {@code Interpolation} at its transform at once, as after a teleport. It holds for the
     * running fixed step, or else the last. A system may call it from any thread.
     */
    public void snap(long entity) {
        pipeline.smoother.snap(entity);
    }

    /** Where a frame would draw the entity now, in world coordinates: smoothed, and composed with its parents. */
    public Transform drawnTransform(long entity) {
        requireUsable();
        return pipeline.smoother.drawnTransform(entity);
    }

    /** Turns a window position into a virtual one, in place, and returns it. */
    public Vector2f windowToVirtual(Vector2f position) {
        return box.pixelToVirtual(position.mul(pixelsPerWindowUnit));
    }

    /** The inverse of {@link #windowToVirtual}. */
    public Vector2f virtualToWindow(Vector2f position) {
        return box.virtualToPixel(position).div(pixelsPerWindowUnit);
    }

    /**
     * Turns a virtual position into the world position there, in place, and returns it. In a system the camera is the
     * last frame's, which the player sees; between frames it is the present one.
     */
    public Vector2f virtualToWorld(Vector2f position) {
        return pipeline.camera.virtualToWorld(position);
    }

    /** The inverse of {@link #virtualToWorld}. */
    public Vector2f worldToVirtual(Vector2f position) {
        return pipeline.camera.worldToVirtual(position);
    }

    /**
     * The entities with a view whose axis-aligned box holds this world point, once each and front first. Strokes and
     * edges count, and views off the screen, but not hidden ones. It reads the present state, and visits every view.
     */
    public long[] intersectsWithPoint(float x, float y) {
        requireUsable();
        return pipeline.picker.intersectsWithPoint(x, y);
    }

    /** The first of {@link #intersectsWithPoint}, or {@code Entity.NONE}. It is quicker, and makes no list. */
    public long frontAt(float x, float y) {
        requireUsable();
        return pipeline.picker.frontAt(x, y);
    }

    /** As {@link #intersectsWithPoint}, for views with their centre in this rectangle. Its corners may be swapped. */
    public long[] intersectsWithRectangle(float minX, float minY, float maxX, float maxY) {
        requireUsable();
        return pipeline.picker.intersectsWithRectangle(minX, minY, maxX, maxY);
    }

    /** The world box around the entity's own views, without its children's, or null if it shows none. */
    public @Nullable Bounds bounds(long entity) {
        requireUsable();
        return pipeline.picker.bounds(entity);
    }

    /** Frees its GL objects; its context must be current. A second call does nothing. */
    @Override
    public void close() {
        if (!closed) {
            requireNotPainting();
            closed = true;
            painter.close();
            assets.close();
        }
    }

    private int paint() {
        painting = true;
        try {
            return painter.paint(box, background, filters, frameTime);
        } finally {
            painting = false;
        }
    }

    private void requireNotPainting() {
        requireUsable();
        if (painting) {
            throw new IllegalStateException("the renderer cannot draw, be resized or close from inside a custom view");
        }
    }

    /** Returns whether there are pixels to draw. */
    private boolean setTargetSize(int pixelWidth, int pixelHeight) {
        requireNotPainting();
        if (pixelWidth < 0 || pixelHeight < 0) {
            throw new IllegalArgumentException(
                    "the size is " + pixelWidth + " x " + pixelHeight + ", but cannot be negative");
        }
        if (pixelWidth == 0 || pixelHeight == 0) {
            return false;
        }
        box.fit(pixelWidth, pixelHeight);
        return true;
    }

    private void requireUsable() {
        if (closed) {
            throw new IllegalStateException("the renderer is closed");
        }
        if (!Thread.currentThread().equals(owner)) {
            throw new IllegalStateException("the renderer belongs to the thread \"" + owner.getName()
                    + "\", but was called from \"" + Thread.currentThread().getName() + "\"");
        }
    }
}
