package dev.phalanx.rollback;

import dev.phalanx.ecs.Follower;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Registration;
import dev.phalanx.ecs.StepGate;
import dev.phalanx.ecs.TypeRules;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.WorldListener;
import dev.phalanx.internal.Failures;
import java.util.Objects;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Runs a world's fixed steps and keeps the last few, each with its input, so that one can be corrected and replayed.
 * A step's number is the world's {@code time().stepCount()} while it runs.
 *
 * <pre>{@code
 * Rollback<Moves> rollback = Rollback.of(world, 8, (step, moves) -> world.setResource(moves));
 * rollback.drive(step -> peerIsFarBehind() ? null : predict(step));
 * }</pre>
 *
 * <p>All that changes the simulation must come through the input. While a step is unconfirmed, such an edit between
 * steps throws, since a replay would undo it. After a restore, load or clear by anyone else, the rollback
 * starts over from there. Inside a step, which may be replayed, it only answers questions about inputs and step
 * numbers.
 *
 * @param <I> the input of one step, which has {@code equals} and is {@link TypeRules#copyOf copied} if it is mutable
 */
public final class Rollback<I> implements AutoCloseable {
    /** Gives a step's input to the world. */
    @FunctionalInterface
    public interface Applier<I> {
        /** Runs at the start of the step, before its systems, and again in each replay. */
        void apply(long step, I input);
    }

    private final World world;
    private final Applier<? super I> applier;
    private final RollbackStepper<I> stepper;
    private final StepRing<I> ring;
    private final StepGate gate;
    private final Registration startTask;
    private final Follower follower;
    private final TypeRules rules;
    private @Nullable LongFunction<? extends @Nullable I> source;
    private boolean closed;

    private Rollback(World world, int steps, Applier<? super I> applier) {
        this.world = world;
        this.applier = applier;
        gate = world.extensions().gateSteps(this::runDueStep);
        startTask = world.extensions().onPhaseStart(Phase.FIXED, this::applyInput);
        stepper = new RollbackStepper<>(world, gate, steps);
        ring = stepper.ring;
        rules = world.extensions().data().typeRules();
        follower = world.extensions().addFollower(new WorldListener() {
            @Override
            public void clearing() {
                stepper.noteClear();
            }
        });
    }

    /** Takes over a world's fixed steps, and keeps so many. Until {@link #drive}, only {@link #advance} runs one. */
    public static <I> Rollback<I> of(World world, int steps, Applier<? super I> applier) {
        Objects.requireNonNull(world, "the world is null");
        if (steps < 1) {
            throw new IllegalArgumentException("a rollback must keep at least 1 step, not " + steps);
        }
        return new Rollback<>(world, steps, Objects.requireNonNull(applier, "the applier is null"));
    }

    /**
     * Has {@link World#update} ask for each due step's input. On null the step does not run, and its time is dropped.
     */
    public Rollback<I> drive(LongFunction<? extends @Nullable I> inputs) {
        beginCall();
        source = Objects.requireNonNull(inputs, "the source of inputs is null");
        return this;
    }

    /**
     * Switches the self-check on or off. It replays each step at once, and again after the next if it is not confirmed
     * by then. It throws a {@link DesyncException} if a result differs, or if the world is edited after a step that is
     * not confirmed. That costs up to a millisecond per step beyond the replays.
     */
    public Rollback<I> selfCheck(boolean on) {
        beginCall();
        stepper.setSelfCheck(on);
        return this;
    }

    /** Replays what has been corrected, and then runs the next step with this input, unless the replay has thrown. */
    public void advance(I input) {
        Objects.requireNonNull(input, "the input is null");
        requireOutsideStep("advance");
        try {
            stepper.advance(rules.copyOf(input));
        } finally {
            // A submitted task has closed it, and the step still needed its input.
            if (closed) {
                release();
            }
        }
    }

    /**
     * Replaces the input of a step that has run. Unless the two are equal, it and all later steps are replayed before
     * the next one. Any number of corrections make one replay.
     */
    public void correct(long step, I input) {
        Objects.requireNonNull(input, "the input is null");
        requireOutsideStep("correct");
        requireKept("correct", step);
        if (!input.equals(ring.inputOf(step))) {
            requireUnconfirmed("correct", step);
            stepper.correct(step, rules.copyOf(input));
        }
    }

    /**
     * Makes the steps up to this one final, and gives their events to the confirmed inboxes. If one of them was
     * corrected, it replays first; called from a system, it then waits for the next due step. A step that leaves the
     * ring is confirmed by that.
     */
    public void confirm(long step) {
        requireOutsideStep("confirm");
        requireEnded("confirm", step);
        stepper.confirm(step);
    }

    /** The world's checksum after a kept step, with all corrections so far. Peers compare those of confirmed steps. */
    public long checksum(long step) {
        requireOutsideStep("checksum");
        requireKept("checksum", step);
        if (stepper.isStale(step)) {
            stepper.catchUp();
        }
        return step + 1 < ring.next() ? ring.startOf(step + 1).checksum() : world.checksum();
    }

    /** Puts the world back to the start of a kept, unconfirmed step, and forgets that step and all later ones. */
    public void rewindTo(long step) {
        requireOutsideStep("rewindTo");
        if (step == ring.next()) {
            stepper.catchUp();
        } else {
            requireKept("rewind to", step);
            requireUnconfirmed("rewind to", step);
            stepper.rewindTo(step);
        }
    }

    /** Replays now what has been corrected. If a system throws, the later steps still run. */
    public void catchUp() {
        requireOutsideStep("catchUp");
        stepper.catchUp();
    }

    /** The input that a kept step has now. */
    public I input(long step) {
        beginCall();
        requireKept("give the input of", step);
        return rules.copyOf(ring.inputOf(step));
    }

    /** The step that {@link #advance} runs next. */
    public long nextStep() {
        beginCall();
        return ring.next();
    }

    /** The first step that is kept; {@link #nextStep()} if none is. */
    public long oldestStep() {
        beginCall();
        return ring.oldest();
    }

    /** The last step that has been confirmed; at first, the one before {@link #nextStep()}. */
    public long confirmedStep() {
        beginCall();
        return stepper.confirmed();
    }

    /**
     * Replays what has been corrected, confirms every step, and gives the steps back to the world. Called from a system
     * while a replay is owed, it does that at the next due step; from a task that {@link #advance} runs, after that
     * step. A second call does nothing.
     */
    @Override
    public void close() {
        if (!closed) {
            requireOutsideStep("close");
            closed = true;
            if (!stepper.isAdvancing() && (stepper.isBetweenSteps() || !stepper.isStale(ring.next()))) {
                release();
            }
        }
    }

    private void release() {
        stepper.restartIfMoved();
        Throwable failure = Failures.attempt(null, stepper::catchUp);
        follower.close();
        startTask.close();
        Failures.rethrow(Failures.attempt(failure, gate::close));
    }

    /** The step is run here and not by the world, so that the self-check can follow it. */
    private boolean runDueStep(long step) {
        long asked = closed ? step : nextStep();
        I input = closed || source == null ? null : source.apply(asked);
        if (closed) {
            release();
            return true;
        }
        // A source that has loaded or rewound is asked again: its answer was for another step.
        if (input != null && asked == nextStep()) {
            advance(input);
        } else {
            catchUp();
        }
        return false;
    }

    private void applyInput() {
        if (!stepper.isMoving()) {
            throw new IllegalStateException(
                    "this world's steps belong to a Rollback; no other add-on may run or replay one");
        }
        long step = world.time().stepCount();
        applier.apply(step, rules.copyOf(ring.inputOf(step)));
    }

    private void beginCall() {
        if (closed) {
            throw new IllegalStateException("this Rollback is closed");
        }
        stepper.restartIfMoved();
    }

    private void requireOutsideStep(String call) {
        beginCall();
        if (stepper.isMoving()) {
            throw new IllegalStateException("rollback." + call + " cannot be called inside one of its own steps or"
                    + " restores, which may run again; call it between updates, or from the function given to drive");
        }
    }

    private void requireKept(String action, long step) {
        if (step < ring.oldest()) {
            throw new IllegalArgumentException(
                    "cannot " + action + " step " + step + ": the oldest step that is kept is "
                            + ring.oldest()
                            + (ring.isFull() ? "; keep more than " + ring.capacity + " steps, or stall sooner" : ""));
        }
        requireEnded(action, step);
    }

    private void requireEnded(String action, long step) {
        if (step >= ring.next()) {
            throw new IllegalArgumentException(
                    "cannot " + action + " step " + step + ", which has not run: the next step is " + ring.next());
        }
    }

    private void requireUnconfirmed(String action, long step) {
        if (step <= stepper.confirmed()) {
            throw new IllegalArgumentException("cannot " + action + " step " + step + ": the steps up to "
                    + stepper.confirmed() + " are confirmed, and so final");
        }
    }
}
