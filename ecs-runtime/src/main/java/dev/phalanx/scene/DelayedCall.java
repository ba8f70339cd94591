package dev.phalanx.scene;

import dev.phalanx.ecs.Shared;
import dev.phalanx.ecs.Transient;

/** A task from {@link Scene#callWithDelay}. */
@Transient
@Shared
public final class DelayedCall {
    final double due;
    final long serial;
    final Runnable task;

    private final Scene scene;

    DelayedCall(Scene scene, double due, long serial, Runnable task) {
        this.scene = scene;
        this.due = due;
        this.serial = serial;
        this.task = task;
    }

    /** Keeps the task from running, and tells whether it was still waiting. */
    public boolean cancel() {
        scene.requireSerial("cancel");
        return scene.delays.cancel(this);
    }
}
