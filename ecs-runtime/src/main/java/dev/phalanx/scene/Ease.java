package dev.phalanx.scene;

import dev.phalanx.scene.internal.script.EaseCurves;

/**
 * How a {@link Tween} spreads its way over its time. The constants give exactly 0 at 0 and 1 at 1, and the same bits on
 * every machine.
 */
@FunctionalInterface
public interface Ease {
    /** At one speed. */
    Ease LINEAR = t -> t;

    /** Speeds up, as a square. */
    Ease QUAD_IN = EaseCurves.in(EaseCurves::quad);

    /** Slows down, as a square. */
    Ease QUAD_OUT = EaseCurves.out(EaseCurves::quad);

    /** Speeds up and slows down, as a square. */
    Ease QUAD_IN_OUT = EaseCurves.inOut(EaseCurves::quad);

    /** Speeds up, as a cube. */
    Ease CUBIC_IN = EaseCurves.in(EaseCurves::cubic);

    /** Slows down, as a cube. */
    Ease CUBIC_OUT = EaseCurves.out(EaseCurves::cubic);

    /** Speeds up and slows down, as a cube. */
    Ease CUBIC_IN_OUT = EaseCurves.inOut(EaseCurves::cubic);

    /** Speeds up, as a quarter of a wave. */
    Ease SINE_IN = EaseCurves.in(EaseCurves::sine);

    /** Slows down, as a quarter of a wave. */
    Ease SINE_OUT = EaseCurves.out(EaseCurves::sine);

    /** Speeds up and slows down, as half of a wave. */
    Ease SINE_IN_OUT = EaseCurves.inOut(EaseCurves::sine);

    /** Draws back by a tenth before it sets off. */
    Ease BACK_IN = EaseCurves.in(EaseCurves::back);

    /** Overshoots by a tenth and returns. */
    Ease BACK_OUT = EaseCurves.out(EaseCurves::back);

    /** Draws back and overshoots. */
    Ease BACK_IN_OUT = EaseCurves.inOut(EaseCurves::wideBack);

    /** Bounces off the start, higher each time. */
    Ease BOUNCE_IN = EaseCurves.in(EaseCurves::bounce);

    /** Bounces on the target, as a dropped ball does. */
    Ease BOUNCE_OUT = EaseCurves.out(EaseCurves::bounce);

    /** Bounces at both ends. */
    Ease BOUNCE_IN_OUT = EaseCurves.inOut(EaseCurves::bounce);

    /** The share of the way that is covered after a share {@code t} of the time, from 0 to 1. */
    float apply(float t);
}
