package dev.phalanx.render.batch;

import dev.phalanx.render.pipeline.frame.PackedFrame;
import dev.phalanx.render.pipeline.pages.PageAllocator;

/** A live view of what a {@link FrameBuilder} built last. */
public final class Frame {
    private final PackedFrame packed;
    private final PageAllocator pages;

    Frame(PackedFrame packed, PageAllocator pages) {
        this.packed = packed;
        this.pages = pages;
    }

    /** The entities that would be drawn, one entry per view, back to front, in a new array. */
    public long[] drawOrder() {
        return packed.drawOrder();
    }

    /** The number of views that would be drawn. */
    public int views() {
        return packed.viewCount();
    }

    /** The number of views left out because they were off screen. */
    public int culled() {
        return packed.quads.culled;
    }

    /** The number of views left out because a position, size or sort point was not finite. */
    public int invalid() {
        return packed.quads.invalid;
    }

    /** The number of quads: one for each sprite, shape and glyph. */
    public int quads() {
        return packed.quadCount();
    }

    /** The number of runs of quads that can be drawn with no change of state. */
    public int batches() {
        return packed.batchCount();
    }

    /** The number of texture pages that hold images. */
    public int pages() {
        return pages.pagesInUse();
    }
}
