package dev.phalanx.render.batch;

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

/** Reads the columns of sprites into a {@link SpriteWindow}, which makes their quads. */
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
    private final RefField<Image> image;
    private final FloatField width;
    private final FloatField height;
    private final IntField columns;
    private final IntField rows;
    private final IntField frame;
    private final IntField tint;
    private final IntField flash;
    private final BooleanField flipX;
    private final BooleanField flipY;

    private final SpriteWindow window;

    SpritePlacer(World world, Quads quads, Poses poses, LayerQueues layers, ImagePages pages) {
        super(world, Sprite.class, quads, poses, layers);
        this.pages = pages;
        window = new SpriteWindow(poses, layers, quads);
        Mapper<Sprite> sprites = world.mapper(Sprite.class);
        image = sprites.refField("image", Image.class);
        width = sprites.floatField("width");
        height = sprites.floatField("height");
        columns = sprites.intField("columns");
        rows = sprites.intField("rows");
        frame = sprites.intField("frame");
        tint = sprites.intField("tint");
        flash = sprites.intField("flash");
        flipX = sprites.booleanField("flipX");
        flipY = sprites.booleanField("flipY");
    }

    @Override
    void place(Chunk chunk, int from, int count) {
        readFlags(chunk, from, count);
        window.detailed = !isAll(ONES, columns.read(chunk), from, count)
                || !isAll(ONES, rows.read(chunk), from, count)
                || !isAll(ZEROS, flash.read(chunk), from, count);
        if (window.detailed) {
            readDetails(chunk, from, count);
        }
        readSizes(width.read(chunk), height.read(chunk), from, count);
        System.arraycopy(tint.read(chunk), from, window.colors, 0, count);
        fade(opacity.read(chunk), from, count);
        System.arraycopy(sortOffsetX.read(chunk), from, window.sortX, 0, count);
        System.arraycopy(sortOffsetY.read(chunk), from, window.sortY, 0, count);
        window.measure(count);
        mirror(flipX.read(chunk), from, count, poses.a, poses.b);
        mirror(flipY.read(chunk), from, count, poses.c, poses.d);
        boolean allDrawn = skipInvisible(visible.read(chunk), from, count);
        window.emit(chunk.entities(), from, count, allDrawn);
    }

    @Override
    void outline(long entity, Outline out) {
        if (pages.flagsOf(image.get(entity)) == ImagePages.UNPLACED) {
            pages.load(image.get(entity));
        }
        int flags = pages.flagsOf(image.get(entity));
        int size = pages.sizeOf(flags);
        boolean whole = pages.isStandIn(flags);
        int ownWidth = (size & 0xFFFF) / (whole ? 1 : Math.max(1, Math.min(columns.get(entity), size & 0xFFFF)));
        int ownHeight = (size >>> 16) / (whole ? 1 : Math.max(1, Math.min(rows.get(entity), size >>> 16)));
        out.setBox(
                width.get(entity) < 0 ? ownWidth : width.get(entity),
                height.get(entity) < 0 ? ownHeight : height.get(entity));
    }

    private void readFlags(Chunk chunk, int from, int count) {
        for (int i = readKnownFlags(chunk, from, 0, count); i < count; i = readKnownFlags(chunk, from, i, count)) {
            pages.load(image.read(chunk)[from + i]);
        }
    }

    /** Stops at an image that has no place yet, and returns how far it got. */
    private int readKnownFlags(Chunk chunk, int from, int start, int count) {
        Image[] images = image.read(chunk);
        LayerName[] names = layer.read(chunk);
        Blend[] blends = blend.read(chunk);
        for (int i = start; i < count; i++) {
            int imageFlags = pages.flagsOf(images[from + i]);
            if (imageFlags == ImagePages.UNPLACED) {
                return i;
            }
            window.flags[i] =
                    imageFlags | layers.indexOf(names[from + i], chunk, from + i) | Quads.flagsOf(blends[from + i]);
        }
        return count;
    }

    private void readDetails(Chunk chunk, int from, int count) {
        System.arraycopy(flash.read(chunk), from, window.flashes, 0, count);
        int[] sheetColumns = columns.read(chunk);
        int[] sheetRows = rows.read(chunk);
        int[] frames = frame.read(chunk);
        for (int i = 0; i < count; i++) {
            int size = pages.sizeOf(window.flags[i]);
            boolean whole = pages.isStandIn(window.flags[i]);
            // A handle or too fine a grid could otherwise lead outside the image.
            int across = whole ? 1 : Math.max(1, Math.min(sheetColumns[from + i], size & 0xFFFF));
            int down = whole ? 1 : Math.max(1, Math.min(sheetRows[from + i], size >>> 16));
            int frameWidth = (size & 0xFFFF) / across;
            int frameHeight = (size >>> 16) / down;
            int index = Math.floorMod(frames[from + i], across * down);
            window.frameSizes[i] = Quads.pair(frameWidth, frameHeight);
            window.frameCorners[i] = Quads.pair(index % across * frameWidth, index / across * frameHeight);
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
