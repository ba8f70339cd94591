package dev.phalanx.render.pipeline.emit;

import dev.phalanx.ecs.Entity;
import dev.phalanx.render.asset.Image;
import dev.phalanx.render.pipeline.frame.CullBox;
import dev.phalanx.render.pipeline.frame.LayerQueue;
import dev.phalanx.render.pipeline.frame.LayerQueues;
import dev.phalanx.render.pipeline.frame.QuadBuffer;
import dev.phalanx.render.pipeline.pages.PagedFiles;
import dev.phalanx.render.pipeline.pages.SheetGrid;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.LayerName;
import dev.phalanx.render.view.QuadRows;
import dev.phalanx.render.view.QuadSink;
import java.util.Objects;
import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;
import org.joml.Vector2f;

/**
 * Culls an emitter's quads, and writes the others into the frame. Consecutive quads with one layer and sort point are a
 * run, of which only the first is sorted.
 */
public final class FrameQuadSink implements QuadSink {
    private static final int NO_RUN = -1;

    private final QuadBuffer quads;
    private final LayerQueues layers;
    private final PagedFiles files;
    private final Matrix3x2f space = new Matrix3x2f();
    private final Matrix3x2f inverse = new Matrix3x2f();
    private final SheetGrid sheet = new SheetGrid();
    private final SavedLooks savedLooks = new SavedLooks();
    private final ReservedRows reserved;
    private final TilePacker tilePacker;

    private boolean open;
    private long entity;
    private int firstQuad;
    private int runStart = NO_RUN;
    private boolean anyCulled;
    private boolean anyInvalid;

    private LayerQueue queue;
    private float sortX;
    private float sortY;

    /** -1 behind all that has a sort point, 1 in front of it, or 0. */
    private int side;

    private int blend;
    private int color;

    /** The flags of the shape or the picture, with {@link QuadBuffer#SECOND_ENTRY} if its quads need one. */
    private int look;

    private int frameCount;

    // As pairs.
    private int pictureSize;
    private int partCorner;
    private int partSize;

    /** The flags of the picture that parts are cut from. */
    private int picture;

    private boolean hasPicture;

    public FrameQuadSink(QuadBuffer quads, LayerQueues layers, PagedFiles files) {
        this.quads = quads;
        this.layers = layers;
        this.files = files;
        queue = layers.backToFront[0];
        reserved = new ReservedRows(this, quads, savedLooks);
        tilePacker = new TilePacker(quads, space);
    }

    void forgetLooks() {
        savedLooks.count = 0;
    }

    void begin(long drawn, float a, float b, float c, float d, float x, float y) {
        open = true;
        entity = drawn;
        firstQuad = quads.count;
        anyCulled = false;
        anyInvalid = false;
        space.set(a, b, c, d, x, y);
        sortX = x;
        sortY = y;
        side = 0;
        setLayer(LayerName.DEFAULT);
        blend = 0;
        color = 0xFFFFFFFF;
        useRectangles();
    }

    /** Counts the entity as one view. Quads that belong to no entity are none. */
    void end() {
        reserved.end();
        endRun();
        if (open && quads.count > firstQuad) {
            quads.noteFurtherQuads(entity == Entity.NONE ? firstQuad : firstQuad + 1);
        } else if (open && entity != Entity.NONE) {
            quads.invalid += anyInvalid ? 1 : 0;
            quads.culled += anyCulled && !anyInvalid ? 1 : 0;
        }
        open = false;
    }

    @Override
    public Matrix3x2fc space() {
        return space;
    }

    @Override
    public void setSpace(Matrix3x2fc toWorld) {
        space.set(toWorld);
    }

    @Override
    public boolean hasLayer(LayerName name) {
        return layers.has(name);
    }

    @Override
    public void setLayer(LayerName name) {
        LayerQueue chosen = layers.of(name, entity);
        if (chosen.index != queue.index) {
            endRun();
            queue = chosen;
            if (side != 0) {
                sortAt(side);
            }
        }
    }

    @Override
    public void setSortPoint(float x, float y) {
        float worldX = space.m20 + (space.m00 * x + space.m10 * y);
        float worldY = space.m21 + (space.m01 * x + space.m11 * y);
        side = 0;
        moveSortPoint(worldX, worldY);
    }

