package dev.phalanx.render.pipeline.emit;

import dev.phalanx.render.pipeline.frame.CullBox;
import dev.phalanx.render.pipeline.frame.QuadBuffer;
import dev.phalanx.render.view.QuadRows;
import java.util.BitSet;
import java.util.Objects;
import org.joml.Matrix3x2f;

/** The entries after the frame's last quad, which an emitter writes. They are moved and culled where they lie. */
final class ReservedRows implements QuadRows {
    private static final int STRIDE = QuadBuffer.STRIDE;
    private static final int OUT_OF_ORDER = -1;

    private final FrameQuadSink sink;
    private final QuadBuffer quads;
    private final SavedLooks saved;

    private int[] data = new int[0];
    private int[] keptRows = new int[0];

    /** Where the first row is in the data. */
    private int start;

    private int first;

    private int count;

    /** How many rows have been set, as long as they come in order. */
    private int inOrder;

    /** Otherwise, those that have been set. */
    private final BitSet setRows = new BitSet();

    private int flags;
    private boolean hasOwnLooks;

    /** Whether a row that was culled was not finite. It is only worked out if all were culled. */
    boolean anyInvalid;

    ReservedRows(FrameQuadSink sink, QuadBuffer quads, SavedLooks saved) {
        this.sink = sink;
        this.quads = quads;
        this.saved = saved;
    }

    /** The corner and the size are those of the part that the flags' picture shows. */
    void begin(int rows, int quadFlags, int corner, int size) {
        quads.reserve(rows);
        data = quads.data;
        first = quads.count;
        start = first * STRIDE;
        count = rows;
        inOrder = 0;
        flags = quadFlags;
        hasOwnLooks = false;
        if ((flags & QuadBuffer.SECOND_ENTRY) != 0) {
            putDetails(quads, quads.count, quads.count + rows, flags, corner, size);
        }
    }

    /** Leaves no row to set. */
    void end() {
        count = 0;
        inOrder = 0;
    }

    /** Other quads would take the place of these, and at the end of a view they would be lost. */
    void requireAdded() {
        if (count > 0) {
            throw new IllegalStateException(count + " rows were reserved and not added; call QuadRows.add before "
                    + "the sink takes other quads, and before the emitter returns");
        }
    }

    /** Writes the second entries of plain shapes, or of parts of a picture. */
    static void putDetails(QuadBuffer quads, int from, int to, int look, int corner, int size) {
        quads.reserveDetails();
        for (int quad = from; quad < to; quad++) {
            putDetails(quads, quad, isShape(look), corner, size);
        }
    }

    private static void putDetails(QuadBuffer quads, int quad, boolean isShape, int corner, int size) {
        if (isShape) {
            quads.putShape(quad, 1, 1, 0, 0, 0, 0);
        } else {
            quads.putFrame(quad, corner, size, 0);
        }
    }

    private static boolean isShape(int look) {
        return (look & (QuadBuffer.RECTANGLE | QuadBuffer.ELLIPSE)) != 0;
    }

    @Override
    public void set(
            int row, float centerX, float centerY, float rightX, float rightY, float downX, float downY, int rgba) {
        int at = start + Objects.checkIndex(row, count) * STRIDE;
        if (row == inOrder) {
            inOrder = row + 1;
        } else {
            noteOutOfOrder(row);
        }
        QuadBuffer.putAt(data, at, centerX, centerY, rightX, rightY, downX, downY, rgba, flags);
    }

    private void noteOutOfOrder(int row) {
        if (inOrder != OUT_OF_ORDER) {
            setRows.clear();
            setRows.set(0, inOrder);
            inOrder = OUT_OF_ORDER;
        }
        if (setRows.get(row)) {
            throw new IllegalStateException("row " + row + " has been set already, but each must be set once");
        }
        setRows.set(row);
    }

