package dev.phalanx.scene;

/** Where a {@link Behaviour} is in its life. It changes after the callbacks that lead to it. */
public enum Lifecycle {
    /** It has not started: it has no owner yet, or is queued, or is in its {@code onInit}. */
    NEW,
    /** Its {@code onInit} has returned, and its first {@code onAttach} has not. */
    INITIALIZED,
    /** It gets updates and messages. */
    RUNNING,
    /** It sleeps, because its owner or an ancestor is detached. */
    DETACHED,
    /** It has ended and has no owner. It may be added again. */
    FINISHED
}
