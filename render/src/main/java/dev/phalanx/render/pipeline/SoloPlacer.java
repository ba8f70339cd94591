package dev.phalanx.render.pipeline;

import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.World;
import dev.phalanx.render.view.View;

/** Places the views that take a draw call each, one by one. Their outlines are boxes about their entities. */
abstract class SoloPlacer extends ViewPlacer {
    private final Solos solos;
    private final Outline outline = new Outline();

    SoloPlacer(World world, Class<? extends View<?>> type, PackedFrame frame, Poses poses, LayerQueues layers) {
        super(world, type, frame.quads, poses, layers);
        solos = frame.solos;
    }

    /** Adds what is special to this kind, straight after {@link #outline} for the same entity. */
    abstract void describe(long entity, Solo out);

    @Override
    final void place(Chunk chunk, int from, int count) {
        quads.reserve(count);
        layers.reserve(count);
        for (int i = 0; i < count; i++) {
            int layerIndex = layers.indexOf(layer.read(chunk)[from + i], chunk, from + i);
            if (visible.read(chunk)[from + i] && !poses.hidden[i]) {
                placeOne(chunk.entities()[from + i], i, layers.backToFront[layerIndex]);
            }
        }
    }

    private void placeOne(long entity, int pose, LayerQueue queue) {
        outline(entity, outline);
        float width = 2 * outline.ux;
        float height = 2 * outline.vy;
        outline.pose(poses, pose, queue.pixelScale);
        float sortX = poses.x[pose] + sortOffsetX.get(entity);
        float sortY = poses.y[pose] + sortOffsetY.get(entity);
        if (!outline.isFinite(sortX, sortY)) {
            quads.invalid++;
        } else if (!queue.shown.meets(outline.x, outline.y, outline.reachX(), outline.reachY())) {
            quads.culled++;
        } else {
            int quad = quads.count++;
            quads.putSortData(quad, sortX, sortY, entity);
            queue.add(quad, sortY);
            Solo solo = solos.add(quad, queue.index);
            solo.pose.set(poses.a[pose], poses.b[pose], poses.c[pose], poses.d[pose], outline.x, outline.y);
            solo.layer = queue.index;
            solo.width = width;
            solo.height = height;
            solo.opacity = opacity.get(entity) > 0 ? Math.min(1, opacity.get(entity)) : 0;
            solo.blend = blend.get(entity);
            describe(entity, solo);
        }
    }
}
