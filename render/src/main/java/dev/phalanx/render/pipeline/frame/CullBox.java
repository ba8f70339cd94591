package dev.phalanx.render.pipeline.frame;

/** An axis-aligned part of the world.  */
public final class CullBox {
    public float x;
    public float y;
    public float halfWidth;
    public float halfHeight;

    /** Becomes the other box, grown on all sides, with room for rounding. */
    public void setAround(CullBox other, float marginX, float marginY) {
        x = other.x;
        y = other.y;
        halfWidth = (other.halfWidth + marginX) * 1.001f + 4 * Math.ulp(x) + 1e-6f;
        halfHeight = (other.halfHeight + marginY) * 1.001f + 4 * Math.ulp(y) + 1e-6f;
    }

    public boolean isSameAs(CullBox other) {
        return x == other.x && y == other.y && halfWidth == other.halfWidth && halfHeight == other.halfHeight;
    }

    public boolean holds(CullBox other) {
        return Math.abs(other.x - x) + other.halfWidth <= halfWidth
                && Math.abs(other.y - y) + other.halfHeight <= halfHeight;
    }

    public boolean holds(float pointX, float pointY) {
        return Math.abs(pointX - x) <= halfWidth && Math.abs(pointY - y) <= halfHeight;
    }

    /** Whether it meets a box with this centre and half size. With a NaN it does not. */
    public boolean meets(float centerX, float centerY, float reachX, float reachY) {
        return Math.abs(centerX - x) - reachX <= halfWidth && Math.abs(centerY - y) - reachY <= halfHeight;
    }
}
