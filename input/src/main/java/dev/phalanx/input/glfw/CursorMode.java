package dev.phalanx.input.glfw;

/** How the cursor behaves over the window. */
public enum CursorMode {
    /** Shown, and free to leave. */
    NORMAL,
    /** Not shown, but free to leave. */
    HIDDEN,
    /** Not shown and held by the window, so that its motion has no bounds: for aiming and looking around. */
    LOCKED
}
