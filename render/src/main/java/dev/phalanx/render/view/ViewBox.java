package dev.phalanx.render.view;

import org.joml.Matrix3x2fc;

/**
 * Takes the measures of one view from a {@link PickableEmitter}, in the entity's own space. At first the view is in the
 * default layer, and sorted by the entity's position.
 */
public interface ViewBox {
    /** From the entity's space to the world. */
    Matrix3x2fc space();

    /** Gives the upright box that the view covers. */
    void set(float centerX, float centerY, float width, float height);

    /** Gives the layer that it is drawn in. */
    void setLayer(LayerName name);

    /** Gives the point that it is sorted by. */
    void setSortPoint(float x, float y);
}
