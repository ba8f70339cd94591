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
    private static final int[] ONES = new int[Poses.WINDOW];
    private static final float[] OPAQUE = new float[Poses.WINDOW];
    private static final boolean[] UNFLIPPED = new boolean[Poses.WINDOW];

    static {
        Arrays.fill(ONES, 1);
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
        window = new SpriteWindow(poses);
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
        readImages(image.read(chunk), from, count);
        readFrames(chunk, from, count);
        readLayers(chunk, from, count);
        readSizes(chunk, from, count);
        System.arraycopy(tint.read(chunk), from, window.colors, 0, count);
        fade(opacity.read(chunk), from, count);
        System.arraycopy(flash.read(chunk), from, window.flashes, 0, count);
        System.arraycopy(sortOffsetX.read(chunk), from, window.sortX, 0, count);
        System.arraycopy(sortOffsetY.read(chunk), from, window.sortY, 0, count);
        System.arraycopy(chunk.entities(), from, window.entities, 0, count);
        window.measure(count);
        mirror(flipX.read(chunk), from, count, poses.a, poses.b);
        mirror(flipY.read(chunk), from, count, poses.c, poses.d);
        window.emit(count, layers, quads);
    }

    private void readImages(Image[] images, int from, int count) {
        for (int i = readKnownImages(images, from, 0, count); i < count; i = readKnownImages(images, from, i, count)) {
            pages.load(images[from + i]);
        }
    }

    /** Stops at an image that has no place yet, and returns how far it got. */
    private int readKnownImages(Image[] images, int from, int start, int count) {
        for (int i = start; i < count; i++) {
            ImagePages.Entry entry = pages.find(images[from + i]);
            if (entry == null) {
                return i;
            }
            window.corners[i] = entry.corner;
            window.sizes[i] = entry.size;
            window.flags[i] = entry.flags;
        }
        return count;
    }

    private void readFrames(Chunk chunk, int from, int count) {
        int[] sheetColumns = columns.read(chunk);
        int[] sheetRows = rows.read(chunk);
        if (Arrays.equals(sheetColumns, from, from + count, ONES, 0, count)
                && Arrays.equals(sheetRows, from, from + count, ONES, 0, count)) {
            return;
        }
        int[] frames = frame.read(chunk);
        for (int i = 0; i < count; i++) {
            int row = from + i;
            if ((sheetColumns[row] != 1 || sheetRows[row] != 1) && (window.flags[i] & Quads.STAND_IN) == 0) {
                int imageWidth = window.sizes[i] & 0xFFFF;
                int imageHeight = window.sizes[i] >>> 16;
                // A handle or too fine a grid could otherwise lead outside the image.
                int across = Math.max(1, Math.min(sheetColumns[row], imageWidth));
                int down = Math.max(1, Math.min(sheetRows[row], imageHeight));
                int index = Math.floorMod(frames[row], across * down);
                window.sizes[i] = Quads.pair(imageWidth / across, imageHeight / down);
                window.corners[i] +=
                        Quads.pair(index % across * (imageWidth / across), index / across * (imageHeight / down));
            }
        }
    }

    private void readLayers(Chunk chunk, int from, int count) {
        long[] entities = chunk.entities();
        LayerName[] names = layer.read(chunk);
        Blend[] blends = blend.read(chunk);
        boolean[] visibles = visible.read(chunk);
        for (int i = 0; i < count; i++) {
            int row = from + i;
            boolean drawn = visibles[row] && !poses.hidden[i];
            window.flags[i] |= drawn
                    ? layers.indexOf(names[row], entities[row]) | Quads.flagsOf(blends[row])
                    : SpriteWindow.SKIPPED;
        }
    }

    private void readSizes(Chunk chunk, int from, int count) {
        float[] widths = width.read(chunk);
        float[] heights = height.read(chunk);
        for (int i = 0; i < count; i++) {
            window.widths[i] = widths[from + i] < 0 ? window.sizes[i] & 0xFFFF : widths[from + i];
            window.heights[i] = heights[from + i] < 0 ? window.sizes[i] >>> 16 : heights[from + i];
        }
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
