package dev.phalanx.render;

import dev.phalanx.render.pipeline.FramePipeline;

/** A live view of the figures of the last frame. Times are in seconds. */
public final class RenderStats {
    private final FramePipeline pipeline;
    int drawCalls;
    float drawTime;

    RenderStats(FramePipeline pipeline) {
        this.pipeline = pipeline;
    }

    /** The number of draw calls, with one for each custom view and each pass of a filter. */
    public int drawCalls() {
        return drawCalls;
    }

    /** The number of views drawn. */
    public int views() {
        return pipeline.frame.viewCount();
    }

    /** The number of views left out because they were off screen. */
    public int culled() {
        return pipeline.frame.quads.culled;
    }

    /** The number of views left out because a position, size or sort point was not finite. */
    public int invalid() {
        return pipeline.frame.quads.invalid;
    }

    /** The number of quads drawn: one for each sprite, shape and glyph. */
    public int quads() {
        return pipeline.frame.quadCount();
    }

    /** The number of texture pages that hold images. */
    public int pages() {
        return pipeline.files.pages.pagesInUse();
    }

    /** The time spent placing and culling views and writing their quads. */
    public float placeTime() {
        return pipeline.placeTime();
    }

    /** The time spent sorting. */
    public float sortTime() {
        return pipeline.sortTime();
    }

    /** The time spent cutting the sorted quads into batches. */
    public float packTime() {
        return pipeline.packTime();
    }

    /** The time spent in OpenGL calls. A GPU goes on drawing after they return. */
    public float drawTime() {
        return drawTime;
    }

    @Override
    public String toString() {
        return "RenderStats[drawCalls=" + drawCalls + ", views=" + views() + ", culled=" + culled() + ", invalid="
                + invalid() + ", pages=" + pages() + "]";
    }
}
