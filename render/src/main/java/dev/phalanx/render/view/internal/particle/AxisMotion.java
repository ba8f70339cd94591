package dev.phalanx.render.view.internal.particle;

/**
 * What has become of a block's stored positions and velocities along one axis. Gravity and drag act alike on all
 * particles, so a frame changes only a few numbers here, and writes nothing to the particles.
 */
final class AxisMotion {
    // They keep what drag wears down from becoming subnormal, which is slow on some processors.
    private static final double TINY = 1e-20;
    private static final double LEAST_KEPT = 1e-10;

    // As in a Drift, with gravity multiplied in.
    private double kept = 1;
    private double gained;
    private double coasted;
    private double fallen;

    // The bounds of the present values. They are moved as two particles would be, and so stay bounds.
    private double lowest;
    private double highest;
    private double slowest;
    private double fastest;

    void move(Drift drift, double gravity) {
        double further = gravity * drift.fallen;
        double faster = gravity * drift.coasted + TINY;
        fallen += gained * drift.coasted + further;
        gained = gained * drift.kept + faster;
        coasted += kept * drift.coasted;
        kept = kept < LEAST_KEPT ? 0 : kept * drift.kept;
        lowest += slowest * drift.coasted + further;
        highest += fastest * drift.coasted + further;
        slowest = slowest * drift.kept + faster;
        fastest = fastest * drift.kept + faster;
    }

    /** The present position of a particle with these stored values. */
    float position(float stored, float velocity) {
        return stored + (velocity * (float) coasted + (float) fallen);
    }

    float velocity(float stored) {
        return stored * (float) kept + (float) gained;
    }

    /** Whether present values can be taken back to stored ones without losing digits. */
    boolean isReversible() {
        return kept > 0.1;
    }

    /** Stores a particle that has these values now. */
    void store(float position, float velocity, float[] values, int positionAt, int velocityAt) {
        float before = (velocity - (float) gained) / (float) kept;
        values[positionAt] = position - position(0, before);
        values[velocityAt] = before;
        include(position, velocity);
    }

    void takeMotionOf(AxisMotion other) {
        kept = other.kept;
        gained = other.gained;
        coasted = other.coasted;
        fallen = other.fallen;
    }

    /** Comes when the stored values have been replaced by the present ones. */
    void settle() {
        kept = 1;
        gained = 0;
        coasted = 0;
        fallen = 0;
    }

    /** Roughly what share of the particles is between two positions. With 0, none is. */
    float shareBetween(float from, float to) {
        if (!(lowest <= to && highest >= from)) {
            return 0;
        }
        return (float) ((Math.min(highest, to) - Math.max(lowest, from) + TINY) / (highest - lowest + TINY));
    }

    /** No particle is faster. */
    float highestSpeed() {
        return (float) Math.max(-slowest, fastest);
    }

    void clearBounds() {
        lowest = Double.POSITIVE_INFINITY;
        highest = Double.NEGATIVE_INFINITY;
        slowest = Double.POSITIVE_INFINITY;
        fastest = Double.NEGATIVE_INFINITY;
    }

    /** Widens the bounds for a particle's present values. */
    void include(float position, float velocity) {
        lowest = position < lowest ? position : lowest;
        highest = position > highest ? position : highest;
        slowest = velocity < slowest ? velocity : slowest;
        fastest = velocity > fastest ? velocity : fastest;
    }
}
