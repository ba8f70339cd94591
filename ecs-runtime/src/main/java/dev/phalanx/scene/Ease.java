package dev.phalanx.scene;

/**
 * How a {@link Tween} spreads its way over its time. The constants give exactly 0 at 0 and 1 at 1, and the same bits on
 * every machine.
 */
@FunctionalInterface
public interface Ease {
    /** At one speed. */
    Ease LINEAR = t -> t;

    /** Speeds up, as a square. */
    Ease QUAD_IN = Curves.in(Curves::quad);

    /** Slows down, as a square. */
    Ease QUAD_OUT = Curves.out(Curves::quad);

    /** Speeds up and slows down, as a square. */
    Ease QUAD_IN_OUT = Curves.inOut(Curves::quad);

    /** Speeds up, as a cube. */
    Ease CUBIC_IN = Curves.in(Curves::cubic);

    /** Slows down, as a cube. */
    Ease CUBIC_OUT = Curves.out(Curves::cubic);

    /** Speeds up and slows down, as a cube. */
    Ease CUBIC_IN_OUT = Curves.inOut(Curves::cubic);

    /** Speeds up, as a quarter of a wave. */
    Ease SINE_IN = Curves.in(Curves::sine);

    /** Slows down, as a quarter of a wave. */
    Ease SINE_OUT = Curves.out(Curves::sine);

    /** Speeds up and slows down, as half of a wave. */
    Ease SINE_IN_OUT = Curves.inOut(Curves::sine);

    /** Draws back by a tenth before it sets off. */
    Ease BACK_IN = Curves.in(Curves::back);

    /** Overshoots by a tenth and returns. */
    Ease BACK_OUT = Curves.out(Curves::back);

    /** Draws back and overshoots. */
    Ease BACK_IN_OUT = Curves.inOut(Curves::wideBack);

    /** Bounces off the start, higher each time. */
    Ease BOUNCE_IN = Curves.in(Curves::bounce);

    /** Bounces on the target, as a dropped ball does. */
    Ease BOUNCE_OUT = Curves.out(Curves::bounce);

    /** Bounces at both ends. */
    Ease BOUNCE_IN_OUT = Curves.inOut(Curves::bounce);

    /** The share of the way that is covered after a share {@code t} of the time, from 0 to 1. */
    float apply(float t);
}
