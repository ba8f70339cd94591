package dev.phalanx.render.pipeline.place;

import dev.phalanx.ecs.Chunk;
import dev.phalanx.render.pipeline.frame.CullBox;
import dev.phalanx.render.pipeline.frame.LayerQueue;
import dev.phalanx.render.pipeline.frame.LayerQueues;
import dev.phalanx.render.pipeline.place.ViewPlacer.NearViewVisitor;
import dev.phalanx.render.pipeline.pose.PoseWindow;
import java.util.function.BiConsumer;

/** Finds the sprites near a point or an area for picking, as a frame finds those near the screen. */
final class SpriteSearch {
    private final SpriteBlocks blocks;
    private final SpriteSurveyor surveyor;
    private final SpriteCuller culler;
    private final PoseWindow poses;
    private final LayerQueues layers;
    private final RowsByLayer picks = new RowsByLayer(SpriteBlock.ROWS);
    private final BiConsumer<Chunk, SpriteBlock> searchBlock = this::searchBlock;
    private CullBox[] boxes = {};
    private NearViewVisitor visitor = (chunk, row, pose, queue) -> {};

    SpriteSearch(
            SpriteBlocks blocks, SpriteSurveyor surveyor, SpriteCuller culler, PoseWindow poses, LayerQueues layers) {
        this.blocks = blocks;
        this.surveyor = surveyor;
        this.culler = culler;
        this.poses = poses;
        this.layers = layers;
    }

    void run(CullBox[] near, NearViewVisitor action) {
        boxes = near;
        visitor = action;
        blocks.runPass(searchBlock);
    }

    private void searchBlock(Chunk chunk, SpriteBlock block) {
        surveyor.bringUpToDate(chunk, block);
        RowsByLayer near = culler.pick(chunk, block, boxes, picks);
        if (near.runs > 0) {
            poses.loadPicked(chunk, block.base, near.rows, near.count(), block.hasParents);
        }
        float halfSide = Math.max(block.halfWidth, block.halfHeight);
        for (int run = 0; run < near.runs; run++) {
            LayerQueue queue = layers.backToFront[near.layer(run)];
            for (int i = near.start(run); i < near.end(run); i++) {
                // The culler has picked all children.
                if (!poses.hidden[i] && !poses.isClearOf(boxes[queue.index], i, halfSide)) {
                    visitor.visit(chunk, block.base + near.rows[i], i, queue);
                }
            }
        }
    }
}
