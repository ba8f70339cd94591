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
            block.alike = block.compared ? block.alike : areAlike(block);
            block.compared = true;
            return;
        }
        // A block that stays the same and is much in view gets them all, so that later frames need not ask.
        boolean all = picked.count() == block.visible.count() || (block.uses++ > 0 && picked.count() > block.count / 8);
        int count = listUnread(block, all ? block.visible : picked);
        if (count > 0) {
            if (block.flags.length == 0) {
                block.halves = new float[2 * block.capacity];
                block.colors = new int[block.capacity];
                block.entities = new long[block.capacity];
                block.flags = new int[block.capacity];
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

    private static boolean areAlike(SpriteBlock block) {
        char[] rows = block.visible.rows;
        int first = rows[0];
        for (int i = 1, end = block.visible.count(); i < end; i++) {
            int own = rows[i];
            if (block.colors[own] != block.colors[first]
                    || Float.compare(block.halves[2 * own], block.halves[2 * first]) != 0
                    || Float.compare(block.halves[2 * own + 1], block.halves[2 * first + 1]) != 0) {
                return false;
            }
        }
        return true;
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
            block.entities[own] = entities[row];
            selector.choose(entities[row], shown[row], frames[row]);
            block.flags[own] = selector.flags | block.layers[own];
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
            block.halves[2 * own] = half(widths[row] < 0 ? size & 0xFFFF : widths[row], flipXs[row]);
            block.halves[2 * own + 1] = half(heights[row] < 0 ? size >>> 16 : heights[row], flipYs[row]);
        }
    }

    private static float half(float side, boolean flipped) {
        return Float.intBitsToFloat(Float.floatToRawIntBits(0.5f * side) ^ (flipped ? 1 : 0) << 31);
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
            block.colors[own] = QuadBuffer.faded(tints[row], opacities[row]);
            block.flags[own] |= QuadBuffer.flagsOf(blends[row]);
            block.frames[own * SpriteBlock.FRAME + 2] = flashes[row];
            anyFlash |= flashes[row];
            allFlags |= block.flags[own];
        }
        block.detailed |= anyFlash != 0;
        block.allFlags |= allFlags;
    }
}
