package dev.phalanx.render.pipeline;

import dev.phalanx.ecs.BooleanField;
import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.RefField;
import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Image;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.LayerName;
import dev.phalanx.render.view.Sprite;
import java.util.Arrays;

/**
 * Reads the columns of sprites into a {@link SpriteWindow}, which makes their quads. Where few are on screen a
 * {@link SpriteSieve} goes first, and the plainest windows go to {@link UprightSprites} instead.
 */
final class SpritePlacer extends ViewPlacer {
    // Comparing a column with these is far quicker than a loop that finds nothing to do.
    private static final int[] ZEROS = new int[Poses.WINDOW];
    private static final int[] ONES = new int[Poses.WINDOW];
    private static final float[] OPAQUE = new float[Poses.WINDOW];
    private static final boolean[] UNFLIPPED = new boolean[Poses.WINDOW];
    private static final boolean[] VISIBLE = new boolean[Poses.WINDOW];

    static {
        Arrays.fill(ONES, 1);
        Arrays.fill(VISIBLE, true);
        Arrays.fill(OPAQUE, 1);
    }

    private final ImagePages pages;
    private final PlacedImages images;
    private final RefField<Image> image;
    private final FloatField width;
    private final FloatField height;
    private final IntField sheetColumns;
    private final IntField sheetRows;
    private final IntField margin;
    private final IntField spacing;
    private final IntField frame;
    private final IntField tint;
    private final IntField flash;
    private final BooleanField flipX;
    private final BooleanField flipY;

    private final SpriteFits fits;
    private final SpriteWindow window;
    private final FrameChoice choice;
    private final Rows rows;
    private final SpriteSieve sieve;
    private final UprightSprites upright;
    /** That of the last block, which is the best guess for the next. It changes no result. */
    private float culledShare;

    SpritePlacer(World world, Quads quads, Poses poses, LayerQueues layers, PlacedFiles files, SpriteHistory history) {
        super(world, Sprite.class, quads, poses, layers);
        pages = files.pages;
        images = files.images;
        Mapper<Sprite> sprites = world.mapper(Sprite.class);
        fits = new SpriteFits(sprites);
        window = new SpriteWindow(poses, layers, quads, fits, history);
        choice = new FrameChoice(files, history);
        rows = poses.rows;
        sieve = new SpriteSieve(world, this, images);
        upright = new UprightSprites(sprites, this, pages, history);
        image = sprites.refField("image", Image.class);
        width = sprites.floatField("width");
        height = sprites.floatField("height");
        sheetColumns = sprites.intField("columns");
        sheetRows = sprites.intField("rows");
        margin = sprites.intField("margin");
        spacing = sprites.intField("spacing");
        frame = sprites.intField("frame");
        tint = sprites.intField("tint");
        flash = sprites.intField("flash");
        flipX = sprites.booleanField("flipX");
        flipY = sprites.booleanField("flipY");
    }

    @Override
    void placeRange(Chunk chunk, int start, int end) {
        for (int from = start; from < end; from += SpriteSieve.BLOCK) {
            int to = Math.min(end, from + SpriteSieve.BLOCK);
            int culledBefore = quads.culled;
            int picked = culledShare > 0.8f ? sieve.pick(chunk, from, to) : SpriteSieve.GAVE_UP;
            if (picked == SpriteSieve.GAVE_UP) {
                super.placeRange(chunk, from, to);
            } else if (picked > 0) {
                poses.loadPicked(chunk, picked);
                place(chunk, 0, picked);
            }
            culledShare = (float) (quads.culled - culledBefore) / (to - from);
        }
    }

    @Override
    void placeWindow(Chunk chunk, int from, int count) {
        if (culledShare > 0.5f || !placeUpright(chunk, from, count)) {
            super.placeWindow(chunk, from, count);
        }
    }

