package dev.phalanx.render.pipeline.emit;

import dev.phalanx.render.pipeline.frame.CullBox;
import dev.phalanx.render.pipeline.frame.QuadBuffer;
import org.joml.Matrix3x2f;

/**
 * Culls and writes tiles. Two neighbours join only if the shader gets the very same numbers for the corners that they
 * share. So each edge is rounded by itself, to a grid that is coarse enough for a float to hold every centre, half side
 * and corner on the screen exactly.
 */
final class TilePacker {
    /** Two coordinates below 8,192, as {@link QuadBuffer#pair} holds them. */
    private static final int CORNER = 0x1FFF1FFF;

    private static final int FLIP_X = 1 << 31;
    private static final int FLIP_Y = 1 << 30;
    private static final int TRANSPOSED = 1 << 29;

    private final QuadBuffer quads;
    private final Matrix3x2f space;

    // What the tiles have in common.
    private float left;
    private float top;
    private float width;
    private float height;
    private int color;
    private int flags;
    private int partSize;
    private int cornerMask;

    /** The grid's spacing, which is a power of two, and its inverse. */
    private double spacing;

    private double perUnit;

    /** It keeps looking at the matrix. */
    TilePacker(QuadBuffer quads, Matrix3x2f space) {
        this.quads = quads;
        this.space = space;
    }

    /** Returns whether the box and the space are finite. */
    boolean setBox(float boxLeft, float boxTop, float boxWidth, float boxHeight) {
        left = boxLeft;
        top = boxTop;
        width = boxWidth;
        height = boxHeight;
        return left * 0 * top * width * height == 0 && space.isFinite();
    }

    /** A placeholder has no parts, so each tile shows all of it. */
    void setLook(int rgba, int quadFlags, int size, boolean hasParts) {
        color = rgba;
        flags = quadFlags;
        partSize = size;
        cornerMask = hasParts ? CORNER : 0;
    }

    /** Returns how many quads it has written after the frame's last one. */
    int pack(float[] xs, float[] ys, int[] tiles, int from, int to, CullBox shown) {
        Matrix3x2f m = space;
        float reachX = (Math.abs(m.m00 * width) + Math.abs(m.m10 * height)) / 2;
        float reachY = (Math.abs(m.m01 * width) + Math.abs(m.m11 * height)) / 2;
        float farthest = Math.max(Math.abs(shown.x) + shown.halfWidth, Math.abs(shown.y) + shown.halfHeight);
        spacing = 4.0 * Math.ulp(farthest + 2 * (reachX + reachY));
        perUnit = 1 / spacing;
        quads.reserve(to - from);
        quads.reserveDetails();
        boolean even =
                m.m01 == 0 && m.m10 == 0 && isWhole(m.m00) && isWhole(m.m11) && isWhole(width) && isWhole(height);
        int end = even && spacing <= 0.5
                ? packEven(xs, ys, tiles, from, to, shown)
                : packAny(xs, ys, tiles, from, to, shown, reachX, reachY);
        return end - quads.count;
    }

    private static boolean isWhole(float value) {
        return value == (int) value;
    }

    private double rounded(double value) {
        return Math.floor(value * perUnit + 0.5) * spacing;
    }

    /** Here all edges lie whole spacings apart, so rounding one rounds them all. */
    private int packEven(float[] xs, float[] ys, int[] tiles, int from, int to, CullBox shown) {
        float scaleX = space.m00;
        float scaleY = space.m11;
        float right = scaleX * width / 2;
        float down = scaleY * height / 2;
        double originX = rounded((double) scaleX * left + space.m20) + right;
        double originY = rounded((double) scaleY * top + space.m21) + down;
        if ((float) originX != originX || (float) originY != originY) {
            return packAny(xs, ys, tiles, from, to, shown, Math.abs(right), Math.abs(down));
        }
        float baseX = (float) originX;
        float baseY = (float) originY;
        float middleX = shown.x;
        float middleY = shown.y;
        float limitX = shown.halfWidth + Math.abs(right);
        float limitY = shown.halfHeight + Math.abs(down);
        int rightBits = Float.floatToRawIntBits(right);
        int downBits = Float.floatToRawIntBits(down);
        int[] data = quads.data;
        int[] details = quads.details;
        int rgba = color;
        int quadFlags = flags;
        int size = partSize;
        int mask = cornerMask;
        int at = quads.count * QuadBuffer.STRIDE;
        for (int i = from; i < to; i++) {
            float x = baseX + scaleX * xs[i];
            float y = baseY + scaleY * ys[i];
            if (Math.abs(x - middleX) <= limitX && Math.abs(y - middleY) <= limitY) {
                int tile = tiles[i];
                // The last first, so that one check of the bounds serves all.
                data[at + 7] = quadFlags;
                data[at] = Float.floatToRawIntBits(x);
                data[at + 1] = Float.floatToRawIntBits(y);
                data[at + 2] = rightBits ^ (tile & FLIP_X);
                data[at + 3] = 0;
                data[at + 4] = 0;
                data[at + 5] = downBits ^ ((tile & FLIP_Y) << 1);
                data[at + 6] = rgba;
                details[at + 2] = 0;
                details[at] = (tile & mask) | QuadBuffer.JOINED;
                details[at + 1] = size;
                if ((tile & TRANSPOSED) != 0) {
                    data[at + 4] = data[at + 2];
                    data[at + 3] = data[at + 5];
                    data[at + 2] = 0;
                    data[at + 5] = 0;
                }
                at += QuadBuffer.STRIDE;
            }
        }
        return at / QuadBuffer.STRIDE;
    }

    /** A corner is the sum of what its x adds and what its y adds, so a tile stays a parallelogram. */
    private int packAny(
            float[] xs, float[] ys, int[] tiles, int from, int to, CullBox shown, float reachX, float reachY) {
        Matrix3x2f m = space;
        int quad = quads.count;
        for (int i = from; i < to; i++) {
            double x = (double) left + xs[i];
            double y = (double) top + ys[i];
            double leftX = rounded(m.m00 * x + m.m20);
            double leftY = rounded(m.m01 * x);
            double topX = rounded(m.m10 * y);
            double topY = rounded(m.m11 * y + m.m21);
            float rightX = (float) (rounded(m.m00 * (x + width) + m.m20) - leftX) / 2;
            float rightY = (float) (rounded(m.m01 * (x + width)) - leftY) / 2;
            float downX = (float) (rounded(m.m10 * (y + height)) - topX) / 2;
            float downY = (float) (rounded(m.m11 * (y + height) + m.m21) - topY) / 2;
            float centerX = (float) (leftX + topX + rightX + downX);
            float centerY = (float) (leftY + topY + rightY + downY);
            if (shown.meets(centerX, centerY, reachX, reachY)) {
                int tile = tiles[i];
                float signX = (tile & FLIP_X) == 0 ? 1 : -1;
                float signY = (tile & FLIP_Y) == 0 ? 1 : -1;
                if ((tile & TRANSPOSED) == 0) {
                    quads.put(
                            quad,
                            centerX,
                            centerY,
                            signX * rightX,
                            signX * rightY,
                            signY * downX,
                            signY * downY,
                            color,
                            flags);
                } else {
                    quads.put(
                            quad,
                            centerX,
                            centerY,
                            signY * downX,
                            signY * downY,
                            signX * rightX,
                            signX * rightY,
                            color,
                            flags);
                }
                quads.putFrame(quad++, (tile & cornerMask) | QuadBuffer.JOINED, partSize, 0);
            }
        }
        return quad;
    }
}
