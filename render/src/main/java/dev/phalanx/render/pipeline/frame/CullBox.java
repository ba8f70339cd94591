package dev.phalanx.render.pipeline.frame;

/** An axis-aligned part of the world. With a negative half size it is empty. */
public final class CullBox {
    public float x;
    public float y;
    public float halfWidth;
    public float halfHeight;

    void set(CullBox other) {
        x = other.x;
        y = other.y;
        halfWidth = other.halfWidth;
        halfHeight = other.halfHeight;
    }

    /** Shrinks this box about its centre until it lies inside the other. */
    void shrinkInto(CullBox other) {
        halfWidth = Math.min(halfWidth, other.halfWidth - Math.abs(other.x - x));
        halfHeight = Math.min(halfHeight, other.halfHeight - Math.abs(other.y - y));
    }

    /** Grows this box about its centre until it holds the other, with room for rounding. */
    void growAround(CullBox other) {
        halfWidth = Math.max(halfWidth, (other.halfWidth + Math.abs(other.x - x)) * 1.0001f);
        halfHeight = Math.max(halfHeight, (other.halfHeight + Math.abs(other.y - y)) * 1.0001f);
    }

    /** Becomes the other box, grown on all sides, with room for rounding. */
    public void setAround(CullBox other, float margin) {
        x = other.x;
        y = other.y;
        halfWidth = (other.halfWidth + margin) * 1.001f + 4 * Math.ulp(x) + 1e-6f;
        halfHeight = (other.halfHeight + margin) * 1.001f + 4 * Math.ulp(y) + 1e-6f;
    }

    public boolean isSameAs(CullBox other) {
        return x == other.x && y == other.y && halfWidth == other.halfWidth && halfHeight == other.halfHeight;
    }

    /** Whether it meets a box with this centre and half size. With a NaN it does not. */
    public boolean meets(float centerX, float centerY, float reachX, float reachY) {
        return Math.abs(centerX - x) - reachX <= halfWidth && Math.abs(centerY - y) - reachY <= halfHeight;
    }
}
