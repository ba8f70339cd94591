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
 * @param filtered whether the filters run over it
 * @param pickable whether picking and the pointer meet its views
 */
public record Layer(
        LayerName name,
        @Nullable SortOrder order,
        boolean inScreenSpace,
        float parallaxX,
        float parallaxY,
        boolean filtered,
        boolean pickable) {
    /** The engine's reserved last layer, in screen space. Filters do not touch it, and picking does not see it. */
    public static final Layer OVERLAY =
            of("phalanx.overlay").screenSpace().unfiltered().unpickable().withOrder(SortOrder.BOTTOM_RIGHT);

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
        return new Layer(LayerName.of(name), null, false, 1, 1, true, true);
    }

    /** A copy with a sort order of its own. */
    public Layer withOrder(SortOrder newOrder) {
        return new Layer(name, newOrder, inScreenSpace, parallaxX, parallaxY, filtered, pickable);
    }

    /** A copy that ignores the camera, as an interface does. */
    public Layer screenSpace() {
        return new Layer(name, order, true, parallaxX, parallaxY, filtered, pickable);
    }

    /** A copy that multiplies the camera's position: below 1, the layer seems far away. */
    public Layer withParallax(float factorX, float factorY) {
        return new Layer(name, order, inScreenSpace, factorX, factorY, filtered, pickable);
    }

    /** A copy that is drawn after the filters, as an interface may be. All layers in front of it must be so too. */
    public Layer unfiltered() {
        return new Layer(name, order, inScreenSpace, parallaxX, parallaxY, false, pickable);
    }

    /** A copy that picking and the pointer see through, as suits shadows, glows and labels, but no buttons. */
    public Layer unpickable() {
        return new Layer(name, order, inScreenSpace, parallaxX, parallaxY, filtered, false);
    }
}