    @Override
    public void setLook(int row, int look) {
        int quad = first + Objects.checkIndex(row, count);
        if (row >= inOrder && (inOrder != OUT_OF_ORDER || !setRows.get(row))) {
            throw new IllegalStateException("row " + row + " has not been set; call set before setLook");
        }
        saved.requireKnown(look);
        int lookFlags = saved.flags[look];
        int ofLooks = QuadBuffer.PICTURE | QuadBuffer.RECTANGLE | QuadBuffer.ELLIPSE | QuadBuffer.SECOND_ENTRY;
        data[quad * STRIDE + 7] = (flags & ~ofLooks) | lookFlags;
        quads.allFlags |= lookFlags;
        hasOwnLooks = true;
        if ((lookFlags & QuadBuffer.SECOND_ENTRY) != 0) {
            quads.reserveDetails();
            putDetails(quads, quad, isShape(lookFlags), saved.corners[look], saved.sizes[look]);
        }
    }

    @Override
    public void add(boolean culled) {
        int rows = count;
        int set = inOrder == OUT_OF_ORDER ? setRows.cardinality() : inOrder;
        end();
        if (set != rows) {
            throw new IllegalStateException(
                    rows + " rows were reserved and " + set + " were set, but each must be set once");
        }
        if (rows > 0) {
            sink.addReserved(rows, flags, culled);
        }
    }

    void moveToWorld(int rows, Matrix3x2f m) {
        if (m.m00 == 1 && m.m11 == 1 && m.m01 == 0 && m.m10 == 0 && m.m20 == 0 && m.m21 == 0) {
            return;
        }
        for (int row = 0; row < rows; row++) {
            int at = start + row * STRIDE;
            transform(at, m, m.m20, m.m21);
            transform(at + 2, m, 0, 0);
            transform(at + 4, m, 0, 0);
        }
    }

    /** Closes up the quads that are seen, and returns how many. It lists them with no branch, as they are mixed. */
    int cull(int rows, CullBox shown) {
        keptRows = keptRows.length < rows ? new int[Math.max(rows, 2 * keptRows.length)] : keptRows;
        int kept = 0;
        for (int row = 0; row < rows; row++) {
            int at = start + row * STRIDE;
            keptRows[kept] = row;
            // A NaN may have either sign.
            int outside = Float.floatToRawIntBits(distanceOutside(at, shown)) & Integer.MAX_VALUE;
            kept += ((outside - 1) & -(data[at + 6] & 0xFF)) >>> 31;
        }
        if (kept < rows) {
            closeUp(data, kept);
            if (hasOwnLooks && quads.details.length == data.length) {
                closeUp(quads.details, kept);
            }
        }
        anyInvalid = false;
        for (int row = 0; kept == 0 && row < rows; row++) {
            anyInvalid |= !Float.isFinite(distanceOutside(start + row * STRIDE, shown));
        }
        return kept;
    }

    private void closeUp(int[] entries, int kept) {
        for (int i = 0; i < kept; i++) {
            if (keptRows[i] != i) {
                System.arraycopy(entries, start + keptRows[i] * STRIDE, entries, start + i * STRIDE, STRIDE);
            }
        }
    }

    /** Exactly 0 for a quad that meets the screen, and otherwise positive. It is finite if the quad is. */
    private float distanceOutside(int at, CullBox shown) {
        return gap(at, shown.x, shown.halfWidth) + gap(at + 1, shown.y, shown.halfHeight);
    }

    private float gap(int at, float middle, float half) {
        float gap = Math.abs(valueAt(at) - middle) - (Math.abs(valueAt(at + 2)) + Math.abs(valueAt(at + 4))) - half;
        return gap + Math.abs(gap);
    }

    private void transform(int at, Matrix3x2f m, float originX, float originY) {
        float x = valueAt(at);
        float y = valueAt(at + 1);
        data[at] = Float.floatToRawIntBits(originX + (m.m00 * x + m.m10 * y));
        data[at + 1] = Float.floatToRawIntBits(originY + (m.m01 * x + m.m11 * y));
    }

    private float valueAt(int at) {
        return Float.intBitsToFloat(data[at]);
    }
}
