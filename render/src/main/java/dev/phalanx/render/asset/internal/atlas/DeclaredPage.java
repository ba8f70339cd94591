package dev.phalanx.render.asset.internal.atlas;

/**
 * What a descriptor says of one of its images.
 *
 * @param name the path that it gives
 * @param width the width that it states, or 0
 * @param height the height that it states, or 0
 */
public record DeclaredPage(String name, int width, int height) {
    /** Some tools write 1 x 1 for a size that they do not know. */
    boolean hasSize() {
        return width > 0 && height > 0 && (width > 1 || height > 1);
    }

    boolean hasSize(int otherWidth, int otherHeight) {
        return hasSize() && width == otherWidth && height == otherHeight;
    }

    /** Says why a picture of another name and this size is not taken for the page. */
    String mismatch(String picture, int otherWidth, int otherHeight) {
        return picture + " is not taken for it, as that is " + otherWidth + " x " + otherHeight
                + " pixels and the descriptor states " + (hasSize() ? width + " x " + height : "no size");
    }
}
