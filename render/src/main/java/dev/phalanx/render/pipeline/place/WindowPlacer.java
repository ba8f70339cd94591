package dev.phalanx.render.pipeline.place;

import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.World;
import dev.phalanx.render.pipeline.frame.CullBox;
import dev.phalanx.render.pipeline.frame.LayerQueues;
import dev.phalanx.render.pipeline.frame.QuadBuffer;
import dev.phalanx.render.pipeline.pose.PoseWindow;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.LayerName;
import dev.phalanx.render.view.View;
import java.util.Arrays;
import java.util.function.Consumer;

/** Places a kind of view of which frames keep nothing. It loads a window of poses, and takes its rows one by one. */
abstract class WindowPlacer extends ViewPlacer {
    // The columns of the chunk in hand.
    float[] sortXs = {};
    float[] sortYs = {};
    float[] opacities = {};
    Blend[] blends = {};
    long[] entities = {};

    private final Consumer<Chunk> placeChunk = this::placeChunk;
    private final Consumer<Chunk> searchChunk = this::searchChunk;
    private final float[] sides = new float[PoseWindow.WINDOW];

    // Of the search in hand.
    private PoseWindow searched;
    private CullBox[] boxes = {};
    private NearViewVisitor visitor = (chunk, row, pose, queue) -> {};

    WindowPlacer(World world, Class<? extends View<?>> type, QuadBuffer quads, PoseWindow poses, LayerQueues layers) {
        super(world, type, quads, poses, layers);
        searched = poses;
    }

    @Override
    public final void placeAll() {
        shownIn(poses).forEachChunk(placeChunk);
    }

    @Override
    final void search(PoseWindow pass, CullBox[] near, NearViewVisitor action) {
        searched = pass;
        boxes = near;
        visitor = action;
        shownIn(pass).forEachChunk(searchChunk);
    }

    /**
     * Writes for each row a length that no side of a centred box around its view exceeds, or infinity if that takes
     * measuring.
     */
    void limitSides(Chunk chunk, int from, int count, float[] out) {
        Arrays.fill(out, 0, count, Float.POSITIVE_INFINITY);
    }

    /** Places {@code count} rows of the chunk, whose poses have been loaded. */
    abstract void place(Chunk chunk, int from, int count);

    final void readCommonColumns(Chunk chunk) {
        sortXs = sortOffsetX.read(chunk);
        sortYs = sortOffsetY.read(chunk);
        opacities = opacity.read(chunk);
        blends = blend.read(chunk);
        entities = chunk.entities();
    }

    private void placeChunk(Chunk chunk) {
        for (int from = chunk.from(); from < chunk.to(); from += PoseWindow.WINDOW) {
            int count = Math.min(PoseWindow.WINDOW, chunk.to() - from);
            poses.load(chunk, from, count);
            place(chunk, from, count);
        }
    }

    /** The views to visit in a pass. Its poses mark those that are hidden all the same. */
    private Query shownIn(PoseWindow pass) {
        return pass.hiddenEntities.areMany() ? all : unmarked;
    }

    private void searchChunk(Chunk chunk) {
        boolean[] visibles = visible.read(chunk);
        LayerName[] names = layer.read(chunk);
        for (int from = chunk.from(); from < chunk.to(); from += PoseWindow.WINDOW) {
            int count = Math.min(PoseWindow.WINDOW, chunk.to() - from);
            searched.load(chunk, from, count);
            limitSides(chunk, from, count, sides);
            for (int i = 0; i < count; i++) {
                if (visibles[from + i] && !searched.hidden[i]) {
                    int index = layers.indexOf(names[from + i], chunk, from + i);
                    if (!searched.isClearOf(boxes[index], i, sides[i] / 2)) {
                        visitor.visit(chunk, from + i, i, layers.backToFront[index]);
                    }
                }
            }
        }
    }
}
