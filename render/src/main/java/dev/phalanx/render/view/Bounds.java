package dev.phalanx.render.view;

/**
 * An axis-aligned box in world coordinates.
 *
 * @param minX its left edge
 * @param minY its top edge
 * @param maxX its right edge
 * @param maxY its bottom edge
 */
public record Bounds(float minX, float minY, float maxX, float maxY) {
    /** From the left edge to the right. */
    public float width() {
        return maxX - minX;
    }

    /** From the top edge to the bottom. */
    public float height() {
        return maxY - minY;
    }

    /** Whether a point is inside or on an edge. */
    public boolean contains(float x, float y) {
        return x >= minX && x <= maxX && y >= minY && y <= maxY;
    }

    /** The box around this one and another. */
    public Bounds union(Bounds other) {
        return new Bounds(
                Math.min(minX, other.minX),
                Math.min(minY, other.minY),
                Math.max(maxX, other.maxX),
                Math.max(maxY, other.maxY));
    }
}