    @Override
    void place(Chunk chunk, int from, int count) {
        int plain = readPlainFlags(chunk, count);
        boolean anyCut = plain < count && readOtherFrames(chunk, from, plain, count);
        boolean anyFitted = fits.areIn(rows);
        window.detailed = anyCut || anyFitted || hasDetails(from, count);
        if (window.detailed) {
            System.arraycopy(rows.read(flash), from, window.flashes, 0, count);
            readPlainFrames(from, plain);
        }
        if (anyFitted) {
            fits.read(rows, window);
        }
        readSizes(rows.read(width), rows.read(height), from, count);
        System.arraycopy(rows.read(tint), from, window.colors, 0, count);
        fade(rows.read(opacity), from, count);
        System.arraycopy(rows.read(sortOffsetX), from, window.sortX, 0, count);
        System.arraycopy(rows.read(sortOffsetY), from, window.sortY, 0, count);
        window.measure(count);
        mirror(rows.read(flipX), from, count, poses.a, poses.b);
        mirror(rows.read(flipY), from, count, poses.c, poses.d);
        boolean allDrawn = skipInvisible(rows.read(visible), from, count);
        window.emit(rows.entities(), from, count, allDrawn);
    }

    @Override
    void outline(long entity, Outline out) {
        choice.sheet.set(sheetColumns.get(entity), sheetRows.get(entity), margin.get(entity), spacing.get(entity));
        choice.choose(entity, image.get(entity), frame.get(entity));
        out.setBox(
                width.get(entity) < 0 ? choice.size & 0xFFFF : width.get(entity),
                height.get(entity) < 0 ? choice.size >>> 16 : height.get(entity));
    }

    @Override
    void limitSides(Chunk chunk, int from, int count, float[] out) {
        Image[] shown = image.read(chunk);
        float[] widths = width.read(chunk);
        float[] heights = height.read(chunk);
        int[] frames = frame.read(chunk);
        for (int row = from; row < from + count; row++) {
            int flags = images.plainFlagsOf(shown[row]);
            if (flags == PlacedImages.NOT_PLAIN) {
                choice.sheet.set(1, 1, 0, 0);
                choice.choose(chunk.entities()[row], shown[row], frames[row]);
                flags = choice.flags;
            }
            int size = pages.sizeOf(flags);
            out[row - from] =
                    (widths[row] < 0 ? size & 0xFFFF : widths[row]) + (heights[row] < 0 ? size >>> 16 : heights[row]);
        }
    }

    /** Tells whether the window was plain enough for that. */
    private boolean placeUpright(Chunk chunk, int from, int count) {
        rows.setRange(chunk, from, count);
        boolean plain = poses.areUpright(rows)
                && !hasDetails(from, count)
                && Arrays.equals(rows.read(flipX), from, from + count, UNFLIPPED, 0, count)
                && Arrays.equals(rows.read(flipY), from, from + count, UNFLIPPED, 0, count)
                && Arrays.equals(rows.read(visible), from, from + count, VISIBLE, 0, count)
                && Arrays.equals(rows.read(opacity), from, from + count, OPAQUE, 0, count)
                && !fits.areIn(rows)
                && readPlainFlags(chunk, count) == count;
        if (plain) {
            upright.place(chunk, from, count, window.flags);
        }
        return plain;
    }

    private boolean hasDetails(int from, int count) {
        return !isAll(ONES, rows.read(sheetColumns), from, count)
                || !isAll(ONES, rows.read(sheetRows), from, count)
                || !isAll(ZEROS, rows.read(margin), from, count)
                || !isAll(ZEROS, rows.read(flash), from, count);
    }

    /** Stops at an image that is not one picture with a place, and returns how far it got. */
    private int readPlainFlags(Chunk chunk, int count) {
        Image[] shown = image.read(chunk);
        LayerName[] names = layer.read(chunk);
        Blend[] blends = blend.read(chunk);
        for (int i = 0; i < count; i++) {
            int row = rows.row(i);
            int imageFlags = images.plainFlagsOf(shown[row]);
            if (imageFlags == PlacedImages.NOT_PLAIN) {
                return i;
            }
            window.flags[i] = imageFlags | layers.indexOf(names[row], chunk, row) | Quads.flagsOf(blends[row]);
        }
        return count;
    }

