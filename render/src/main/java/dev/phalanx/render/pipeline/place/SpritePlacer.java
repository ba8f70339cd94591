package dev.phalanx.render.pipeline.place;

import dev.phalanx.ecs.BooleanField;
import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Image;
import dev.phalanx.render.pipeline.frame.LayerQueues;
import dev.phalanx.render.pipeline.frame.QuadBuffer;
import dev.phalanx.render.pipeline.pages.PageAllocator;
import dev.phalanx.render.pipeline.pages.PagedFiles;
import dev.phalanx.render.pipeline.pages.PagedImages;
import dev.phalanx.render.pipeline.pose.PoseWindow;
import dev.phalanx.render.pipeline.pose.RowWindow;
import dev.phalanx.render.pipeline.pose.ViewExtent;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.LayerName;
import dev.phalanx.render.view.Sprite;
import java.util.Arrays;

/**
 * Reads the columns of sprites into a {@link SpriteWindow}, which makes their quads. Where few are on screen a
 * {@link SpriteCuller} goes first, and the plainest windows go to {@link UprightSpriteEmitter} instead.
 */
public final class SpritePlacer extends ViewPlacer {
    // Comparing a column with these is far quicker than a loop that finds nothing to do.
    private static final int[] ZEROS = new int[PoseWindow.WINDOW];
    private static final int[] ONES = new int[PoseWindow.WINDOW];
    private static final float[] OPAQUE = new float[PoseWindow.WINDOW];
    private static final boolean[] UNFLIPPED = new boolean[PoseWindow.WINDOW];
    private static final boolean[] VISIBLE = new boolean[PoseWindow.WINDOW];

    static {
        Arrays.fill(ONES, 1);
        Arrays.fill(VISIBLE, true);
        Arrays.fill(OPAQUE, 1);
    }

    public final PictureHistory history;
    private final PageAllocator pages;
    private final PagedImages images;
    private final PictureFields picture;
    private final IntField flash;
    private final BooleanField flipX;
    private final BooleanField flipY;

    private final SpriteFitReader fits;
    private final SpriteWindow window;
    private final PictureSelector selector;
    private final RowWindow rows;
    private final SpriteCuller culler;
    private final UprightSpriteEmitter upright;
    /** That of the last block, which is the best guess for the next. It changes no result. */
    private float culledShare;

    public SpritePlacer(World world, QuadBuffer quads, PoseWindow poses, LayerQueues layers, PagedFiles files) {
        super(world, Sprite.class, quads, poses, layers);
        pages = files.pages;
        images = files.images;
        history = new PictureHistory(files);
        Mapper<Sprite> sprites = world.mapper(Sprite.class);
        picture = new PictureFields(sprites);
        fits = new SpriteFitReader(sprites);
        window = new SpriteWindow(poses, layers, quads, fits, history);
        selector = new PictureSelector(files, history);
        rows = poses.rows;
        culler = new SpriteCuller(world, this, picture, images);
        upright = new UprightSpriteEmitter(this, picture, pages, history);
        flash = sprites.intField("flash");
        flipX = sprites.booleanField("flipX");
        flipY = sprites.booleanField("flipY");
    }

    @Override
    void placeRange(Chunk chunk, int start, int end) {
        for (int from = start; from < end; from += SpriteCuller.BLOCK) {
            int to = Math.min(end, from + SpriteCuller.BLOCK);
            int culledBefore = quads.culled;
            int picked = culledShare > 0.8f ? culler.pick(chunk, from, to) : SpriteCuller.GAVE_UP;
            if (picked == SpriteCuller.GAVE_UP) {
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
        readSizes(rows.read(picture.width), rows.read(picture.height), from, count);
        System.arraycopy(rows.read(picture.tint), from, window.colors, 0, count);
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

    /** Returns whether the window was plain enough for that. */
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
        return !isAll(ONES, rows.read(picture.columns), from, count)
                || !isAll(ONES, rows.read(picture.rows), from, count)
                || !isAll(ZEROS, rows.read(picture.margin), from, count)
                || !isAll(ZEROS, rows.read(flash), from, count);
    }

    /** Stops at an image that is not one picture with a place, and returns how far it got. */
    private int readPlainFlags(Chunk chunk, int count) {
        Image[] shown = picture.image.read(chunk);
        LayerName[] names = layer.read(chunk);
        Blend[] blends = blend.read(chunk);
        for (int i = 0; i < count; i++) {
            int row = rows.row(i);
            int imageFlags = images.plainFlagsOf(shown[row]);
            if (imageFlags == PagedImages.NOT_PLAIN) {
                return i;
            }
            window.flags[i] = imageFlags | layers.indexOf(names[row], chunk, row) | QuadBuffer.flagsOf(blends[row]);
        }
        return count;
    }

    /** Reads the flags and frames of the rest, and returns whether any shows less than a whole picture. */
    private boolean readOtherFrames(Chunk chunk, int from, int start, int count) {
        Image[] shown = picture.image.read(chunk);
        LayerName[] names = layer.read(chunk);
        Blend[] blends = blend.read(chunk);
        int[] across = rows.read(picture.columns);
        int[] down = rows.read(picture.rows);
        int[] margins = rows.read(picture.margin);
        int[] spacings = rows.read(picture.spacing);
        int[] frames = rows.read(picture.frame);
        long[] entities = rows.entities();
        boolean anyCut = false;
        for (int i = start; i < count; i++) {
            int row = rows.row(i);
            selector.sheet.set(across[from + i], down[from + i], margins[from + i], spacings[from + i]);
            selector.choose(entities[from + i], shown[row], frames[from + i]);
            window.flags[i] = selector.flags | layers.indexOf(names[row], chunk, row) | QuadBuffer.flagsOf(blends[row]);
            window.frameCorners[i] = selector.corner;
            window.frameSizes[i] = selector.size;
            anyCut |= !selector.isWhole();
        }
        return anyCut;
    }

    private void readPlainFrames(int from, int count) {
        int[] across = rows.read(picture.columns);
        int[] down = rows.read(picture.rows);
        int[] margins = rows.read(picture.margin);
        int[] spacings = rows.read(picture.spacing);
        int[] frames = rows.read(picture.frame);
        for (int i = 0; i < count; i++) {
            selector.sheet.set(across[from + i], down[from + i], margins[from + i], spacings[from + i]);
            selector.showCell(window.flags[i], frames[from + i]);
            window.flags[i] = (window.flags[i] & ~QuadBuffer.PICTURE) | selector.flags;
            window.frameCorners[i] = selector.corner;
            window.frameSizes[i] = selector.size;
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

    /** Returns whether there was none to skip. */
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
                window.colors[i] = QuadBuffer.faded(window.colors[i], opacities[from + i]);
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
