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

/** Turns sprites into quads. */
final class SpritePlacer extends ViewPlacer {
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
    private final int[] corners = new int[Poses.WINDOW];
    private final int[] sizes = new int[Poses.WINDOW];
    private final int[] pageFlags = new int[Poses.WINDOW];

    SpritePlacer(World world, Quads quads, Poses poses, LayerQueues layers, ImagePages pages) {
        super(world, Sprite.class, quads, poses, layers);
        this.pages = pages;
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
        quads.reserve(count);
        resolveImages(chunk, from, count);
        placeQuads(chunk, from, count);
    }

    /** Finds each sprite's frame in the pages. Apart from the main loop, because it may load a file. */
    private void resolveImages(Chunk chunk, int from, int count) {
        Image[] images = image.read(chunk);
        int[] sheetColumns = columns.read(chunk);
        int[] sheetRows = rows.read(chunk);
        int[] frames = frame.read(chunk);
        for (int i = 0; i < count; i++) {
            int row = from + i;
            ImagePages.Entry entry = pages.entry(images[row]);
            int corner = entry.corner;
            int frameWidth = entry.width;
            int frameHeight = entry.height;
            if ((sheetColumns[row] != 1 || sheetRows[row] != 1) && !entry.standIn) {
                // A handle or too fine a grid could otherwise lead outside the image.
                int across = Math.max(1, Math.min(sheetColumns[row], frameWidth));
                int down = Math.max(1, Math.min(sheetRows[row], frameHeight));
                int index = Math.floorMod(frames[row], across * down);
                frameWidth /= across;
                frameHeight /= down;
                corner += index % across * frameWidth | (index / across * frameHeight) << 16;
            }
            corners[i] = corner;
            sizes[i] = frameWidth | frameHeight << 16;
            pageFlags[i] = entry.flags;
        }
    }

    private void placeQuads(Chunk chunk, int from, int count) {
        long[] entities = chunk.entities();
        LayerName[] layerNames = layer.read(chunk);
        Blend[] blends = blend.read(chunk);
        boolean[] visibles = visible.read(chunk);
        boolean[] flipsX = flipX.read(chunk);
        boolean[] flipsY = flipY.read(chunk);
        float[] widths = width.read(chunk);
        float[] heights = height.read(chunk);
        float[] offsetsX = sortOffsetX.read(chunk);
        float[] offsetsY = sortOffsetY.read(chunk);
        float[] opacities = opacity.read(chunk);
        int[] tints = tint.read(chunk);
        int[] flashes = flash.read(chunk);
        int quad = quads.count;
        int allFlags = 0;
        for (int i = 0; i < count; i++) {
            int row = from + i;
            if (!visibles[row] || poses.hidden[i]) {
                continue;
            }
            LayerQueue queue = layers.of(layerNames[row], entities[row]);
            float halfWidth = 0.5f * (widths[row] < 0 ? sizes[i] & 0xFFFF : widths[row]);
            float halfHeight = 0.5f * (heights[row] < 0 ? sizes[i] >>> 16 : heights[row]);
            float ux = poses.a[i] * halfWidth;
            float uy = poses.b[i] * halfWidth;
            float vx = poses.c[i] * halfHeight;
            float vy = poses.d[i] * halfHeight;
            float x = poses.x[i] + ux * poses.shiftX[i] + vx * poses.shiftY[i];
            float y = poses.y[i] + uy * poses.shiftX[i] + vy * poses.shiftY[i];
            float sortX = poses.x[i] + offsetsX[row];
            float sortY = poses.y[i] + offsetsY[row];
            if (!areFinite(sortX, sortY) || !areFinite(x, y)) {
                quads.invalid++;
            } else if (!queue.shows(x, y, Math.abs(ux) + Math.abs(vx), Math.abs(uy) + Math.abs(vy))) {
                quads.culled++;
            } else {
                float mirrorX = flipsX[row] ? -1 : 1;
                float mirrorY = flipsY[row] ? -1 : 1;
                int flags = pageFlags[i] | queue.index | Quads.flagsOf(blends[row]);
                int at = quads.put(
                        quad,
                        x,
                        y,
                        ux * mirrorX,
                        uy * mirrorX,
                        vx * mirrorY,
                        vy * mirrorY,
                        Quads.faded(tints[row], opacities[row]),
                        flags);
                quads.data[at] = corners[i];
                quads.data[at + 1] = sizes[i];
                quads.data[at + 2] = flashes[row];
                quads.sortX[quad] = sortX;
                quads.sortY[quad] = sortY;
                quads.entities[quad] = entities[row];
                queue.add(quad++);
                allFlags |= flags;
            }
        }
        quads.count = quad;
        quads.allFlags |= allFlags;
    }
}
