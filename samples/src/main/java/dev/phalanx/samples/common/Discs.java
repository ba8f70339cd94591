package dev.phalanx.samples.common;

import dev.phalanx.render.asset.Pixels;
import java.util.function.DoubleUnaryOperator;

/** Round pictures of one colour, for lights and fire. */
public final class Discs {
    private Discs() {}

    /** A white light that fades from its centre, to be tinted and drawn with an additive blend. */
    public static Pixels glow(int radius) {
        return paint(radius, 0xFFFFFFFF, out -> (1 - out) * (1 - out));
    }

    /** A disc whose alpha, which is cut to 1, depends on how far out a pixel is, from 0 to 1. */
    public static Pixels paint(int radius, int rgba, DoubleUnaryOperator alpha) {
        return Pixels.paint(2 * radius, 2 * radius, (x, y) -> {
            double out = Math.hypot(x + 0.5 - radius, y + 0.5 - radius) / radius;
            return (rgba & ~0xFF) | (out > 1 ? 0 : (int) (255 * Math.min(1, alpha.applyAsDouble(out))));
        });
    }
}