    @Override
    public void sortBehind() {
        sortAt(-1);
    }

    @Override
    public void sortInFront() {
        sortAt(1);
    }

    @Override
    public void setBlend(Blend mode) {
        blend = QuadBuffer.flagsOf(Objects.requireNonNull(mode, "the blend mode is null"));
    }

    @Override
    public void setColor(int rgba) {
        color = rgba;
    }

    @Override
    public void useRectangles() {
        useShape(QuadBuffer.RECTANGLE);
    }

    @Override
    public void useEllipses() {
        useShape(QuadBuffer.ELLIPSE);
    }

    @Override
    public boolean usePicture(Image image, int frame) {
        requireOpen();
        int[] frames = files.images.framesOf(image);
        frameCount = frames.length;
        picture = frames[frame >= 0 && frame < frames.length ? frame : Math.floorMod(frame, frames.length)];
        look = picture;
        pictureSize = files.pages.sizeOf(picture);
        partSize = pictureSize;
        hasPicture = !files.images.isPlaceholder(picture);
        return hasPicture;
    }

    @Override
    public void usePart(int left, int top, int width, int height) {
        if (!hasPicture) {
            return;
        }
        if ((left | top) < 0
                || width < 1
                || height < 1
                || width > pictureWidth() - left
                || height > pictureHeight() - top) {
            look = files.images.reportPartOutside(picture, left, top, width, height);
            return;
        }
        showPart(QuadBuffer.pair(left, top), QuadBuffer.pair(width, height));
    }

    @Override
    public void useSheetFrame(int columns, int rows, int margin, int spacing, int frame) {
        if (hasPicture) {
            sheet.set(columns, rows, margin, spacing);
            boolean fits = sheet.cut(pictureSize);
            showPart(fits ? sheet.cornerOf(frame) : 0, sheet.frameSize());
            look = fits ? look : files.images.reportMisfit(picture, sheet);
        }
    }

    @Override
    public int partWidth() {
        return partSize & 0xFFFF;
    }

    @Override
    public int partHeight() {
        return partSize >>> 16;
    }

    @Override
    public int pictureWidth() {
        return pictureSize & 0xFFFF;
    }

    @Override
    public int pictureHeight() {
        return pictureSize >>> 16;
    }

    @Override
    public int frameCount() {
        return frameCount;
    }

    @Override
    public void shownArea(Vector2f min, Vector2f max) {
        CullBox shown = queue.shown;
        space.invert(inverse);
        float x = inverse.m00 * (shown.x - space.m20) + inverse.m10 * (shown.y - space.m21);
        float y = inverse.m01 * (shown.x - space.m20) + inverse.m11 * (shown.y - space.m21);
        float reachX = Math.abs(inverse.m00) * shown.halfWidth + Math.abs(inverse.m10) * shown.halfHeight;
        float reachY = Math.abs(inverse.m01) * shown.halfWidth + Math.abs(inverse.m11) * shown.halfHeight;
        // A space with a scale of zero shows nothing.
        boolean finite = x * 0 * y * reachX * reachY == 0;
        min.set(finite ? x - reachX : 0, finite ? y - reachY : 0);
        max.set(finite ? x + reachX : 0, finite ? y + reachY : 0);
    }

    @Override
    public float pixelsPerUnit() {
        return queue.pixelScale;
    }

    @Override
    public void add(float centerX, float centerY, float rightX, float rightY, float downX, float downY) {
        requireReady();
        Matrix3x2f m = space;
        // The space's position comes last, so that far from the origin all quads are rounded alike.
        float x = m.m20 + (m.m00 * centerX + m.m10 * centerY);
        float y = m.m21 + (m.m01 * centerX + m.m11 * centerY);
        float ux = m.m00 * rightX + m.m10 * rightY;
        float uy = m.m01 * rightX + m.m11 * rightY;
        float vx = m.m00 * downX + m.m10 * downY;
        float vy = m.m01 * downX + m.m11 * downY;
        float reachX = Math.abs(ux) + Math.abs(vx);
        float reachY = Math.abs(uy) + Math.abs(vy);
        if (x * 0 * y * reachX * reachY * sortX * sortY != 0) {
            anyInvalid = true;
        } else if (queue.shown.meets(x, y, reachX, reachY)) {
            write(x, y, ux, uy, vx, vy);
        } else {
            anyCulled = true;
        }
    }

