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
 * Culls the blocks of a frame, and remembers for those that stand still which sprites are in an area around the screen.
 * The others then cost nothing until the camera leaves that area.
 *
 * <p>Following the transforms makes each write of one slower. So it begins only in a world that is far larger than the
 * screen, and pauses if too little stands still there. None of this changes a result.
 */
final class StillSprites implements AutoCloseable {
    /** The area's margin, as a share of half the screen. */
    private static final float MARGIN = 0.25f;
    /** With fewer sprites to skip, a frame would save too little. */
    private static final int MANY = 16_000;

    private static final int TRIAL_FRAMES = 30;
    private static final int PAUSE_FRAMES = 1800;

    private final World world;
    private final PoseWindow poses;
    private final SpriteCuller culler;
    private final LayerQueues layers;
    private final RowsByLayer picks = new RowsByLayer(SpriteBlock.ROWS);
    private final CullBox[] areas;
    private @Nullable RowVersions transforms;
    private @Nullable RowVersions anchors;
    private long areaVersion;
    /** How long the trial or the pause still lasts. */
    private int framesLeft;

    // The sprites of the frame in hand.
    private int visited;
    private int picked;
    private int still;

    StillSprites(World world, PoseWindow poses, LayerQueues layers) {
        this.world = world;
        this.poses = poses;
        this.layers = layers;
        culler = new SpriteCuller(world, poses);
        areas = Stream.generate(CullBox::new).limit(layers.shown.length).toArray(CullBox[]::new);
    }

    void beginFrame() {
        if (!world.extensions().inLoop()) {
            startOrPause();
        }
        if (transforms != null) {
            moveAreas();
        }
        visited = 0;
        picked = 0;
        still = 0;
    }

    /** As {@link SpriteCuller#pick}, for the screen. */
    RowsByLayer pick(Chunk chunk, SpriteBlock block) {
        boolean standsStill = standsStill(chunk, block);
        RowsByLayer near = standsStill ? pickInArea(chunk, block) : culler.pick(chunk, block, layers.shown, picks);
        visited += block.visible.count();
        picked += near.count();
        still += standsStill ? block.visible.count() : 0;
        return near;
    }

    /** Stops following the transforms. */
    @Override
    public void close() {
        if (transforms != null && anchors != null) {
            transforms.close();
            anchors.close();
        }
        transforms = null;
        anchors = null;
    }

    private void startOrPause() {
        framesLeft = transforms != null && still > visited / 4 ? TRIAL_FRAMES : Math.max(0, framesLeft - 1);
        if (framesLeft == 0 && transforms != null) {
            close();
            framesLeft = PAUSE_FRAMES;
        } else if (framesLeft == 0 && visited - picked > Math.max(MANY, 3L * picked)) {
            transforms = world.extensions().versionsOf(Transform.class);
            anchors = world.extensions().versionsOf(Anchor.class);
            framesLeft = TRIAL_FRAMES;
        }
    }

    /** Moves them if the camera has left one, or has come much closer. */
    private void moveAreas() {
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

    /** Whether the block's poses are those of the last frame. */
    private boolean standsStill(Chunk chunk, SpriteBlock block) {
        if (transforms == null || anchors == null || block.hasParents || poses.isSmoothed(chunk)) {
            block.transformVersion = 0;
            return false;
        }
        int row = Math.max(chunk.from(), block.base);
        long transformVersion = transforms.of(chunk, row);
        long anchorVersion = poses.anchors.hasColumns(chunk) ? anchors.of(chunk, row) : 0;
        if (transformVersion == block.transformVersion && anchorVersion == block.anchorVersion) {
            return true;
        }
        block.transformVersion = transformVersion;
        block.anchorVersion = anchorVersion;
        block.areaVersion = 0;
        return false;
    }

    private RowsByLayer pickInArea(Chunk chunk, SpriteBlock block) {
        RowsByLayer near = block.near != null ? block.near : new RowsByLayer(block.capacity);
        if (block.areaVersion != areaVersion) {
            block.near = near;
            block.areaVersion = areaVersion;
            culler.pick(chunk, block, areas, near);
        }
        return block.finite ? near : block.visible;
    }
}
