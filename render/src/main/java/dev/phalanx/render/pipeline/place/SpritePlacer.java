package dev.phalanx.render.pipeline.place;

import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.World;
import dev.phalanx.render.pipeline.frame.CullBox;
import dev.phalanx.render.pipeline.frame.LayerQueues;
import dev.phalanx.render.pipeline.frame.QuadBuffer;
import dev.phalanx.render.pipeline.pages.PagedFiles;
import dev.phalanx.render.pipeline.pose.PoseWindow;
import dev.phalanx.render.pipeline.pose.ViewExtent;
import dev.phalanx.render.view.Sprite;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Places sprites a {@link SpriteBlock} at a time. The {@link SpriteSurveyor} bounds their size,
 * {@link StillSprites} picks those near the screen, the {@link SpriteLookReader} reads these,
 * and the {@link SpriteEmitter} makes their quads. The first three keep their results in the block.
 */
public final class SpritePlacer extends ViewPlacer implements AutoCloseable {
    public final PictureHistory history;
    private final World world;

    private final PictureFields picture;
    private final PictureSelector selector;
    private final SpriteBlocks blocks;
    private final SpriteSurveyor surveyor;
    private final SpriteLookReader looks;

    private final BiConsumer<Chunk, SpriteBlock> placeBlock = this::placeBlock;

    private final SpriteEmitter emitter;
    private final StillSprites still;
    private @Nullable SpriteSearch search;

    public SpritePlacer(World world, QuadBuffer quads, PoseWindow poses, LayerQueues layers, PagedFiles files) {
        super(world, Sprite.class, quads, poses, layers);
        this.world = world;

        history = new PictureHistory(files);
        Mapper<Sprite> sprites = world.mapper(Sprite.class);
        picture = new PictureFields(sprites);
        selector = new PictureSelector(files, history);
        SpriteFitReader fits = new SpriteFitReader(sprites);
        blocks = new SpriteBlocks(world, unmarked, files.images);
        surveyor = new SpriteSurveyor(this, picture, selector, files.images);
        looks = new SpriteLookReader(sprites, this, picture, selector, fits);
        emitter = new SpriteEmitter(this, fits);
        still = new StillSprites(world, poses, layers);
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
        still.beginFrame();
        int first = quads.count;
        blocks.forEach(placeBlock);
        history.noteQuads(quads, first);
    }

    /** Stops following the world's writes. */
    @Override
    public void close() {
        blocks.close();
        still.close();
    }

    @Override
    void extent(long entity, ViewExtent out) {
        picture.extent(entity, selector, out);
    }

    @Override
    void search(PoseWindow pass, CullBox[] boxes, NearViewVisitor visitor) {
        if (search == null) {
            search = new SpriteSearch(blocks, surveyor, new SpriteCuller(world, pass), pass, layers);
        }
        search.run(boxes, visitor);
    }

    private void placeBlock(Chunk chunk, SpriteBlock block) {
        surveyor.bringUpToDate(chunk, block);
        RowsByLayer near = still.pick(chunk, block);
        quads.culled += block.visible.count() - near.count();
        if (near.runs > 0) {
            looks.bringUpToDate(chunk, block, near);
            emitter.emit(chunk, block, near);
        }
    }
}
