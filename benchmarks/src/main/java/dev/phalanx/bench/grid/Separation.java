package dev.phalanx.bench.grid;

import java.util.List;

/** One contestant's crowd. */
interface Separation {
    /** The sum of the offsets of an entity from its neighbours. */
    record Push(float x, float y) {}

    /** Rebuilds the grid, and works out every push. */
    void pass();

    /** The pushes, in the crowd's order. */
    List<Push> pushes();
}
