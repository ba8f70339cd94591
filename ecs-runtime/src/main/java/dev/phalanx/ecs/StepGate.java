package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.schedule.Scheduler;
import java.util.Objects;
import java.util.function.LongPredicate;

/**
 * Control of a world's fixed steps, from {@link Extensions#gateSteps}. Until it is closed, {@link World#step()} throws,
 * and steps are provisional until they are {@link #confirm confirmed}. While any step is provisional, changing the
 * simulation between steps throws {@link IllegalStateException}, since a replay would undo the change. A
 * {@link World#restore}, a load and {@link World#clear()} are allowed, and so is any edit from then until the next
 * step.
 */
public final class StepGate implements AutoCloseable {
    private final Editor editor;
    private final Scheduler scheduler;
    private final SnapshotGate snapshotGate;
    private final Registration registration;

    StepGate(Editor editor, Scheduler scheduler, SnapshotGate snapshotGate, LongPredicate test) {
        this.editor = editor;
        this.scheduler = scheduler;
        this.snapshotGate = snapshotGate;
        registration = new Registration(editor.contexts, scheduler.stepControl.setGate(test));
    }

    /** Runs a new step without asking the test. The task runs between the submitted ones and the step. */
    public void step(Runnable prepare) {
        requireOpen("run");
        scheduler.step(Objects.requireNonNull(prepare, "the task is null"));
    }

    /**
     * Sets the step count back to an unconfirmed step and runs it, marked as a {@link Time#isReplay() replay}. What it
     * and later steps had sent to confirmed inboxes is forgotten. The caller restores a snapshot first.
     */
    public void replay(long step) {
        requireOpen("replay");
        scheduler.replay(step);
    }

    /** Restores a snapshot of one of the gate's own steps. Earlier steps that are unconfirmed stay so. */
    public void restore(Snapshot snapshot) {
        requireOpen("go back to");
        try {
            snapshotGate.restore(snapshot);
        } finally {
            scheduler.stepControl.guardUnconfirmed();
        }
    }

    /** Makes the steps up to this one final, and gives their events to the confirmed inboxes. */
    public void confirm(long step) {
        editor.guard.requireSerial("confirm");
        requireOpen("confirm");
        scheduler.stepControl.confirm(step);
    }

    /** Makes all steps final, and hands them back to the world. A second call does nothing. */
    @Override
    public void close() {
        registration.close();
    }

    private void requireOpen(String deed) {
        if (registration.isClosed()) {
            throw new IllegalStateException("cannot " + deed + " a step: the step gate is closed");
        }
    }
}
