package dev.phalanx.render.pipeline.frame;

import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.Layout;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The quads of a frame, and what the sort needs to know of them. {@code quad.vert} reads this layout.
 *
 * <pre>
 * every quad:  0-1  the centre in world units    2-5  the half axes, x then y    6  colour    7  flags
 * </pre>
 *
 * <p>That is all for a glyph, and for a sprite that shows a whole image. Other quads have a second entry of eight ints:
 *
 * <pre>
 * sprite:  0  the frame's corner in the image    1  its size    2  flash
 * fitted:  also 3  1 if tiled, 2 if sliced    4-5  the tiling's offset, or the borders    6-7  its size as drawn
 * shape:   0-1  half size    2  stroke    4  corner radius    5-6  the stroke's inner and outer distance from the edge
 * </pre>
 */
public final class QuadBuffer {
    /** The ints of one entry. */
    public static final int STRIDE = 8;

    // The flags: the layer, these bits, and above them the number of the image's placement.
    public static final int LAYER = Layout.maxLayers() - 1;
    public static final int RECTANGLE = 1 << 6;
    public static final int ELLIPSE = 1 << 7;
    public static final int HAIRLINE = 1 << 8;
    static final int ADD = 1 << 9;
    static final int SUBTRACT = 1 << 10;
    static final int MULTIPLY = 1 << 11;
    public static final int OWN_TEXTURE = 1 << 12;
    public static final int SECOND_ENTRY = 1 << 13;
    public static final int SMOOTH = 1 << 14;
    public static final int IMAGE_SHIFT = 15;

    static final int SHAPE = RECTANGLE | ELLIPSE;

    /** The flags that name a picture. */
    public static final int PICTURE = -1 << IMAGE_SHIFT | OWN_TEXTURE | SMOOTH;
    /** No blend mode has both, so together they mark the proxy quad of an {@link UnbatchedView}. */
    static final int UNBATCHED = SUBTRACT | MULTIPLY;
    /** On a sprite, which has no hairline: it is tiled or sliced. */
    public static final int FITTED = HAIRLINE;
    /** What only the largest shader can draw. */
    static final int SHAPE_OR_FITTED = SHAPE | FITTED;

    static final int BREAKS_BATCH = SUBTRACT | MULTIPLY | OWN_TEXTURE;

    /** Beside a frame's corner in the second entry: the quad is a tile, each of whose corners is placed by itself. */
    public static final int JOINED = 1 << 31;

    public int[] data = new int[0];
    /** The second entries, by the same indexes. It stays empty until a quad needs one. */
    public int[] details = new int[0];

    public float[] sortX = new float[0];
    public float[] sortY = new float[0];
    private long[] entities = new long[0];
    private final DeferredEntities deferred = new DeferredEntities();

    public int count;
    /** The flags of all quads together, and perhaps of some that were culled. */
    public int allFlags;

    // The views left out because they were off screen, and because a position, size or sort point was not finite.
    public int culled;
    public int invalid;

    /** The quads that are not the first of a view, such as the later glyphs of a text. */
    final BitSet furtherQuads = new BitSet();

    /** Says that none of the quads from this one on begins a view. */
    public void noteFurtherQuads(int first) {
        furtherQuads.set(first, count);
    }

    /** The quads that are drawn straight after the one before them. They have no sort point or entity of their own. */
    final BitSet restOfRuns = new BitSet();

    /** Says that the quads after this one go wherever the sort puts it. */
    public void noteRun(int first) {
        restOfRuns.set(first + 1, count);
    }

    /** The entity of a quad that begins a view or a run. */
    public long entity(int quad) {
        if (!deferred.isEmpty()) {
            deferred.moveTo(entities);
        }
        return entities[quad];
    }

    /** Says where the entities of the next quads are. The source must not change until the buffer is cleared. */
    public void noteEntities(long[] source, char[] indexes, int quads) {
        deferred.add(count, quads, source, indexes);
    }

    int capacity() {
        return entities.length;
    }

    void clear() {
        deferred.clear();
        count = 0;
        restOfRuns.clear();
        furtherQuads.clear();
        allFlags = 0;
        culled = 0;
        invalid = 0;
    }

    public void reserve(int more) {
        if (count + more > entities.length) {
            int capacity = Math.max(count + more, entities.length + entities.length / 2);
            data = Arrays.copyOf(data, Math.multiplyExact(capacity, STRIDE));
            sortX = Arrays.copyOf(sortX, capacity);
            sortY = Arrays.copyOf(sortY, capacity);
            entities = Arrays.copyOf(entities, capacity);
        }
    }

