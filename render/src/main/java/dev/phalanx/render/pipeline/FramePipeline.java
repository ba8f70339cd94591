package dev.phalanx.render.pipeline;

import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.pipeline.emit.EmitterPlacer;
import dev.phalanx.render.pipeline.emit.FrameQuadSink;
import dev.phalanx.render.pipeline.frame.LayerQueue;
import dev.phalanx.render.pipeline.frame.LayerQueues;
import dev.phalanx.render.pipeline.frame.PackedFrame;
import dev.phalanx.render.pipeline.pages.PageAllocator;
import dev.phalanx.render.pipeline.pages.PagedFiles;
import dev.phalanx.render.pipeline.place.CustomViewPlacer;
import dev.phalanx.render.pipeline.place.MeshPlacer;
import dev.phalanx.render.pipeline.place.ShapePlacer;
import dev.phalanx.render.pipeline.place.SpritePlacer;
import dev.phalanx.render.pipeline.place.TextPlacer;
import dev.phalanx.render.pipeline.place.ViewPicker;
import dev.phalanx.render.pipeline.place.ViewPlacer;
import dev.phalanx.render.pipeline.pose.CameraMapping;
import dev.phalanx.render.pipeline.pose.MotionSmoother;
import dev.phalanx.render.pipeline.pose.PoseWindow;
import dev.phalanx.render.view.Layout;
import dev.phalanx.render.view.PickableEmitter;
import dev.phalanx.render.view.QuadEmitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Places, culls, sorts and packs a world's views. It needs no OpenGL context, and once warm it allocates nothing. */
public final class FramePipeline implements AutoCloseable {
    private static final int LARGEST_PAGE = 8192;

    /** The frame that was built last; empty before the first. */
    public final PackedFrame frame;

    public final PagedFiles files;
    public final CameraMapping camera;
    public final MotionSmoother smoother;
    public final ViewPicker picker;
    public final TextPlacer texts;
    public final MeshPlacer meshes;
    private final SpritePlacer sprites;
    private final LayerQueues layers;
    private final PoseWindow poses;
    /** Of one entity's views, the one that is placed later is in front. */
    private final List<ViewPlacer> placers;

    private final List<EmitterPlacer> emitters = new ArrayList<>();
    private final World world;
    private final FrameQuadSink sink;

    private long placeNanos;
    private long sortNanos;
    private long packNanos;

    /** A pipeline that packs images into square pages of this size. */
    public FramePipeline(World world, Assets assets, Layout layout, int pageSize) {
        this(world, assets, layout, pageSize, Integer.MAX_VALUE);
    }

    /** The same for a driver that takes no texture with a side above {@code maxSide}. */
    public FramePipeline(World world, Assets assets, Layout layout, int pageSize, int maxSide) {
        if (pageSize < 1 || pageSize > LARGEST_PAGE) {
            throw new IllegalArgumentException(
                    "the page size is " + pageSize + ", but must be from 1 to " + LARGEST_PAGE);
        }
        smoother = new MotionSmoother(world);
        files = new PagedFiles(world, assets, new PageAllocator(pageSize, maxSide));

        frame = new PackedFrame(layout.layers().size());
        layers = new LayerQueues(layout);
        camera = new CameraMapping(world, layout, smoother);
        poses = new PoseWindow(world, smoother);
        texts = new TextPlacer(world, frame.quads, poses, layers, files);
        sprites = new SpritePlacer(world, frame.quads, poses, layers, files);
        meshes = new MeshPlacer(world, frame, poses, layers, files);
        placers = List.of(
                new ShapePlacer(world, frame.quads, poses, layers),
                sprites,
                meshes,
                new CustomViewPlacer(world, frame, poses, layers),
                texts);
        picker = new ViewPicker(world, layers, camera, placers);
        sink = new FrameQuadSink(frame.quads, layers, files);
        this.world = world;
    }

    public void addViewType(Class<?> type, QuadEmitter emitter) {
        Objects.requireNonNull(type, "the view's type is null");
        Objects.requireNonNull(emitter, "the emitter is null");
        if (emitters.stream().anyMatch(known -> known.type == type)) {
            throw new IllegalArgumentException(type.getSimpleName() + " has an emitter already");
        }
        emitters.add(new EmitterPlacer(world, type, emitter, poses, sink));
        if (emitter instanceof PickableEmitter pickable) {
            picker.addViewType(type, pickable);
        }
    }

    /** Builds the frame. The number of pixels per virtual unit decides how wide a hairline is. */
    public PackedFrame build(float pixelsPerUnit) {
        long start = System.nanoTime();
        place(pixelsPerUnit);
        long placed = System.nanoTime();
        frame.sort(layers);
        long sorted = System.nanoTime();
        frame.cutIntoBatches();
        placeNanos = placed - start;
        sortNanos = sorted - placed;
        packNanos = System.nanoTime() - sorted;
        return frame;
    }

    /** The seconds that the last frame spent placing and culling views and writing their quads. */
    public float placeTime() {
        return placeNanos * 1e-9f;
    }

    /** The seconds that the last frame spent sorting. */
    public float sortTime() {
        return sortNanos * 1e-9f;
    }

    /** The seconds that the last frame spent cutting the sorted quads into batches. */
    public float packTime() {
        return packNanos * 1e-9f;
    }

    /** Stops following the world and the assets. */
    @Override
    public void close() {
        smoother.motions.close();
        sprites.close();
        files.assets.removeUser(files);
    }

    private void place(float pixelsPerUnit) {
        files.beginFrame();
        sprites.beginFrame();
        frame.clear();
        meshes.history.beginFrame();
        smoother.catchUp();
        poses.beginFrame();
        camera.update(pixelsPerUnit);
        for (LayerQueue queue : layers.backToFront) {
            camera.begin(queue, frame.layerViews());
        }

        for (int i = 0; i < placers.size(); i++) {
            placers.get(i).placeAll();
        }
        for (int i = 0; i < emitters.size(); i++) {
            emitters.get(i).placeAll();
        }
        sprites.history.endFrame();
        meshes.history.endFrame();
    }
}
