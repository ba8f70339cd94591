package dev.phalanx.render.asset;

/**
 * One picture of an atlas, upright and at its original size. Only the part that the packer kept is stored.
 *
 * @param width the original width
 * @param height the original height
 * @param stored the part that is not known to be transparent, with a transparent rim wherever something was trimmed
 * @param left where that part begins in the original
 * @param top where that part begins in the original
 */
public record Region(int width, int height, Pixels stored, int left, int top) {
    /** All of a picture. */
    public static Region of(Pixels pixels) {
        return new Region(pixels.width(), pixels.height(), pixels, 0, 0);
    }

    /** The colour at a position of the original. */
    public int rgba(int x, int y) {
        if (x < 0 || y < 0 || x >= width || y >= height) {
            throw new IndexOutOfBoundsException(
                    "(" + x + ", " + y + ") is outside a region of " + width + " x " + height);
        }
        boolean kept = x >= left && y >= top && x < left + stored.width() && y < top + stored.height();
        return kept ? stored.rgba(x - left, y - top) : 0;
    }
}