    /** Reads the flags and frames of the rest, and tells whether any shows less than a whole picture. */
    private boolean readOtherFrames(Chunk chunk, int from, int start, int count) {
        Image[] shown = image.read(chunk);
        LayerName[] names = layer.read(chunk);
        Blend[] blends = blend.read(chunk);
        int[] across = rows.read(sheetColumns);
        int[] down = rows.read(sheetRows);
        int[] margins = rows.read(margin);
        int[] spacings = rows.read(spacing);
        int[] frames = rows.read(frame);
        long[] entities = rows.entities();
        boolean anyCut = false;
        for (int i = start; i < count; i++) {
            int row = rows.row(i);
            choice.sheet.set(across[from + i], down[from + i], margins[from + i], spacings[from + i]);
            choice.choose(entities[from + i], shown[row], frames[from + i]);
            window.flags[i] = choice.flags | layers.indexOf(names[row], chunk, row) | Quads.flagsOf(blends[row]);
            window.frameCorners[i] = choice.corner;
            window.frameSizes[i] = choice.size;
            anyCut |= !choice.isWhole();
        }
        return anyCut;
    }

    private void readPlainFrames(int from, int count) {
        int[] across = rows.read(sheetColumns);
        int[] down = rows.read(sheetRows);
        int[] margins = rows.read(margin);
        int[] spacings = rows.read(spacing);
        int[] frames = rows.read(frame);
        for (int i = 0; i < count; i++) {
            choice.sheet.set(across[from + i], down[from + i], margins[from + i], spacings[from + i]);
            choice.showCell(window.flags[i], frames[from + i]);
            window.flags[i] = (window.flags[i] & ~Quads.PICTURE) | choice.flags;
            window.frameCorners[i] = choice.corner;
            window.frameSizes[i] = choice.size;
        }
    }

    private void readSizes(float[] widths, float[] heights, int from, int count) {
        for (int i = 0; i < count; i++) {
            float givenWidth = widths[from + i];
            float givenHeight = heights[from + i];
            window.widths[i] = givenWidth < 0 ? ownSize(i) & 0xFFFF : givenWidth;
            window.heights[i] = givenHeight < 0 ? ownSize(i) >>> 16 : givenHeight;
        }
    }

    private int ownSize(int i) {
        return window.detailed ? window.frameSizes[i] : pages.sizeOf(window.flags[i]);
    }

    /** Tells whether there was none to skip. */
    private boolean skipInvisible(boolean[] visibles, int from, int count) {
        if (!poses.anyHidden && Arrays.equals(visibles, from, from + count, VISIBLE, 0, count)) {
            return true;
        }
        for (int i = 0; i < count; i++) {
            window.flags[i] |= visibles[from + i] && !poses.hidden[i] ? 0 : SpriteWindow.SKIPPED;
        }
        return false;
    }

    private static boolean isAll(int[] expected, int[] column, int from, int count) {
        return Arrays.equals(column, from, from + count, expected, 0, count);
    }

    private void fade(float[] opacities, int from, int count) {
        if (!Arrays.equals(opacities, from, from + count, OPAQUE, 0, count)) {
            for (int i = 0; i < count; i++) {
                window.colors[i] = Quads.faded(window.colors[i], opacities[from + i]);
            }
        }
    }

    private static void mirror(boolean[] flips, int from, int count, float[] axisX, float[] axisY) {
        if (!Arrays.equals(flips, from, from + count, UNFLIPPED, 0, count)) {
            for (int i = 0; i < count; i++) {
                float sign = flips[from + i] ? -1 : 1;
                axisX[i] *= sign;
                axisY[i] *= sign;
            }
        }
    }
}
