package dev.phalanx.render.batch;

import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.CustomView;
import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;
import org.jspecify.annotations.Nullable;

/** A view that is a batch of its own, because the game's code draws it. The object is reused by later frames. */
public final class Solo {
    final Matrix3x2f pose = new Matrix3x2f();
    int layer;
    float width;
    float height;
    float opacity;
    Blend blend = Blend.NORMAL;
    CustomView.@Nullable Code code;

    Solo() {}

    /** From the view's units, with its centre at the origin, to its layer's. */
    public Matrix3x2fc pose() {
        return pose;
    }

    /** The index of its layer. */
    public int layer() {
        return layer;
    }

    /** Its width in its own units. */
    public float width() {
        return width;
    }

    /** Its height in its own units. */
    public float height() {
        return height;
    }

    /** From 0 to 1. */
    public float opacity() {
        return opacity;
    }

    /** How it mixes with what is behind it. */
    public Blend blend() {
        return blend;
    }

    /** A custom view's code, or null. */
    public CustomView.@Nullable Code code() {
        return code;
    }
}
