package dev.phalanx.render;

import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.batch.FrameBuilder;
import dev.phalanx.render.gl.FramePainter;
import dev.phalanx.render.gl.Letterbox;
import java.util.function.LongConsumer;
import org.joml.Vector2f;

/** Draws a world's sprites and shapes. It belongs to the thread and the OpenGL context that it was created with. */
public final class Renderer implements AutoCloseable {
    private final Thread owner = Thread.currentThread();
    private final Assets assets;
    private final FramePainter painter;
    private final FrameBuilder builder;
    private final Letterbox box;
    private final RenderStats stats;
    private final String driver = FramePainter.driver();
    private final Vector2f pixelsPerWindowUnit = new Vector2f(1, 1);
    private int background;
    private boolean closed;

    private Renderer(World world, RendererConfig config) {
        assets = new Assets(config.assetRoot());
        painter = new FramePainter(config.layout(), config.sampling() == Sampling.LINEAR);
        builder = new FrameBuilder(world, assets, config.layout(), painter.pageSize(), painter.maxSide());
        box = new Letterbox(config.layout());
        stats = new RenderStats(builder);
        background = config.background();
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
            builder.build(box.pixelsPerUnit());
            long start = System.nanoTime();
            stats.drawCalls = painter.paint(builder.frame(), box, background);
            stats.drawTime = (System.nanoTime() - start) * 1e-9f;
        }
    }

    /** Draws the last frame once more, whatever has happened to the world since. */
    public void redraw(int pixelWidth, int pixelHeight) {
        if (setTargetSize(pixelWidth, pixelHeight)) {
            painter.paint(builder.frame(), box, background);
        }
    }

    /** Tells the conversions of window positions how large the window is: in its own units, and in pixels. */
    public void setWindowSize(int width, int height, int pixelWidth, int pixelHeight) {
        if (setTargetSize(pixelWidth, pixelHeight) && width > 0 && height > 0) {
            pixelsPerWindowUnit.set((float) pixelWidth / width, (float) pixelHeight / height);
        }
    }

    /** The images. */
    public Assets assets() {
        return assets;
    }

    /** The figures of the last frame. */
    public RenderStats stats() {
        return stats;
    }

    /** The driver's name for the GPU, or for the software that stands in for one. */
    public String driver() {
        return driver;
    }

    /** The entities of the last frame, one entry per view drawn, back to front. */
    public long[] drawOrder() {
        return builder.frame().drawOrder();
    }

    /** The same as {@link #drawOrder}, with no array. Some of the entities may have died since. */
    public void forEachDrawn(LongConsumer action) {
        builder.frame().forEachDrawn(action);
    }

    /** Sets the colour behind all layers, as {@code 0xRRGGBBAA}. */
    public void setBackground(int rgba) {
        background = rgba;
    }

    /** The current camera with the lowest slot, or {@code Entity.NONE}. */
    public long camera() {
        return builder.viewpoint().camera();
    }

    /** Makes this the only current camera; throws if the entity has no {@code Camera}. */
    public void setCamera(long entity) {
        builder.viewpoint().setCamera(entity);
    }

    /** Turns a window position into a virtual one, in place, and returns it. */
    public Vector2f windowToVirtual(Vector2f position) {
        return box.pixelToVirtual(position.mul(pixelsPerWindowUnit));
    }

    /** The inverse of {@link #windowToVirtual}. */
    public Vector2f virtualToWindow(Vector2f position) {
        return box.virtualToPixel(position).div(pixelsPerWindowUnit);
    }

    /** Turns a virtual position into the world position that the last frame showed there, in place, and returns it. */
    public Vector2f virtualToWorld(Vector2f position) {
        return builder.viewpoint().virtualToWorld(position);
    }

    /** The inverse of {@link #virtualToWorld}. */
    public Vector2f worldToVirtual(Vector2f position) {
        return builder.viewpoint().worldToVirtual(position);
    }

    /** Frees its GL objects; its context must be current. A second call does nothing. */
    @Override
    public void close() {
        if (!closed) {
            requireUsable();
            closed = true;
            painter.close();
        }
    }

    /** Tells whether there are pixels to draw. */
    private boolean setTargetSize(int pixelWidth, int pixelHeight) {
        requireUsable();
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
