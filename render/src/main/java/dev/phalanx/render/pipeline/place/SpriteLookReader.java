package dev.phalanx.render.pipeline.place;

import dev.phalanx.ecs.BooleanField;
import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.render.asset.Image;
import dev.phalanx.render.pipeline.frame.QuadBuffer;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.Sprite;

/** Reads the looks of the sprites that are near the screen into their {@link SpriteBlock}, unless it has them. */
final class SpriteLookReader {
    private final ViewPlacer sprites;
    private final PictureFields picture;
    private final PictureSelector selector;
    private final SpriteFitReader fits;
    private final IntField flash;
    private final BooleanField flipX;
    private final BooleanField flipY;
    private final char[] unread = new char[SpriteBlock.ROWS];

    SpriteLookReader(
            Mapper<Sprite> mapper,
            ViewPlacer sprites,
            PictureFields picture,
            PictureSelector selector,
            SpriteFitReader fits) {
        this.sprites = sprites;
        this.picture = picture;
        this.selector = selector;
        this.fits = fits;
        flash = mapper.intField("flash");
        flipX = mapper.booleanField("flipX");
        flipY = mapper.booleanField("flipY");
    }

    void bringUpToDate(Chunk chunk, SpriteBlock block, RowsByLayer picked) {
        if (block.allRead) {
            return;
        }
        // A block that stays the same and is much in view gets them all, so that later frames need not ask.
        boolean all = picked.count() == block.visible.count() || (block.uses++ > 0 && picked.count() > block.count / 8);
        int count = listUnread(block, all ? block.visible : picked);
        if (count > 0) {
            if (block.looks.length == 0) {
                block.looks = new int[SpriteBlock.LOOK * block.capacity];
                block.frames = new int[SpriteBlock.FRAME * block.capacity];
            }
            readPictures(chunk, block, count);
            readSizes(chunk, block, count);
            readColors(chunk, block, count);
            if (fits.mark(chunk, block, unread, count)) {
                block.detailed = true;
                block.allFlags |= QuadBuffer.FITTED;
            }
        }
        block.allRead = all;
    }

    private int listUnread(SpriteBlock block, RowsByLayer wanted) {
        int count = 0;
        for (int i = 0, end = wanted.count(); i < end; i++) {
            if (!block.read.get(wanted.rows[i])) {
                block.read.set(wanted.rows[i]);
                unread[count++] = wanted.rows[i];
            }
        }
        return count;
    }

    private void readPictures(Chunk chunk, SpriteBlock block, int count) {
        Image[] shown = picture.image.read(chunk);
        int[] across = picture.columns.read(chunk);
        int[] down = picture.rows.read(chunk);
        int[] margins = picture.margin.read(chunk);
        int[] spacings = picture.spacing.read(chunk);
        int[] frames = picture.frame.read(chunk);
        long[] entities = chunk.entities();
        boolean anyCut = false;
        for (int i = 0; i < count; i++) {
            int own = unread[i];
            int row = block.base + own;
            selector.sheet.set(across[row], down[row], margins[row], spacings[row]);
            selector.choose(entities[row], shown[row], frames[row]);
            block.looks[own * SpriteBlock.LOOK + 3] = selector.flags | block.layers[own];
            block.frames[own * SpriteBlock.FRAME] = selector.corner;
            block.frames[own * SpriteBlock.FRAME + 1] = selector.size;
            anyCut |= !selector.isWhole();
        }
        block.detailed |= anyCut;
    }

    private void readSizes(Chunk chunk, SpriteBlock block, int count) {
        float[] widths = picture.width.read(chunk);
        float[] heights = picture.height.read(chunk);
        boolean[] flipXs = flipX.read(chunk);
        boolean[] flipYs = flipY.read(chunk);
        for (int i = 0; i < count; i++) {
            int own = unread[i];
            int row = block.base + own;
            int size = block.frames[own * SpriteBlock.FRAME + 1];
            block.looks[own * SpriteBlock.LOOK] = half(widths[row] < 0 ? size & 0xFFFF : widths[row], flipXs[row]);
            block.looks[own * SpriteBlock.LOOK + 1] = half(heights[row] < 0 ? size >>> 16 : heights[row], flipYs[row]);
        }
    }

    private static int half(float side, boolean flipped) {
        return Float.floatToRawIntBits(0.5f * side) ^ (flipped ? 1 : 0) << 31;
    }

    private void readColors(Chunk chunk, SpriteBlock block, int count) {
        int[] tints = picture.tint.read(chunk);
        float[] opacities = sprites.opacity.read(chunk);
        Blend[] blends = sprites.blend.read(chunk);
        int[] flashes = flash.read(chunk);
        int anyFlash = 0;
        int allFlags = 0;
        for (int i = 0; i < count; i++) {
            int own = unread[i];
            int row = block.base + own;
            block.looks[own * SpriteBlock.LOOK + 2] = QuadBuffer.faded(tints[row], opacities[row]);
            block.looks[own * SpriteBlock.LOOK + 3] |= QuadBuffer.flagsOf(blends[row]);
            block.frames[own * SpriteBlock.FRAME + 2] = flashes[row];
            anyFlash |= flashes[row];
            allFlags |= block.looks[own * SpriteBlock.LOOK + 3];
        }
        block.detailed |= anyFlash != 0;
        block.allFlags |= allFlags;
    }
}
