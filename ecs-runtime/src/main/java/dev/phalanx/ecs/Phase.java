package dev.phalanx.ecs;

/** The parts of a {@link World#update}, in the order that they run. */
public enum Phase {
    /** Once a frame, first: turn input into intent. */
    INPUT,
    /** Once per fixed step, so any number of times a frame: the simulation. It does not see local entities. */
    FIXED,
    /** Once a frame: logic that follows the frame rate. */
    UPDATE,
    /** Once a frame, last: prepare what is drawn. */
    RENDER
}
