package dev.phalanx.render.pipeline.place;

import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.RowVersions;
import dev.phalanx.ecs.World;
import dev.phalanx.render.pipeline.frame.CullBox;
import dev.phalanx.render.pipeline.frame.LayerQueues;
import dev.phalanx.render.pipeline.pose.PoseWindow;
import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.Transform;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Remembers which sprites of a block that stands still are in an area around the screen, so that the others cost
 * nothing until the camera leaves that area. Following the transforms makes each write of one a little slower, so only
 * a world that is far larger than the screen has this.
 */
final class StillSprites implements AutoCloseable {
    /** The area's margin, as a share of half the screen. */
    private static final float MARGIN = 0.25f;

    private final PoseWindow poses;
    private final SpriteCuller culler;
    private final LayerQueues layers;
    private final RowVersions transforms;
    private final RowVersions anchors;
    private final CullBox[] areas;
    private long areaVersion;

    StillSprites(World world, PoseWindow poses, SpriteCuller culler, LayerQueues layers) {
        this.poses = poses;
        this.culler = culler;
        this.layers = layers;
        transforms = world.extensions().versionsOf(Transform.class);
        anchors = world.extensions().versionsOf(Anchor.class);
        areas = Stream.generate(CullBox::new).limit(layers.shown.length).toArray(CullBox[]::new);
    }

    /** Moves the areas if the camera has left one, or has come much closer. */
    void beginFrame() {
        boolean fit = true;
        for (int i = 0; i < areas.length; i++) {
            fit &= areas[i].holds(layers.shown[i]) && areas[i].halfWidth < 2 * layers.shown[i].halfWidth;
        }
        if (!fit) {
            areaVersion++;
            for (int i = 0; i < areas.length; i++) {
                CullBox shown = layers.shown[i];
                areas[i].setAround(shown, MARGIN * shown.halfWidth, MARGIN * shown.halfHeight);
            }
        }
    }

    /** As {@link SpriteCuller#pick}, or null for a block whose poses are not those of the last frame. */
    @Nullable
    RowsByLayer pick(Chunk chunk, SpriteBlock block) {
        if (block.hasParents || poses.isSmoothed(chunk) || !poses.transforms.hasColumns(chunk)) {
            block.transformVersion = 0;
            return null;
        }
        long transformVersion = transforms.of(chunk, Math.max(chunk.from(), block.from));
        long anchorVersion =
                poses.anchors.hasColumns(chunk) ? anchors.of(chunk, Math.max(chunk.from(), block.from)) : 0;
        if (transformVersion != block.transformVersion || anchorVersion != block.anchorVersion) {
            block.transformVersion = transformVersion;
            block.anchorVersion = anchorVersion;
            block.areaVersion = 0;
            return null;
        }
        if (block.areaVersion != areaVersion) {
            block.near = block.near != null ? block.near : new RowsByLayer(block.capacity);
            block.areaVersion = areaVersion;
            culler.pick(chunk, block, areas, block.near);
        }
        return block.finite ? block.near : block.visible;
    }

    @Override
    public void close() {
        transforms.close();
        anchors.close();
    }
}
