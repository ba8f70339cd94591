package dev.phalanx.bench.wide;

import dev.phalanx.bench.common.Motion;

/** How fast each field of a pose changes. */
record Rates(float x, float y, float angle, float scaleX, float scaleY) {
    static Rates of(Motion motion) {
        return new Rates(motion.vx(), motion.vy(), motion.vy() / 10, motion.vx() / 50, motion.vy() / 50);
    }
}
