package dev.phalanx.render.pipeline.place;

import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.World;
import dev.phalanx.render.pipeline.frame.LayerQueues;
import dev.phalanx.render.pipeline.frame.QuadBuffer;
import dev.phalanx.render.pipeline.pose.PoseWindow;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.View;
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

    WindowPlacer(World world, Class<? extends View<?>> type, QuadBuffer quads, PoseWindow poses, LayerQueues layers) {
        super(world, type, quads, poses, layers);
    }

    @Override
    public final void placeAll() {
        shownIn(poses).forEachChunk(placeChunk);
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
}
