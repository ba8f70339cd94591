package dev.phalanx.render.view.internal.particle;

/**
 * The exact motion under gravity and drag over some time. The position gains {@code velocity * coasted + gravity *
 * fallen}, and the velocity becomes {@code velocity * kept + gravity * coasted}. It is reused.
 */
final class Drift {
    /** Below this product of drag and time, a series is exact to a float, and quicker than the exponential. */
    private static final double SMALL = 0.25;

    float kept;
    float coasted;
    float fallen;

    void set(float drag, double seconds) {
        double x = drag * seconds;
        double first;
        double second;
        if (x < SMALL) {
            second = 0.5 - x * (1 / 6.0 - x * (1 / 24.0 - x * (1 / 120.0 - x * (1 / 720.0 - x * (1 / 5040.0)))));
            first = 1 - x * second;
        } else {
            first = (1 - StrictMath.exp(-x)) / x;
            second = (1 - first) / x;
        }
        kept = (float) (1 - x * first);
        coasted = (float) (seconds * first);
        fallen = (float) (seconds * seconds * second);
    }
}
