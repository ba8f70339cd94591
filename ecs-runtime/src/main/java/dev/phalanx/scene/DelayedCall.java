package dev.phalanx.scene;

import dev.phalanx.ecs.Shared;
import dev.phalanx.ecs.Transient;
import dev.phalanx.scene.internal.script.DelayedTasks;

/** A task from {@link Scene#callWithDelay}. */
@Transient
@Shared
public final class DelayedCall {
    private final Scene scene;
    private final DelayedTasks.Entry entry;

    DelayedCall(Scene scene, DelayedTasks.Entry entry) {
        this.scene = scene;
        this.entry = entry;
    }

    /** Keeps the task from running, and tells whether it was still waiting. */
    public boolean cancel() {
        scene.requireSerial("cancel");
        return scene.delayedTasks.cancel(entry);
    }
}
