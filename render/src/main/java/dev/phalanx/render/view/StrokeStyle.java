package dev.phalanx.render.view;

/** Where a {@link Shape}'s outline lies. */
public enum StrokeStyle {
    /** Half inside the edge and half outside. */
    CENTER,
    /** Inside the edge. */
    INSIDE,
    /** Outside the edge. */
    OUTSIDE,
    /** On the outermost pixels of the shape, whatever the width, scale and zoom. */
    HAIRLINE
}
