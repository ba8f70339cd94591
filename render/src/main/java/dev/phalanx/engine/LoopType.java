package dev.phalanx.engine;

/** How {@link Engine#run} measures frames. */
public enum LoopType {
    /** Each frame takes the time that has really passed. */
    VARIABLE,
    /** Each frame takes exactly one fixed step, and frames are paced to that, whatever the monitor. */
    ONE_STEP
}
