package dev.phalanx.render.view;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A pass over the whole picture. Lengths are in virtual units, so it looks the same in any window. Each factory names
 * the uniforms that {@link #setUniform} can change while it runs.
 */
public final class FilterEffect {
    /** What a filter does. */
    public enum Kind {
        COLOR_MATRIX,
        BLUR,
        PIXELATE,
        VIGNETTE,
        DROP_SHADOW,
        SHADER
    }

    private final Kind kind;
    private final @Nullable Shader shader;
    private volatile Uniforms uniforms;

    private FilterEffect(Kind kind, @Nullable Shader shader, Uniforms uniforms) {
        this.kind = kind;
        this.uniforms = uniforms;
        this.shader = shader;
    }

    /** A {@link #colorMatrix} that keeps only the brightness. */
    public static FilterEffect grayscale() {
        float r = 0.2126f;
        float g = 0.7152f;
        float b = 0.0722f;
        return colorMatrix(r, g, b, 0, 0, r, g, b, 0, 0, r, g, b, 0, 0, 0, 0, 0, 1, 0);
    }

    /** A {@link #colorMatrix} that gives the negative. */
    public static FilterEffect invert() {
        return colorMatrix(-1, 0, 0, 0, 1, 0, -1, 0, 0, 1, 0, 0, -1, 0, 1, 0, 0, 0, 1, 0);
    }

    /**
     * Mixes the channels, which run from 0 to 1 and are not premultiplied. The four rows give the new red, green, blue
     * and alpha; each has a factor for those four, and then an offset. Uniforms: {@code uMatrix}, and {@code uAmount}
     * from 0 (no effect) to 1.
     */
    public static FilterEffect colorMatrix(float... rows) {
        if (rows.length != 20) {
            throw new IllegalArgumentException(
                    "a colour matrix has 4 rows of 5 numbers, but " + rows.length + " were given");
        }
        for (float number : rows) {
            ViewChecks.finite("colour matrix's entry", number);
        }
        return new FilterEffect(
                Kind.COLOR_MATRIX, null, Uniforms.NONE.with("uMatrix", rows).with("uAmount", 1));
    }

    /** A Gaussian blur that reaches this far. Uniform: {@code uRadius}. */
    public static FilterEffect blur(float radius) {
        return new FilterEffect(Kind.BLUR, null, Uniforms.NONE.with("uRadius", ViewChecks.size("radius", radius)));
    }

    /** Squares of this size, each in the colour of its centre. Uniform: {@code uSize}. */
    public static FilterEffect pixelate(float size) {
        return new FilterEffect(Kind.PIXELATE, null, Uniforms.NONE.with("uSize", ViewChecks.size("size", size)));
    }

    /** Darkens towards the corners, which are black at a strength of 1. Uniform: {@code uStrength}. */
    public static FilterEffect vignette(float darkness) {
        return new FilterEffect(
                Kind.VIGNETTE, null, Uniforms.NONE.with("uStrength", ViewChecks.size("strength", darkness)));
    }

    /**
     * Has the views cast a blurred shadow on the background. Add it before any filter but a blur or pixelation, since
     * the others make an opaque background part of the picture. Uniforms: {@code uOffset}, {@code uRadius}, and
     * {@code uColor} as red, green, blue and alpha from 0 to 1.
     */
    public static FilterEffect dropShadow(float offsetX, float offsetY, float radius, int rgba) {
        return new FilterEffect(
                Kind.DROP_SHADOW,
                null,
                Uniforms.NONE
                        .with("uOffset", ViewChecks.finite("offset", offsetX), ViewChecks.finite("offset", offsetY))
                        .with("uRadius", ViewChecks.size("radius", radius))
                        .with(
                                "uColor",
                                (rgba >>> 24) / 255f,
                                (rgba >>> 16 & 0xFF) / 255f,
                                (rgba >>> 8 & 0xFF) / 255f,
                                (rgba & 0xFF) / 255f));
    }

    /** The game's own filter. The shader's {@code image} is the picture so far. */
    public static FilterEffect of(Shader shader) {
        return new FilterEffect(Kind.SHADER, Objects.requireNonNull(shader, "the shader is null"), Uniforms.NONE);
    }

    /** Changes a uniform from the next frame on, as in {@link Uniforms#with}, and returns this filter. */
    public synchronized FilterEffect setUniform(String name, float... numbers) {
        if (kind != Kind.SHADER && uniforms.count(name) != numbers.length) {
            throw new IllegalArgumentException(
                    this + " has no uniform " + name + " of " + numbers.length + " numbers; it has " + uniforms);
        }
        for (int i = 0; kind != Kind.SHADER && i < numbers.length; i++) {
            ViewChecks.finite("uniform " + name, numbers[i]);
        }
        uniforms = uniforms.with(name, numbers);
        return this;
    }

    /** Gives an image to a {@code sampler2D} of the game's shader, as in {@link Uniforms#withTexture}. */
    public synchronized FilterEffect setTexture(String name, String path) {
        if (kind != Kind.SHADER) {
            throw new IllegalArgumentException(this + " has no sampler " + name + "; it has " + uniforms);
        }
        uniforms = uniforms.withTexture(name, path);
        return this;
    }

    /** What it does. */
    public Kind kind() {
        return kind;
    }

    /** The game's shader, or null for a filter that is built in. */
    public @Nullable Shader shader() {
        return shader;
    }

    /** The present values of its uniforms. */
    public Uniforms uniforms() {
        return uniforms;
    }

    @Override
    public String toString() {
        return "FilterEffect[" + (shader == null ? kind : shader) + "]";
    }
}
