package dev.phalanx.render.view;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The settings of one layer.
 *
 * @param name what views call it
 * @param order its own sort order, or null for the one that all layers share
 * @param inScreenSpace whether it ignores the camera
 * @param parallaxX the factor on the camera's x
 * @param parallaxY the factor on the camera's y
 */
public record Layer(
        LayerName name, @Nullable SortOrder order, boolean inScreenSpace, float parallaxX, float parallaxY) {
    /** The engine's reserved last layer, in screen space. Filters do not touch it, and picking does not see it. */
    public static final Layer OVERLAY = of("phalanx.overlay").screenSpace().withOrder(SortOrder.BOTTOM_RIGHT);

    /** Refuses a parallax that is not finite. */
    public Layer {
        Objects.requireNonNull(name, "the name is null");
        if (!Float.isFinite(parallaxX) || !Float.isFinite(parallaxY)) {
            throw new IllegalArgumentException("the parallax of layer \"" + name + "\" is (" + parallaxX + ", "
                    + parallaxY + "), but must be finite");
        }
    }

    /** A layer that follows the camera. */
    public static Layer of(String name) {
        return new Layer(LayerName.of(name), null, false, 1, 1);
    }

    /** A copy with a sort order of its own. */
    public Layer withOrder(SortOrder newOrder) {
        return new Layer(name, newOrder, inScreenSpace, parallaxX, parallaxY);
    }

    /** A copy that ignores the camera, as an interface does. */
    public Layer screenSpace() {
        return new Layer(name, order, true, parallaxX, parallaxY);
    }

    /** A copy that multiplies the camera's position: below 1, the layer seems far away. */
    public Layer withParallax(float factorX, float factorY) {
        return new Layer(name, order, inScreenSpace, factorX, factorY);
    }
}
