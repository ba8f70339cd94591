package dev.phalanx.bench.hierarchy;

import org.joml.Matrix3x2f;

/** One contestant's fleet. */
interface Composing {
    /** Moves the hulls, and leaves the world matrix of every entity ready to be read. */
    void step();

    /** A copy of what the last step left for an entity. */
    Matrix3x2f toWorld(int number);
}
