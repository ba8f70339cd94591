package dev.phalanx.scene.model;

/** What a play may add to the ordinary edits. */
enum Hazard {
    CLEARS,
    FAILURES,
    LOOPS,
    RESTORES,
    /** A listener that hears of edits before the scene does, and makes its own. */
    MEDDLING
}
