package dev.phalanx.render.pipeline.place;

import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Image;
import dev.phalanx.render.pipeline.frame.LayerQueues;
import dev.phalanx.render.pipeline.frame.QuadBuffer;
import dev.phalanx.render.pipeline.pages.PageAllocator;
import dev.phalanx.render.pipeline.pages.PagedFiles;
import dev.phalanx.render.pipeline.pages.PagedImages;
import dev.phalanx.render.pipeline.pose.PoseWindow;
import dev.phalanx.render.pipeline.pose.ViewExtent;
import dev.phalanx.render.view.Sprite;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Places sprites a {@link SpriteBlock} at a time. The {@link SpriteSurveyor} bounds their size, the
 * {@link SpriteCuller} or {@link StillSprites} picks those near the screen, the {@link SpriteLookReader} reads these,
 * and the {@link SpriteEmitter} makes their quads. The first three keep their results in the block.
 */
public final class SpritePlacer extends ViewPlacer implements AutoCloseable {
    /** With fewer sprites off the screen, a frame would save too little by knowing which stand still. */
    private static final int MANY_CULLED = 16_000;

    public final PictureHistory history;
    private final World world;
    private final PageAllocator pages;
    private final PagedImages images;
    private final PictureFields picture;
    private final PictureSelector selector;
    private final SpriteBlocks blocks;
    private final SpriteSurveyor surveyor;
    private final SpriteLookReader looks;
    private final RowsByLayer picks = new RowsByLayer(SpriteBlock.ROWS);
    private final BiConsumer<Chunk, SpriteBlock> placeBlock = this::placeBlock;
    private final SpriteCuller culler;
    private final SpriteEmitter emitter;
    private @Nullable StillSprites still;
    // Of the frame in hand.
    private int visited;
    private int picked;

    public SpritePlacer(World world, QuadBuffer quads, PoseWindow poses, LayerQueues layers, PagedFiles files) {
        super(world, Sprite.class, quads, poses, layers);
        this.world = world;
        pages = files.pages;
        images = files.images;
        history = new PictureHistory(files);
        Mapper<Sprite> sprites = world.mapper(Sprite.class);
        picture = new PictureFields(sprites);
        selector = new PictureSelector(files, history);
        SpriteFitReader fits = new SpriteFitReader(sprites);
        blocks = new SpriteBlocks(world, unmarked, images);
        surveyor = new SpriteSurveyor(this, picture, selector, images);
        looks = new SpriteLookReader(sprites, this, picture, selector, fits);
        culler = new SpriteCuller(world, poses);
        emitter = new SpriteEmitter(this, fits);
    }

    /** Comes while the buffer still has the last frame's quads. */
    public void beginFrame() {
        // Only a sprite that has changed can have lost its picture.
        if (!blocks.beginPass()) {
            history.copyQuads();
        }
        history.beginFrame();
    }

    @Override
    public void placeAll() {
        if (still == null && !world.extensions().inLoop() && visited - picked > Math.max(MANY_CULLED, 3L * picked)) {
            still = new StillSprites(world, poses, culler, layers);
        }
        if (still != null) {
            still.beginFrame();
        }

        visited = 0;
        picked = 0;
        int first = quads.count;
        blocks.forEach(placeBlock);
        history.noteQuads(quads, first);
    }

    /** Stops following the world's writes. */
    @Override
    public void close() {
        blocks.close();
        if (still != null) {
            still.close();
        }
    }

    @Override
    void extent(long entity, ViewExtent out) {
        picture.extent(entity, selector, out);
    }

    @Override
    void limitSides(Chunk chunk, int from, int count, float[] out) {
        Image[] shown = picture.image.read(chunk);
        float[] widths = picture.width.read(chunk);
        float[] heights = picture.height.read(chunk);
        int[] frames = picture.frame.read(chunk);
        for (int row = from; row < from + count; row++) {
            int flags = images.plainFlagsOf(shown[row]);
            if (flags == PagedImages.NOT_PLAIN) {
                selector.sheet.set(1, 1, 0, 0);
                selector.choose(chunk.entities()[row], shown[row], frames[row]);
                flags = selector.flags;
            }
            int size = pages.sizeOf(flags);
            out[row - from] =
                    (widths[row] < 0 ? size & 0xFFFF : widths[row]) + (heights[row] < 0 ? size >>> 16 : heights[row]);
        }
    }

    private void placeBlock(Chunk chunk, SpriteBlock block) {
        surveyor.bringUpToDate(chunk, block);
        RowsByLayer near = still == null ? null : still.pick(chunk, block);
        near = near != null ? near : culler.pick(chunk, block, layers.shown, picks);
        visited += block.visible.count();
        picked += near.count();
        quads.culled += block.visible.count() - near.count();
        if (near.runs > 0) {
            looks.bringUpToDate(chunk, block, near);
            emitter.emit(chunk, block, near);
        }
    }
}
