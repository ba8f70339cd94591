package dev.phalanx.render.pipeline.frame;

/** An axis-aligned part of the world.  */
public final class CullBox {
    private static final float ROUNDING = 1e-5f;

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

    /** Becomes the box between two corners, with room for the rounding of a search. */
    public void setBetween(float minX, float minY, float maxX, float maxY) {
        x = (minX + maxX) / 2;
        y = (minY + maxY) / 2;
        float room = ROUNDING * (Math.abs(minX) + Math.abs(maxX) + Math.abs(minY) + Math.abs(maxY));
        halfWidth = (maxX - minX) / 2 + room;
        halfHeight = (maxY - minY) / 2 + room;
    }

    /** Whether it surely misses a box with this centre and half size. With a NaN it does not. */
    public boolean isClearOf(float centerX, float centerY, float reachX, float reachY) {
        return Math.abs(centerX - x) > reachX * (1 + ROUNDING) + halfWidth
                || Math.abs(centerY - y) > reachY * (1 + ROUNDING) + halfHeight;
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
