package dev.phalanx.render.pipeline.frame;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.LongConsumer;

/**
 * All that a GPU needs to draw one picture. The arrays are live and longer than their contents, and the next
 * frame overwrites them.
 */
public final class PackedFrame {
    public final QuadBuffer quads = new QuadBuffer();
    public final UnbatchedViews unbatched = new UnbatchedViews(quads);
    private final float[] layerViews;
    private int[] order = new int[0];
    private int quadCount;
    private int unfilteredCount;

    private final List<Batch> batches = new ArrayList<>();
    private final DepthSorter sorter = new DepthSorter(quads);
    private int batchCount;

    public PackedFrame(int layers) {
        layerViews = new float[4 * layers];
    }

    public int quadCount() {
        return quadCount;
    }

    /** How many of the last quads are in unfiltered layers. */
    public int unfilteredCount() {
        return unfilteredCount;
    }

    /** The number of views that the quads make up. */
    public int viewCount() {
        return quadCount - quads.furtherQuads.cardinality();
    }

    /** The quads back to front, by their numbers in {@link #quads}. */
    public int[] order() {
        return order;
    }

    /**
     * Per layer: the world point at the picture's centre, then the cosine and sine of the view's turn, times its zoom.
     */
    public float[] layerViews() {
        return layerViews;
    }

    public int batchCount() {
        return batchCount;
    }

    /** One of the batches, back to front. */
    public Batch batch(int index) {
        return batches.get(Objects.checkIndex(index, batchCount));
    }

    /** The entities that are drawn, one entry per view, back to front, in a new array. */
    public long[] drawOrder() {
        return Arrays.stream(order, 0, quadCount)
                .filter(quad -> !quads.furtherQuads.get(quad))
                .mapToLong(quad -> quads.entity(quad))
                .toArray();
    }

    /** Gives the entity of each view that is drawn, back to front. */
    public void forEachDrawn(LongConsumer action) {
        for (int i = 0; i < quadCount; i++) {
            if (!quads.furtherQuads.get(order[i])) {
                action.accept(quads.entity(order[i]));
            }
        }
    }

    public void clear() {
        quads.clear();
        unbatched.clear();
        quadCount = 0;
        unfilteredCount = 0;
        batchCount = 0;
    }

    /** Puts the queued quads in order, layer by layer. */
    public void sort(LayerQueues layers) {
        if (order.length < quads.count) {
            order = new int[quads.capacity()];
        }
        for (LayerQueue queue : layers.backToFront) {
            sorter.sort(queue, order, quadCount);
            int count = queue.count + queue.unsorted;
            quadCount += count;
            unfilteredCount += queue.layer.isFiltered() ? 0 : count;
        }
    }

    /** Cuts the order wherever the blend function or the texture changes, and around each unbatched view. */
    public void cutIntoBatches() {
        if ((quads.allFlags & QuadBuffer.BREAKS_BATCH) == 0) {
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
            int texture = (flags & QuadBuffer.OWN_TEXTURE) != 0 ? flags & -1 << QuadBuffer.IMAGE_SHIFT : 0;
            int state = (flags & QuadBuffer.BREAKS_BATCH) | texture;
            if (batch == null || batch.state != state || state == QuadBuffer.UNBATCHED) {
                batch = beginBatch(i, state);
                batch.unbatched = state == QuadBuffer.UNBATCHED ? unbatched.of(order[i]) : null;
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
        batch.unbatched = null;
        return batch;
    }
}
