package dev.phalanx.render.pipeline;

import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.CustomView;
import dev.phalanx.render.view.Shader;
import dev.phalanx.render.view.Uniforms;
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

    // A mesh's.
    @Nullable
    Shader shader;

    Uniforms uniforms = Uniforms.NONE;

    @Nullable
    Placement placement;

    int placementNumber;
    int tint;
    int frameCorner;
    int frameSize;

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

    /** A mesh's shader, or null. */
    public @Nullable Shader shader() {
        return shader;
    }

    /** The values for a mesh's shader. */
    public Uniforms uniforms() {
        return uniforms;
    }

    /** A mesh's tint. */
    public int tint() {
        return tint;
    }

    /** Where a mesh's picture lies, or null. */
    public @Nullable Placement placement() {
        return placement;
    }

    /** The number of that placement. */
    public int placementNumber() {
        return placementNumber;
    }

    /** The left edge of a mesh's frame in that picture. */
    public int frameLeft() {
        return frameCorner & 0xFFFF;
    }

    /** The frame's top edge. */
    public int frameTop() {
        return frameCorner >>> 16;
    }

    /** The frame's width in pixels. */
    public int frameWidth() {
        return frameSize & 0xFFFF;
    }

    /** The frame's height in pixels. */
    public int frameHeight() {
        return frameSize >>> 16;
    }

    /** Lets go of what may be large. */
    void clear() {
        code = null;
        shader = null;
        placement = null;
    }
}
