package dev.phalanx.render.pipeline;

import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.Layout;
import dev.phalanx.render.view.Shader;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector2f;

/** Places, culls, sorts and packs a world's views. It needs no OpenGL context, and once warm it allocates nothing. */
public final class Pipeline implements AutoCloseable {
    private static final int LARGEST_PAGE = 8192;

    private final PackedFrame frame;
    private final PlacedFiles files;
    private final SpriteHistory history;
    private final TextPlacer texts;
    private final MeshPlacer meshes;
    private final LayerQueues layers;
    private final Viewpoint viewpoint;
    private final Smoothing smoothing;
    private final Poses poses;
    /** Of one entity's views, the one that is placed later is in front. */
    private final List<ViewPlacer> placers;

    private final Picker picker;
    private final DepthSorter sorter;
    private long placeNanos;
    private long sortNanos;
    private long packNanos;

    /** A pipeline that packs images into square pages of this size. */
    public Pipeline(World world, Assets assets, Layout layout, int pageSize) {
        this(world, assets, layout, pageSize, Integer.MAX_VALUE);
    }

    /** The same for a driver that takes no texture with a side above {@code maxSide}. */
    public Pipeline(World world, Assets assets, Layout layout, int pageSize, int maxSide) {
        if (pageSize < 1 || pageSize > LARGEST_PAGE) {
            throw new IllegalArgumentException(
                    "the page size is " + pageSize + ", but must be from 1 to " + LARGEST_PAGE);
        }
        smoothing = new Smoothing(world);
        files = new PlacedFiles(world, assets, new ImagePages(pageSize, maxSide));
        history = new SpriteHistory(files);
        frame = new PackedFrame(files.pages, layout.layers().size());
        layers = new LayerQueues(layout);
        viewpoint = new Viewpoint(world, layout, smoothing);
        poses = new Poses(world, smoothing);
        texts = new TextPlacer(world, frame.quads, poses, layers, files);
        meshes = new MeshPlacer(world, frame, poses, layers, files);
        placers = List.of(
                new ShapePlacer(world, frame.quads, poses, layers),
                new SpritePlacer(world, frame.quads, poses, layers, files, history),
                meshes,
                new CustomPlacer(world, frame, poses, layers),
                texts);
        picker = new Picker(world, layers, viewpoint, placers);
        sorter = new DepthSorter(frame.quads);
    }

    /** Builds the frame for a picture with one pixel per virtual unit. */
    public PackedFrame build() {
        return build(1);
    }

    /** Builds the frame. The number of pixels per virtual unit decides how wide a hairline is. */
    public PackedFrame build(float pixelsPerUnit) {
        long start = System.nanoTime();
        frame.clear();
        place(pixelsPerUnit);
        long placed = System.nanoTime();
        sort();
        long sorted = System.nanoTime();
        frame.cutIntoBatches();
        placeNanos = placed - start;
        sortNanos = sorted - placed;
        packNanos = System.nanoTime() - sorted;
        return frame;
    }

    /** The frame that was built last; empty before the first. */
    public PackedFrame frame() {
        return frame;
    }

    /** The camera. */
    public Viewpoint viewpoint() {
        return viewpoint;
    }

    /** Where entities are drawn between fixed steps. */
    public Smoothing smoothing() {
        return smoothing;
    }

    /** Finds views by where they are. */
    public Picker picker() {
        return picker;
    }

    /** Makes the next frame wait for all files that its views name, as the first does. */
    public void awaitFilesBeforeNextFrame() {
        files.awaitBeforeNextFrame();
    }

    /** Says how the pictures of files that have no setting of their own are read, before any has been placed. */
    public void setSmoothByDefault(boolean smooth) {
        files.pages.setSmoothByDefault(smooth);
    }

    /** Says how the pictures of one file are read, from the next frame on. */
    public void setSmooth(String path, boolean smooth) {
        if (files.pages.setSmooth(path, smooth)) {
            files.placeAnew(path);
        }
    }

    /** Whether the pictures of a file are smooth. */
    public boolean isSmooth(String path) {
        return files.pages.isSmooth(path);
    }

    /**
     * Takes pictures that the GPU has no room for. Those on a page get textures of their own in the next frame that is
     * built, and the others are reported as bad. Tells whether that frame will differ.
     */
    public boolean relocate(List<Placement> lacking) {
        Set<String> paths = new LinkedHashSet<>();
        for (Placement placement : lacking) {
            if (files.pages.noteNoRoomFor(placement)) {
                paths.add(placement.path());
            }
        }
        paths.forEach(files::placeAnew);
        return !paths.isEmpty();
    }

    /** The shaders that the world's meshes hold, in a new set. */
    public Set<Shader> meshShaders() {
        return meshes.shaders();
    }

    /** Writes the width and height of a text's box to {@code out} and returns that. It waits for the font. */
    public Vector2f measure(BitmapText text, Vector2f out) {
        return texts.measure(text, out);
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

    /** Stops following the world's fixed steps, and the assets. */
    @Override
    public void close() {
        smoothing.motions.close();
        files.assets.removeUser(files);
    }

    private void place(float pixelsPerUnit) {
        files.beginFrame();
        history.beginFrame();
        meshes.history.beginFrame();
        smoothing.catchUp();
        poses.beginFrame();
        viewpoint.update(pixelsPerUnit);
        for (LayerQueue queue : layers.backToFront) {
            viewpoint.begin(queue, frame.layerViews);
        }
        layers.findCommonBox();
        for (int i = 0; i < placers.size(); i++) {
            placers.get(i).placeAll();
        }
        history.endFrame();
        meshes.history.endFrame();
    }

    private void sort() {
        if (frame.order.length < frame.quads.count) {
            frame.order = new int[frame.quads.entities.length];
        }
        for (LayerQueue queue : layers.backToFront) {
            sorter.sort(queue, frame.order, frame.quadCount);
            frame.quadCount += queue.count;
            frame.unfilteredCount += queue.layer.isFiltered() ? 0 : queue.count;
        }
    }
}
