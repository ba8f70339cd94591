package dev.phalanx.render.pipeline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * All that a GPU needs to draw one picture. The arrays are live and longer than their contents, and the next
 * {@link Pipeline#build} overwrites them.
 */
public final class PackedFrame {
    /** The ints that one entry of {@link #quadData()} takes. A quad takes one entry or two. */
    public static final int QUAD_INTS = Quads.STRIDE;

    final Quads quads = new Quads();
    final Solos solos = new Solos(quads);
    final float[] layerViews;
    int[] order = new int[0];
    int quadCount;
    int unfilteredCount;

    private final ImagePages pages;
    private final List<Batch> batches = new ArrayList<>();
    private int batchCount;

    PackedFrame(ImagePages pages, int layers) {
        this.pages = pages;
        layerViews = new float[4 * layers];
    }

    /** The number of quads to draw. */
    public int quadCount() {
        return quadCount;
    }

    /** How many of the last quads are in unfiltered layers. */
    public int unfilteredCount() {
        return unfilteredCount;
    }

    /** The number of views that they make up. */
    public int viewCount() {
        return quadCount - quads.laterGlyphs.cardinality();
    }

    /** The quads back to front, as entry numbers in {@link #quadData()}. */
    public int[] order() {
        return order;
    }

    /** The quads, unsorted, in the layout that the renderer's vertex shader reads. */
    public int[] quadData() {
        return quads.data;
    }

    /** The number of entries of {@link #quadData()} in use. */
    public int entryCount() {
        return quads.count;
    }

    /**
     * Per layer: the world point at the picture's centre, then the cosine and sine of the view's turn, times its zoom.
     */
    public float[] layerViews() {
        return layerViews;
    }

    /** The number of batches. */
    public int batchCount() {
        return batchCount;
    }

    /** One of the batches, back to front. */
    public Batch batch(int index) {
        return batches.get(Objects.checkIndex(index, batchCount));
    }

    /** One past the highest number of a placement. */
    public int placementCount() {
        return pages.placements.size();
    }

    /** Where a picture lies, by the number that quads know it by; null if that number is free. */
    public @Nullable Placement placement(int index) {
        return pages.placements.get(index);
    }

    /** A number that changes whenever a placement does. */
    public int placementVersion() {
        return pages.version;
    }

    /** The number of pages in use. */
    public int pages() {
        return pages.pages();
    }

    /** The number of views left out because they were off screen. */
    public int culled() {
        return quads.culled;
    }

    /** The number of views left out because a position, size or sort point was not finite. */
    public int invalid() {
        return quads.invalid;
    }

    /** The entities that are drawn, one entry per view, back to front, in a new array. */
    public long[] drawOrder() {
        return Arrays.stream(order, 0, quadCount)
                .filter(quad -> !quads.laterGlyphs.get(quad))
                .mapToLong(quad -> quads.entities[quad])
                .toArray();
    }

    /** Gives the entity of each view that is drawn, back to front. */
    public void forEachDrawn(LongConsumer action) {
        for (int i = 0; i < quadCount; i++) {
            if (!quads.laterGlyphs.get(order[i])) {
                action.accept(quads.entities[order[i]]);
            }
        }
    }

    void clear() {
        quads.clear();
        solos.clear();
        quadCount = 0;
        unfilteredCount = 0;
        batchCount = 0;
    }

    void cutIntoBatches() {
        if ((quads.allFlags & Quads.BREAKS_BATCH) == 0) {
            if (quadCount > 0) {
                Batch only = beginBatch(0, 0);
                only.to = quadCount;
                only.allFlags = quads.allFlags;
            }
            return;
        }
        Batch batch = null;
        for (int i = 0; i < quadCount; i++) {
            int flags = quads.flags(order[i]);
            int texture = (flags & Quads.OWN_TEXTURE) != 0 ? flags & -1 << Quads.IMAGE_SHIFT : 0;
            int state = (flags & Quads.BREAKS_BATCH) | texture;
            if (batch == null || batch.state != state || state == Quads.SOLO) {
                batch = beginBatch(i, state);
                batch.solo = state == Quads.SOLO ? solos.of(order[i]) : null;
            }
            batch.to = i + 1;
            batch.allFlags |= flags;
        }
    }

    private Batch beginBatch(int from, int state) {
        if (batchCount == batches.size()) {
            batches.add(new Batch());
        }
        Batch batch = batches.get(batchCount++);
        batch.from = from;
        batch.state = state;
        batch.allFlags = 0;
        batch.solo = null;
        return batch;
    }
}
