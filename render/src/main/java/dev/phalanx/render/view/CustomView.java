package dev.phalanx.render.view;

import dev.phalanx.ecs.Shared;
import dev.phalanx.ecs.Transient;
import java.util.Objects;
import org.joml.Matrix4fc;

/**
 * OpenGL calls of the game's own, made at the view's place in the order. It is in no save or checksum.
 *
 * @param width that of the box by which it is anchored, culled and picked; the code is not clipped to it
 * @param height that box's height
 * @param code what draws it
 * @param layer the layer that it is drawn in
 * @param sortOffsetX added to the world x that it is sorted by
 * @param sortOffsetY added to the world y that it is sorted by
 * @param opacity from 0 to 1
 * @param visible whether it is drawn
 * @param blend how it mixes with what is behind it
 */
@Transient
public record CustomView(
        float width,
        float height,
        Code code,
        LayerName layer,
        float sortOffsetX,
        float sortOffsetY,
        float opacity,
        boolean visible,
        Blend blend)
        implements View<CustomView> {
    /** Draws a custom view. */
    @Shared
    @FunctionalInterface
    public interface Code {
        /**
         * Draws into the bound framebuffer, in premultiplied colours. The viewport and blending are set, and the GL
         * state is put back afterwards. A screenshot may call it again.
         *
         * @param matrix from the view's units, with its centre at the origin, to clip space; valid during the call
         */
        void draw(Matrix4fc matrix);
    }

    /** Throws a NullPointerException for null. */
    public CustomView {
        Objects.requireNonNull(code, "the code is null");
        Objects.requireNonNull(layer, "the layer is null");
        Objects.requireNonNull(blend, "the blend mode is null");
    }

    /** A view of this size that the code draws. */
    public static CustomView of(float width, float height, Code code) {
        ViewChecks.size("width", width);
        ViewChecks.size("height", height);
        return new CustomView(width, height, code, LayerName.DEFAULT, 0, 0, 1, true, Blend.NORMAL);
    }

    @Override
    public CustomView withLayer(String name) {
        return new CustomView(
                width, height, code, LayerName.of(name), sortOffsetX, sortOffsetY, opacity, visible, blend);
    }

    @Override
    public CustomView withSortOffset(float x, float y) {
        return new CustomView(width, height, code, layer, x, y, opacity, visible, blend);
    }

    @Override
    public CustomView withOpacity(float value) {
        return new CustomView(
                width, height, code, layer, sortOffsetX, sortOffsetY, ViewChecks.opacity(value), visible, blend);
    }

    @Override
    public CustomView withVisible(boolean shown) {
        return new CustomView(width, height, code, layer, sortOffsetX, sortOffsetY, opacity, shown, blend);
    }

    @Override
    public CustomView withBlend(Blend mode) {
        return new CustomView(width, height, code, layer, sortOffsetX, sortOffsetY, opacity, visible, mode);
    }
}
