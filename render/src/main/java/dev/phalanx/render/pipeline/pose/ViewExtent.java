package dev.phalanx.render.pipeline.pose;

import org.joml.Vector2f;

/** The parallelogram that one view covers: at first in its entity's space, then in its layer's. */
public final class ViewExtent {
    /** The centre. */
    public float x;

    public float y;
    /** The half axes are (ux, uy) and (vx, vy). */
    public float ux;

    float uy;
    float vx;
    public float vy;
    /** Whether it is a line with no width of its own, which is drawn one pixel wide. */
    boolean hairline;

    /** The half size that an anchor's fractions refer to. */
    private float anchoredX;

    private float anchoredY;

    /** A box that is centred on its entity. */
    public void setBox(float width, float height) {
        setBox(0, 0, width / 2, height / 2, 0);
    }

    /** A box whose stroke reaches {@code outer} beyond its half size. */
    public void setBox(float centerX, float centerY, float halfWidth, float halfHeight, float outer) {
        set(centerX, centerY, halfWidth + outer, 0, 0, halfHeight + outer);
        anchoredX = halfWidth;
        anchoredY = halfHeight;
        hairline = false;
    }

    /** A line, which no anchor moves. A width of 0 stands for a hairline. */
    public void setLine(float x1, float y1, float x2, float y2, float width) {
        float dx = (x2 - x1) / 2;
        float dy = (y2 - y1) / 2;
        float length = 2 * (float) Math.sqrt((double) dx * dx + (double) dy * dy);
        float across = length == 0 ? 0 : width / length;
        set((x1 + x2) / 2, (y1 + y2) / 2, dx, dy, -dy * across, dx * across);
        anchoredX = 0;
        anchoredY = 0;
        hairline = width == 0;
    }

    /** Moves it from its entity's space to its layer's. */
    public void pose(PoseWindow poses, int i, float pixelScale) {
        x += poses.shiftX[i] * anchoredX;
        y += poses.shiftY[i] * anchoredY;
        transform(poses.a[i], poses.b[i], poses.c[i], poses.d[i], poses.x[i], poses.y[i]);
        if (hairline) {
            float half = 0.5f / pixelScale / Math.max(Float.MIN_NORMAL, ux * ux + uy * uy);
            half *= Math.max(Math.abs(ux), Math.abs(uy));
            vx = -uy * half;
            vy = ux * half;
        }
    }

    /** Applies the matrix with the x axis (a, b), the y axis (c, d) and this origin. */
    void transform(float a, float b, float c, float d, float originX, float originY) {
        set(
                originX + a * x + c * y,
                originY + b * x + d * y,
                a * ux + c * uy,
                b * ux + d * uy,
                a * vx + c * vy,
                b * vx + d * vy);
    }

    /** Half the width of the axis-aligned box around it. */
    public float reachX() {
        return Math.abs(ux) + Math.abs(vx);
    }

    public float reachY() {
        return Math.abs(uy) + Math.abs(vy);
    }

    /** Whether its axis-aligned box holds a point. The edges round as those of an entity's bounds do. */
    public boolean holds(Vector2f point) {
        return point.x >= x - reachX() && point.x <= x + reachX() && point.y >= y - reachY() && point.y <= y + reachY();
    }

    /** Whether it and a sort point are finite: an infinite or NaN value makes the product NaN. */
    public boolean isFinite(float sortX, float sortY) {
        return x * 0 * y * reachX() * reachY() * sortX * sortY == 0;
    }

    void set(float centerX, float centerY, float firstX, float firstY, float secondX, float secondY) {
        x = centerX;
        y = centerY;
        ux = firstX;
        uy = firstY;
        vx = secondX;
        vy = secondY;
    }
}