    @Override
    public QuadRows reserve(int count) {
        requireReady();
        if (count < 0) {
            throw new IllegalArgumentException("cannot reserve " + count + " quads");
        }
        reserved.begin(count, look | blend | queue.index, partCorner, partSize);
        return reserved;
    }

    @Override
    public void addTiles(
            float left, float top, float width, float height, float[] xs, float[] ys, int[] tiles, int from, int to) {
        requireReady();
        Objects.checkFromToIndex(from, to, Math.min(tiles.length, Math.min(xs.length, ys.length)));
        if (pictureSize == 0) {
            throw new IllegalStateException("tiles need a picture; call usePicture before addTiles");
        }
        if (!tilePacker.setBox(left, top, width, height) || sortX * 0 * sortY != 0) {
            anyInvalid = true;
            return;
        }
        boolean hasParts = hasPicture && (look & ~QuadBuffer.SECOND_ENTRY) == picture;
        int flags = look | QuadBuffer.SECOND_ENTRY | blend | queue.index;
        tilePacker.setLook(color, flags, hasParts ? partSize : files.pages.sizeOf(look), hasParts);
        int written = tilePacker.pack(xs, ys, tiles, from, to, queue.shown);
        anyCulled |= written < to - from;
        take(written, flags);
    }

    @Override
    public int saveLook() {
        requireOpen();
        return savedLooks.add(look, partCorner, partSize);
    }

    void addReserved(int count, int flags, boolean culled) {
        if ((flags & QuadBuffer.LAYER) != queue.index) {
            throw new IllegalStateException("the sink has changed its layer since the rows were reserved");
        }
        if (sortX * 0 * sortY != 0) {
            anyInvalid = true;
            return;
        }
        reserved.moveToWorld(count, space);
        int kept = culled ? reserved.cull(count, queue.shown) : count;
        anyCulled |= kept == 0;
        anyInvalid |= kept == 0 && reserved.anyInvalid;
        take(kept, flags);
    }

    private void write(float x, float y, float ux, float uy, float vx, float vy) {
        quads.reserve(1);
        int quad = quads.count;
        int flags = look | blend | queue.index;
        quads.put(quad, x, y, ux, uy, vx, vy, color, flags);
        take(1, flags);
        if ((flags & QuadBuffer.SECOND_ENTRY) != 0) {
            ReservedRows.putDetails(quads, quad, quad + 1, look, partCorner, partSize);
        }
    }

    /** Counts the quads that have been written after the frame's last one. */
    private void take(int written, int flags) {
        if (written == 0) {
            return;
        }
        if (runStart == NO_RUN) {
            runStart = quads.count;
            quads.putSortData(runStart, sortX, sortY, entity);
            queue.reserve(1);
            queue.add(runStart, sortY);
        }
        quads.count += written;
        quads.allFlags |= flags;
    }

    private void sortAt(int newSide) {
        side = newSide;
        queue.hasExtremes = true;
        moveSortPoint(0, newSide * queue.signY * Float.MAX_VALUE);
    }

    private void moveSortPoint(float x, float y) {
        if (x != sortX || y != sortY) {
            endRun();
            sortX = x;
            sortY = y;
        }
    }

    private void endRun() {
        if (runStart != NO_RUN && quads.count > runStart + 1) {
            quads.noteRun(runStart);
            queue.unsorted += quads.count - runStart - 1;
        }
        runStart = NO_RUN;
    }

    private void showPart(int corner, int size) {
        partCorner = corner;
        partSize = size;
        look = size == pictureSize ? picture : picture | QuadBuffer.SECOND_ENTRY;
    }

    private void useShape(int shape) {
        look = shape | QuadBuffer.SECOND_ENTRY;
        hasPicture = false;
        pictureSize = 0;
        partSize = 0;
        frameCount = 0;
    }

    /** Comes before quads are taken, and when an emitter has returned. */
    void requireReady() {
        requireOpen();
        reserved.requireAdded();
    }

    private void requireOpen() {
        if (!open) {
            throw new IllegalStateException("a QuadSink cannot be used after the call that it was given to");
        }
    }
}
