package dev.phalanx.render.view;

/**
 * Names the corner of a layer that is in front. Views are sorted by y, then x; of two at one point, the entity with
 * the higher slot is in front.
 */
public enum SortOrder {
    /** Lower, then farther right. */
    BOTTOM_RIGHT,
    /** Lower, then farther left. */
    BOTTOM_LEFT,
    /** Higher, then farther left. */
    TOP_LEFT,
    /** Higher, then farther right. */
    TOP_RIGHT,
    /** No sorting: kind by kind, in visiting order. For particles. */
    UNSORTED
}
