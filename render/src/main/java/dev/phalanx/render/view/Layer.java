package dev.phalanx.render.view;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The settings of one layer, as an immutable value. */
public final class Layer {
    /** The engine's reserved last layer, in screen space. Filters do not touch it, and picking does not see it. */
    public static final Layer OVERLAY =
            of("phalanx.overlay").screenSpace().unfiltered().unpickable().withOrder(SortOrder.BOTTOM_RIGHT);

    private final LayerName name;
    private final @Nullable SortOrder order;
    private final boolean screenSpace;
    private final float parallaxX;
    private final float parallaxY;
    private final boolean filtered;
    private final boolean pickable;

    private Layer(
            LayerName name,
            @Nullable SortOrder order,
            boolean screenSpace,
            float parallaxX,
            float parallaxY,
            boolean filtered,
            boolean pickable) {
        if (!Float.isFinite(parallaxX) || !Float.isFinite(parallaxY)) {
            throw new IllegalArgumentException("the parallax of layer \"" + name + "\" is (" + parallaxX + ", "
                    + parallaxY + "), but must be finite");
        }
        this.name = name;
        this.order = order;
        this.screenSpace = screenSpace;
        this.parallaxX = parallaxX;
        this.parallaxY = parallaxY;
        this.filtered = filtered;
        this.pickable = pickable;
    }

    /** A layer that follows the camera. */
    public static Layer of(String name) {
        return new Layer(LayerName.of(name), null, false, 1, 1, true, true);
    }

    /** A copy with a sort order of its own. */
    public Layer withOrder(SortOrder newOrder) {
        return new Layer(name, newOrder, screenSpace, parallaxX, parallaxY, filtered, pickable);
    }

    /** A copy that ignores the camera, as an interface does. */
    public Layer screenSpace() {
        return new Layer(name, order, true, parallaxX, parallaxY, filtered, pickable);
    }

    /** A copy that multiplies the camera's position: below 1, the layer seems far away. */
    public Layer withParallax(float factorX, float factorY) {
        return new Layer(name, order, screenSpace, factorX, factorY, filtered, pickable);
    }

    /** A copy that is drawn after the filters, as an interface may be. All layers in front of it must be so too. */
    public Layer unfiltered() {
        return new Layer(name, order, screenSpace, parallaxX, parallaxY, false, pickable);
    }

    /** A copy that picking and the pointer see through, as suits shadows, glows and labels, but no buttons. */
    public Layer unpickable() {
        return new Layer(name, order, screenSpace, parallaxX, parallaxY, filtered, false);
    }

    /** What views call it. */
    public LayerName name() {
        return name;
    }

    /** Its own sort order, or null for the one that all layers share. */
    public @Nullable SortOrder order() {
        return order;
    }

    /** Whether it ignores the camera. */
    public boolean isScreenSpace() {
        return screenSpace;
    }

    /** The factor on the camera's x. */
    public float parallaxX() {
        return parallaxX;
    }

    /** The factor on the camera's y. */
    public float parallaxY() {
        return parallaxY;
    }

    /** Whether the filters run over it. */
    public boolean isFiltered() {
        return filtered;
    }

    /** Whether picking and the pointer meet its views. */
    public boolean isPickable() {
        return pickable;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Layer that
                && name.equals(that.name)
                && order == that.order
                && screenSpace == that.screenSpace
                && Float.compare(parallaxX, that.parallaxX) == 0
                && Float.compare(parallaxY, that.parallaxY) == 0
                && filtered == that.filtered
                && pickable == that.pickable;
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, order, screenSpace, parallaxX, parallaxY, filtered, pickable);
    }

    @Override
    public String toString() {
        return "Layer[name=" + name + ", order=" + order + ", screenSpace=" + screenSpace + ", parallaxX=" + parallaxX
                + ", parallaxY=" + parallaxY + ", filtered=" + filtered + ", pickable=" + pickable + "]";
    }
}
