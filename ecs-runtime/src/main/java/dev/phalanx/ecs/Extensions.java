package dev.phalanx.ecs;

import java.util.Objects;

/** Ways into a world for add-ons such as input. They cost nothing while unused. */
public final class Extensions {
    private final Scheduler scheduler;

    Extensions(Scheduler scheduler) {
        this.scheduler = scheduler;
    }

    /** Runs a task each time the phase starts, before its systems; for FIXED, before each step. */
    public void onPhaseStart(Phase phase, Runnable task) {
        scheduler.addStartTask(
                Objects.requireNonNull(phase, "the phase is null"), Objects.requireNonNull(task, "the task is null"));
    }
}
