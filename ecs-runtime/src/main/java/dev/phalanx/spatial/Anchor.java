package dev.phalanx.spatial;

/**
 * The point of an entity's views that lies at its position, in fractions of their size. Without one it is the centre.
 *
 * @param x 0 at the left edge and 1 at the right
 * @param y 0 at the top edge and 1 at the bottom
 */
public record Anchor(float x, float y) {}
