package dev.phalanx.render.view;

/**
 * Room in the frame for many quads, from {@link QuadSink#reserve}. Set each row once, and then call {@link #add} before
 * the sink takes other quads and before the emitter returns. The values go straight to their place, so a loop over the
 * rows, best in order, costs little more than its own arithmetic.
 */
public interface QuadRows {
    /**
     * Sets a quad that has the sink's look. Its tint or fill is {@code 0xRRGGBBAA}, and the other values mean what they
     * do for {@link QuadSink#add(float, float, float, float, float, float)}.
     */
    void set(int row, float centerX, float centerY, float rightX, float rightY, float downX, float downY, int rgba);

    /** Gives a row that has been set another look, by a number from {@link QuadSink#saveLook}. */
    void setLook(int row, int look);

    /**
     * Adds the quads, in the order of their rows. If they are {@code culled}, those that are off the screen, have no
     * alpha or are not finite are dropped. If nearly all are seen, it is quicker to leave that to the graphics card.
     *
     * <p>They take the space and the sort point that the sink has at this call.
     *
     * @throws IllegalStateException if a row has not been set, or the sink has changed its layer since they were
     *     reserved
     */
    void add(boolean culled);
}
