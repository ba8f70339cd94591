package dev.phalanx.render.pipeline.place;

import dev.phalanx.ecs.Chunk;
import dev.phalanx.render.pipeline.frame.LayerQueue;

/** Takes the visible views that a search cannot rule out without measuring them. */
@FunctionalInterface
interface NearViewVisitor {
    /** The row is one of the chunk's table, and the pose is its index in the search's window. */
    void visit(Chunk chunk, int row, int pose, LayerQueue queue);
}
