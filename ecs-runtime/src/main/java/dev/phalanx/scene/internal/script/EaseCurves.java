package dev.phalanx.scene.internal.script;

import dev.phalanx.scene.Ease;
import java.util.function.DoubleUnaryOperator;

/** The shapes behind {@link Ease}. Each is given as it speeds up, and mirrored for the other forms. */
public final class EaseCurves {
    /** Makes the curve leave its range by a tenth. */
    private static final double OVERSHOOT = 1.70158;

    /** Does the same for a curve that is squeezed into half of the range. */
    private static final double WIDE_OVERSHOOT = OVERSHOOT * 1.525;

    /** The first fall takes one unit of time, and the bounces 1, 1/2 and 1/4. */
    private static final double BOUNCE_TIME = 2.75;

    private EaseCurves() {}

    public static Ease in(DoubleUnaryOperator curve) {
        return t -> (float) clamped(curve, t);
    }

    public static Ease out(DoubleUnaryOperator curve) {
        return t -> (float) (1 - clamped(curve, 1.0 - t));
    }

    public static Ease inOut(DoubleUnaryOperator curve) {
        return t -> (float) (t < 0.5f ? clamped(curve, 2.0 * t) / 2 : 1 - clamped(curve, 2 - 2.0 * t) / 2);
    }

    public static double quad(double t) {
        return t * t;
    }

    public static double cubic(double t) {
        return t * t * t;
    }

    public static double sine(double t) {
        return 1 - StrictMath.cos(t * StrictMath.PI / 2);
    }

    public static double back(double t) {
        return t * t * ((OVERSHOOT + 1) * t - OVERSHOOT);
    }

    public static double wideBack(double t) {
        return t * t * ((WIDE_OVERSHOOT + 1) * t - WIDE_OVERSHOOT);
    }

    public static double bounce(double t) {
        double time = (1 - t) * BOUNCE_TIME;
        if (time < 1) {
            return 1 - quad(time);
        }
        if (time < 2) {
            return 1 / 4.0 - quad(time - 1.5);
        }
        return time < 2.5 ? 1 / 16.0 - quad(time - 2.25) : 1 / 64.0 - quad(time - 2.625);
    }

    private static double clamped(DoubleUnaryOperator curve, double t) {
        return t <= 0 ? 0 : t >= 1 ? 1 : curve.applyAsDouble(t);
    }
}
