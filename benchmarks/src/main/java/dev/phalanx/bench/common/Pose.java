package dev.phalanx.bench.common;

/** Five fields: Phalanx's component, and the state that all contestants must agree on. */
public record Pose(float x, float y, float angle, float scaleX, float scaleY) {
    /** A pose whose five fields all differ. */
    public static Pose of(Motion motion) {
        return new Pose(motion.x(), motion.y(), motion.vx() / 100, motion.x() / 1000, motion.y() / 1000);
    }
}
