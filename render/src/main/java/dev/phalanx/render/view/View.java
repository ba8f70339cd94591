package dev.phalanx.render.view;

/**
 * A component that is drawn. It is centred on its entity's {@code Transform} unless an {@code Anchor} names another
 * point. An entity may have one of each kind.
 *
 * @param <V> the view's own type
 */
public sealed interface View<V extends View<V>> permits Sprite, Shape, BitmapText, Mesh, CustomView {
    /** A copy in one of the configured layers. */
    V withLayer(String name);

    /** A copy that is sorted as if it were this far from its position, in world units; its feet, say. */
    V withSortOffset(float x, float y);

    /** A copy with an opacity from 0 to 1. */
    V withOpacity(float value);

    /** A copy that is drawn or not. {@link Hidden} hides a whole subtree. */
    V withVisible(boolean shown);

    /** A copy that mixes with what is behind it in another way. */
    V withBlend(Blend mode);
}
