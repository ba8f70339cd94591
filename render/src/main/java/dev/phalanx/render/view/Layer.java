package dev.phalanx.render.view;

import dev.phalanx.ecs.Shared;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The settings of one layer, as an immutable value. */
@Shared
public final class Layer {
    /** The engine's reserved last layer, in screen space. Filters do not touch it, and picking does not see it. */
    public static final Layer OVERLAY =
            of("phalanx.overlay").screenSpace().unfiltered().unpickable().withOrder(SortOrder.BOTTOM_RIGHT);

    private final LayerName name;
    private final Set<LayerName> aliases;
    private final @Nullable SortOrder order;
    private final boolean screenSpace;
    private final float parallaxX;
    private final float parallaxY;
    private final boolean filtered;
    private final boolean pickable;

    private Layer(
            LayerName name,
            Set<LayerName> aliases,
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
        this.aliases = aliases;
        this.order = order;
        this.screenSpace = screenSpace;
        this.parallaxX = parallaxX;
        this.parallaxY = parallaxY;
        this.filtered = filtered;
        this.pickable = pickable;
    }

    /** A layer that follows the camera. */
    public static Layer of(String name) {
        return new Layer(LayerName.of(name), Set.of(), null, false, 1, 1, true, true);
    }

    /** A copy that also gets the views which a save has under an earlier name of this layer. */
    public Layer alias(String oldName) {
        Set<LayerName> more = Stream.concat(aliases.stream(), Stream.of(LayerName.of(oldName)))
                .collect(Collectors.toUnmodifiableSet());
        return new Layer(name, more, order, screenSpace, parallaxX, parallaxY, filtered, pickable);
    }

    /** A copy with a sort order of its own. */
    public Layer withOrder(SortOrder newOrder) {
        return new Layer(name, aliases, newOrder, screenSpace, parallaxX, parallaxY, filtered, pickable);
    }

    /** A copy that ignores the camera, as an interface does. */
    public Layer screenSpace() {
        return new Layer(name, aliases, order, true, parallaxX, parallaxY, filtered, pickable);
    }

    /** A copy that multiplies the camera's position: below 1, the layer seems far away. */
    public Layer withParallax(float factorX, float factorY) {
        return new Layer(name, aliases, order, screenSpace, factorX, factorY, filtered, pickable);
    }

    /** A copy that is drawn after the filters, as an interface may be. All layers in front of it must be so too. */
    public Layer unfiltered() {
        return new Layer(name, aliases, order, screenSpace, parallaxX, parallaxY, false, pickable);
    }

    /** A copy that picking and the pointer see through, as suits shadows, glows and labels, but no buttons. */
    public Layer unpickable() {
        return new Layer(name, aliases, order, screenSpace, parallaxX, parallaxY, filtered, false);
    }

    /** What views call it. */
    public LayerName name() {
        return name;
    }

    /** Its earlier names. */
    public Set<LayerName> aliases() {
        return aliases;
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
                && aliases.equals(that.aliases)
                && order == that.order
                && screenSpace == that.screenSpace
                && Float.compare(parallaxX, that.parallaxX) == 0
                && Float.compare(parallaxY, that.parallaxY) == 0
                && filtered == that.filtered
                && pickable == that.pickable;
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, aliases, order, screenSpace, parallaxX, parallaxY, filtered, pickable);
    }

    @Override
    public String toString() {
        return "Layer[name=" + name + ", order=" + order + ", screenSpace=" + screenSpace + ", parallaxX=" + parallaxX
                + ", parallaxY=" + parallaxY + ", filtered=" + filtered + ", pickable=" + pickable + "]";
    }
}
