package dev.phalanx.render.batch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.LongConsumer;

/**
 * All that a GPU needs to draw one picture. The arrays are live and longer than their contents, and the next
 * {@link FrameBuilder#build} overwrites them.
 */
public final class Frame {
    /** The ints that one entry of {@link #quadData()} takes. A quad takes one entry or two. */
    public static final int QUAD_INTS = Quads.STRIDE;

    final Quads quads = new Quads();
    final float[] layerViews;
    int[] order = new int[0];
    int quadCount;

    private final ImagePages pages;
    private final List<Batch> batches = new ArrayList<>();
    private int batchCount;

    Frame(ImagePages pages, int layers) {
        this.pages = pages;
        layerViews = new float[4 * layers];
    }

    /** The number of quads to draw. */
    public int quadCount() {
        return quadCount;
    }

    /** The quads back to front, as entry numbers in {@link #quadData()}. */
    public int[] order() {
        return order;
    }

    /** The quads in the layout that the renderer's vertex shader reads. */
    public int[] quadData() {
        return quads.data;
    }

    /** The number of entries of {@link #quadData()} in use. */
    public int entryCount() {
        return quads.count;
    }

    /** How many entries the quad that starts at this one takes. */
    public int entriesOf(int entry) {
        return (quads.flags(entry) & Quads.SECOND_ENTRY) != 0 ? 2 : 1;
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

    /** The number of images that this and earlier frames have placed. */
    public int placementCount() {
        return pages.placements.size();
    }

    /** One of those images, by the number that quads know it by. They are only ever added. */
    public Placement placement(int index) {
        return pages.placements.get(index);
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
                .mapToLong(quad -> quads.entities[quad])
                .toArray();
    }

    /** Gives the entity of each view that is drawn, back to front. */
    public void forEachDrawn(LongConsumer action) {
        for (int i = 0; i < quadCount; i++) {
            action.accept(quads.entities[order[i]]);
        }
    }

    void clear() {
        quads.clear();
        quadCount = 0;
        batchCount = 0;
    }

    void cutIntoBatches() {
        if ((quads.allFlags & Quads.BREAKS_BATCH) == 0) {
            if (quadCount > 0) {
                Batch only = beginBatch(0, 0);
                only.to = quadCount;
                only.shapes = (quads.allFlags & Quads.SHAPE) != 0;
            }
            return;
        }
        Batch batch = null;
        for (int i = 0; i < quadCount; i++) {
            int flags = quads.flags(order[i]);
            int texture = (flags & Quads.OWN_TEXTURE) != 0
                    ? placement(flags >>> Quads.IMAGE_SHIFT).page() << Quads.IMAGE_SHIFT
                    : 0;
            int state = (flags & Quads.BREAKS_BATCH) | texture;
            if (batch == null || batch.state != state) {
                batch = beginBatch(i, state);
            }
            batch.to = i + 1;
            batch.shapes |= (flags & Quads.SHAPE) != 0;
        }
    }

    private Batch beginBatch(int from, int state) {
        if (batchCount == batches.size()) {
            batches.add(new Batch());
        }
        Batch batch = batches.get(batchCount++);
        batch.from = from;
        batch.state = state;
        batch.shapes = false;
        return batch;
    }
}