    /** Makes room for the second entries of all the quads that there is room for. */
    public void reserveDetails() {
        if (details.length < data.length) {
            details = Arrays.copyOf(details, data.length);
        }
    }

    public int flags(int quad) {
        return data[quad * STRIDE + 7];
    }

    /** Writes a first entry. */
    public void put(int quad, float x, float y, float ux, float uy, float vx, float vy, int color, int flags) {
        putAt(data, quad * STRIDE, x, y, ux, uy, vx, vy, color, flags);
    }

    /** The same at an index of the data. A loop that steps the index itself is spared its range checks. */
    public static void putAt(
            int[] out, int at, float x, float y, float ux, float uy, float vx, float vy, int color, int flags) {
        out[at] = Float.floatToRawIntBits(x);
        out[at + 1] = Float.floatToRawIntBits(y);
        out[at + 2] = Float.floatToRawIntBits(ux);
        out[at + 3] = Float.floatToRawIntBits(uy);
        out[at + 4] = Float.floatToRawIntBits(vx);
        out[at + 5] = Float.floatToRawIntBits(vy);
        out[at + 6] = color;
        out[at + 7] = flags;
    }

    public float centerX(int quad) {
        return floatAt(quad, 0);
    }

    public float centerY(int quad) {
        return floatAt(quad, 1);
    }

    /** Whether the axis-aligned box around a quad meets this one. */
    public boolean meets(int quad, CullBox box) {
        return box.meets(centerX(quad), centerY(quad), reach(quad, 0), reach(quad, 1));
    }

    /** Whether a quad and its sort point are finite: an infinite or NaN value makes the product NaN. */
    public boolean isFinite(int quad) {
        return centerX(quad) * 0 * centerY(quad) * reach(quad, 0) * reach(quad, 1) * sortX[quad] * sortY[quad] == 0;
    }

    /** Copies the first entries and the sort points of consecutive quads. */
    public void move(int quad, int to, int quads) {
        System.arraycopy(data, quad * STRIDE, data, to * STRIDE, quads * STRIDE);
        System.arraycopy(sortX, quad, sortX, to, quads);
        System.arraycopy(sortY, quad, sortY, to, quads);
    }

    /** Gives a sprite's quad its second entry. */
    public void putFrame(int quad, int corner, int size, int flash) {
        int at = quad * STRIDE;
        data[at + 7] |= SECOND_ENTRY;
        details[at] = corner;
        details[at + 1] = size;
        details[at + 2] = flash;
        allFlags |= SECOND_ENTRY;
    }

    /** Writes a shape's second entry. */
    public void putShape(
            int quad, float halfWidth, float halfHeight, int stroke, float radius, float inner, float outer) {
        int at = quad * STRIDE;
        details[at] = Float.floatToRawIntBits(halfWidth);
        details[at + 1] = Float.floatToRawIntBits(halfHeight);
        details[at + 2] = stroke;
        details[at + 4] = Float.floatToRawIntBits(radius);
        details[at + 5] = Float.floatToRawIntBits(inner);
        details[at + 6] = Float.floatToRawIntBits(outer);
    }

    public void putSortData(int quad, float x, float y, long entity) {
        sortX[quad] = x;
        sortY[quad] = y;
        entities[quad] = entity;
    }

    /** Two pixel coordinates in one int. */
    public static int pair(int x, int y) {
        return x | y << 16;
    }

    public static int flagsOf(Blend blend) {
        return blend == Blend.NORMAL ? 0 : blend == Blend.ADD ? ADD : blend == Blend.SUBTRACT ? SUBTRACT : MULTIPLY;
    }

    /** Scales a colour's alpha. An opacity that a handle set outside 0 to 1 is clamped, and NaN counts as 0. */
    public static int faded(int rgba, float opacity) {
        return opacity >= 1 ? rgba : (rgba & ~0xFF) | Math.max(0, (int) ((rgba & 0xFF) * opacity + 0.5f));
    }

    private float reach(int quad, int axis) {
        return Math.abs(floatAt(quad, 2 + axis)) + Math.abs(floatAt(quad, 4 + axis));
    }

    private float floatAt(int quad, int index) {
        return Float.intBitsToFloat(data[quad * STRIDE + index]);
    }
}
