package dev.phalanx.render.pipeline;

/** An axis-aligned part of the world. With a negative half size it is empty. */
final class Box {
    float x;
    float y;
    float halfWidth;
    float halfHeight;

    void set(Box other) {
        x = other.x;
        y = other.y;
        halfWidth = other.halfWidth;
        halfHeight = other.halfHeight;
    }

    /** Shrinks this box about its centre until it lies inside the other. */
    void shrinkInto(Box other) {
        halfWidth = Math.min(halfWidth, other.halfWidth - Math.abs(other.x - x));
        halfHeight = Math.min(halfHeight, other.halfHeight - Math.abs(other.y - y));
    }

    /** Grows this box about its centre until it holds the other, with room for rounding. */
    void growAround(Box other) {
        halfWidth = Math.max(halfWidth, (other.halfWidth + Math.abs(other.x - x)) * 1.0001f);
        halfHeight = Math.max(halfHeight, (other.halfHeight + Math.abs(other.y - y)) * 1.0001f);
    }

    /** Becomes the other box, grown on all sides, with room for rounding. */
    void setAround(Box other, float margin) {
        x = other.x;
        y = other.y;
        halfWidth = (other.halfWidth + margin) * 1.001f + 4 * Math.ulp(x) + 1e-6f;
        halfHeight = (other.halfHeight + margin) * 1.001f + 4 * Math.ulp(y) + 1e-6f;
    }

    boolean isSameAs(Box other) {
        return x == other.x && y == other.y && halfWidth == other.halfWidth && halfHeight == other.halfHeight;
    }

    /** Whether it meets a box with this centre and half size. With a NaN it does not. */
    boolean meets(float centerX, float centerY, float reachX, float reachY) {
        return Math.abs(centerX - x) - reachX <= halfWidth && Math.abs(centerY - y) - reachY <= halfHeight;
    }
}
