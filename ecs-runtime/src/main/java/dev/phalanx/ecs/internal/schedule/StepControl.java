package dev.phalanx.ecs.internal.schedule;

import dev.phalanx.ecs.internal.change.EventRouter;
import dev.phalanx.ecs.internal.context.EditGuard;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Counts the fixed steps, and lets one add-on stall, replay and confirm them. */
public final class StepControl {
    private final Clock clock;
    private final EventRouter events;
    private final EditGuard guard;
    private @Nullable LongPredicate gate;
    private long confirmed = -1;

    public StepControl(Clock clock, EventRouter events, EditGuard guard) {
        this.guard = guard;
        this.clock = clock;
        this.events = events;
    }

    /** Returns what takes the gate out again. */
    public Runnable setGate(LongPredicate wanted) {
        if (gate != null) {
            throw new IllegalStateException("the world has a step gate already; close that first");
        }
        gate = wanted;
        confirmed = clock.steps() - 1;
        return () -> {
            gate = null;
            guard.setProvisional(false);
            events.setProvisionalStep(EventRouter.FINAL);
            events.confirm(Long.MAX_VALUE);
        };
    }

    public boolean admitsStep() {
        return gate == null || gate.test(clock.steps());
    }

    public void beginStep() {
        guard.setProvisional(false);
        events.countTick();
        events.setProvisionalStep(gate == null ? EventRouter.FINAL : clock.steps());
    }

    public void endStep() {
        events.setProvisionalStep(EventRouter.FINAL);
        clock.countStep();
        guardUnconfirmed();
    }

    /** Refuses edits of the simulation from now on, if a step that has run may yet be replayed. */
    public void guardUnconfirmed() {
        guard.setProvisional(gate != null && confirmed < clock.steps() - 1);
    }

    /** Comes before the simulation is replaced or emptied, after which the steps so far are never replayed. */
    public void startOver() {
        guard.setProvisional(false);
    }

    public void rewindTo(long step) {
        if (step <= confirmed || step > clock.steps()) {
            throw new IllegalArgumentException("cannot replay step " + step + ": the first unconfirmed step is "
                    + (confirmed + 1) + ", and the next step is " + clock.steps());
        }
        jumpTo(step);
    }

    /** Makes this the next step, and forgets what it and later ones have sent to confirmed inboxes. */
    public void jumpTo(long step) {
        startOver();
        events.abandon(step);
        confirmed = Math.min(confirmed, step - 1);
        clock.jumpTo(step);
    }

    public boolean isGated() {
        return gate != null;
    }

    public void requireNoGate() {
        if (gate != null) {
            throw new IllegalStateException(
                    "this world's steps belong to a Rollback or another step gate; call its advance, not world.step");
        }
    }

    public long steps() {
        return clock.steps();
    }

    public void confirm(long step) {
        if (step >= clock.steps()) {
            throw new IllegalArgumentException(
                    "cannot confirm step " + step + ", which has not ended: the next step is " + clock.steps());
        }
        confirmed = Math.max(confirmed, step);
        events.confirm(step);
        // Inside a step the guard is up only for work that a replay leaves out, and that step is not confirmed.
        if (confirmed == clock.steps() - 1 && !events.isInProvisionalStep()) {
            guard.setProvisional(false);
        }
    }
}
