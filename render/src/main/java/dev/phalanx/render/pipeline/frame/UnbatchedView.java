package dev.phalanx.render.pipeline.frame;

import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.CustomView;
import dev.phalanx.render.view.Shader;
import dev.phalanx.render.view.Uniforms;
import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;

/**
 * A mesh or a custom view, which takes a draw call of its own. Its placer fills it in, and later frames reuse the
 * object.
 */
public final class UnbatchedView {
    /** From the view's units, with its centre at the origin, to its layer's. */
    public final Matrix3x2f pose = new Matrix3x2f();

    public int layer;
    public float width;
    public float height;
    public float opacity;
    public Blend blend = Blend.NORMAL;
    /** Null for a mesh. */
    public CustomView.@Nullable Code code;
    /** Null for a custom view, which has none of the fields below either. */
    public @Nullable Shader shader;

    public Uniforms uniforms = Uniforms.NONE;
    public int tint;
    public int placementNumber;
    // The frame within that placement's picture, as pairs.
    public int frameCorner;
    public int frameSize;

    /** Lets go of what may be large. */
    void clear() {
        code = null;
        shader = null;
    }
}
