package dev.phalanx.rollback;

import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Registration;
import dev.phalanx.ecs.World;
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
 * <p>All that changes the simulation must come through the input: a replay undoes any edit made between two steps.
 * After a restore or load by anyone else, it starts over from there.
 *
 * @param <I> the input of one step, an immutable value
 */
public final class Rollback<I> implements AutoCloseable {
    private static final long NOTHING = Long.MAX_VALUE;

    /** Gives a step's input to the world. */
    @FunctionalInterface
    public interface Applier<I> {
        /** Runs at the start of the step, before its systems, and again in each replay. */
        void apply(long step, I input);
    }

    private final World world;
    private final Applier<? super I> applier;
    private final StepRing<I> ring;
    private final Registration gate;
    private final Registration startTask;
    private @Nullable LongFunction<? extends @Nullable I> source;
    private @Nullable SelfCheck selfCheck;

    /** The first step that ran with an input that has been corrected since. */
    private long firstStale = NOTHING;

    private long confirmed;
    private long toConfirm;

    /** Where this left the world. Anything else means that someone else has moved it. */
    private long timeline;

    private long worldStep;
    private boolean stepping;
    private boolean closed;

    private Rollback(World world, int steps, Applier<? super I> applier) {
        this.world = world;
        this.applier = applier;
        ring = new StepRing<>(steps);
        gate = world.extensions().gateSteps(this::runDueStep);
        startTask = world.extensions().onPhaseStart(Phase.FIXED, this::applyInput);
        startOver();
    }

    /** Takes over a world's fixed steps, and keeps so many. Until {@link #drive}, only {@link #advance} runs one. */
    public static <I> Rollback<I> of(World world, int steps, Applier<? super I> applier) {
        if (steps < 1) {
            throw new IllegalArgumentException("a rollback must keep at least 1 step, not " + steps);
        }
        return new Rollback<>(world, steps, Objects.requireNonNull(applier, "the applier is null"));
    }

    /**
     * Has {@link World#update} ask for each due step's input. On null the step does not run, and its time is dropped.
     */
    public Rollback<I> drive(LongFunction<? extends @Nullable I> inputs) {
        source = Objects.requireNonNull(inputs, "the source of inputs is null");
        return this;
    }

    /**
     * Switches the self-check on or off. It replays each step at once, and again after the next if it is not confirmed
     * by then, and throws a {@link DesyncException} if a result differs. That costs a millisecond and more per step.
     */
    public Rollback<I> selfCheck(boolean on) {
        selfCheck = on ? new SelfCheck(world) : null;
        return this;
    }

    /** Replays what has been corrected, and then runs the next step with this input. */
    public void advance(I input) {
        Objects.requireNonNull(input, "the input is null");
        follow();
        requireBetweenSteps("advance");
        try {
            // Submitted tasks come first, so that what they do is in the step's snapshot.
            world.extensions().step(() -> beginStep(input));
        } finally {
            if (stepping) {
                endStep();
            }
        }
        long step = ring.next() - 1;
        if (selfCheck != null) {
            selfCheck.verify(step, step > ring.oldest() && step - 1 > confirmed, this::replayAlone);
        }
    }

    /**
     * Replaces the input of a step that has run. Unless the two are equal, it and all later steps are replayed before
     * the next one. Any number of corrections make one replay.
     */
    public void correct(long step, I input) {
        Objects.requireNonNull(input, "the input is null");
        requireKept("correct", step);
        if (!input.equals(ring.inputOf(step))) {
            requireUnconfirmed("correct", step);
            ring.setInput(step, input);
            firstStale = Math.min(firstStale, step);
        }
    }

    /**
     * Makes the steps up to this one final, and gives their events to the confirmed inboxes. If one of them was
     * corrected, it replays first; called from a system, it then waits for the next due step. A step that leaves the
     * ring is confirmed by that.
     */
    public void confirm(long step) {
        follow();
        requireEnded("confirm", step);
        toConfirm = Math.max(toConfirm, step);
        if (firstStale > toConfirm && !stepping && !world.extensions().inParallelWork()) {
            finishConfirming();
        } else if (isBetweenSteps()) {
            catchUp();
        }
    }

    /** The world's checksum after a kept step, with all corrections so far. Peers compare those of confirmed steps. */
    public long checksum(long step) {
        requireKept("checksum", step);
        if (firstStale <= step) {
            catchUp();
        }
        return step + 1 < ring.next() ? ring.startOf(step + 1).checksum() : world.checksum();
    }

    /** Puts the world back to the start of a kept, unconfirmed step, and forgets that step and all later ones. */
    public void rewindTo(long step) {
        follow();
        if (step == ring.next()) {
            return;
        }
        requireKept("rewind to", step);
        requireUnconfirmed("rewind to", step);
        if (firstStale < step) {
            catchUp();
        }
        Failures failures = new Failures();
        restore(step, failures);
        ring.dropFrom(step);
        firstStale = NOTHING;
        forgetChecks();
        failures.throwFirst();
    }

    /** Replays now what has been corrected. If a system throws, the later steps still run. */
    public void catchUp() {
        follow();
        if (firstStale != NOTHING) {
            requireBetweenSteps("a replay");
            Failures failures = new Failures();
            long first = firstStale;
            restore(first, failures);
            forgetChecks();
            for (long step = first; step < ring.next(); step++) {
                long present = step;
                if (step > first) {

                    world.snapshot(ring.startOf(step));
                }
                // If the next snapshot is refused, the replay can begin again from here.
                firstStale = step;
                failures.attempt(() -> run(() -> world.extensions().replay(present)));
            }
            firstStale = NOTHING;
            finishConfirming();
            failures.throwFirst();
        }
        finishConfirming();
    }

    /** The input that a kept step has now. */
    public I input(long step) {
        requireKept("give the input of", step);
        return ring.inputOf(step);
    }

    /** The step that {@link #advance} runs next. */
    public long nextStep() {
        follow();
        return ring.next();
    }

    /** The first step that is kept; {@link #nextStep()} if none is. */
    public long oldestStep() {
        follow();
        return ring.oldest();
    }

    /** The last step that has been confirmed; at first, the one before {@link #nextStep()}. */
    public long confirmedStep() {
        follow();
        return toConfirm;
    }

    /** Replays what has been corrected, confirms every step, and gives the steps back to the world. */
    @Override
    public void close() {
        if (!closed) {
            try (gate;
                    startTask) {
                if (isBetweenSteps()) {
                    catchUp();
                }
            } finally {
                closed = true;
            }
        }
    }

    /** The step is run here and not by the world, so that the self-check can follow it. */
    private boolean runDueStep(long step) {
        follow();
        I input = source == null ? null : source.apply(ring.next());
        if (closed) {
            return true;
        }
        if (input != null) {
            advance(input);
        } else {
            catchUp();
        }
        return false;
    }

    private void applyInput() {
        if (!stepping) {
            throw new IllegalStateException(
                    "this world's steps belong to a Rollback; call its advance, not world.step");
        }
        long step = world.time().stepCount();
        applier.apply(step, ring.inputOf(step));
    }

    private void beginStep(I input) {
        catchUp();
        if (ring.isFull()) {
            confirm(ring.oldest());
        }
        ring.add(world, input);
        stepping = true;
    }

    private void endStep() {
        stepping = false;
        noteWorld();
    }

    private void run(Runnable step) {
        stepping = true;
        try {
            step.run();
        } finally {
            endStep();
        }
    }

    private void replayAlone(long step) {
        Failures failures = new Failures();
        restore(step, failures);
        failures.attempt(() -> run(() -> world.extensions().replay(step)));
        failures.throwFirst();
    }

    /** A refusal is thrown at once. What hooks throw waits, since the world has been restored all the same. */
    private void restore(long step, Failures failures) {
        failures.attempt(() -> run(() -> world.restore(ring.startOf(step))));
        if (world.time().stepCount() != step) {
            failures.throwFirst();
        }
    }

    private void finishConfirming() {
        if (toConfirm > confirmed) {
            world.extensions().confirm(toConfirm);
            confirmed = toConfirm;
        }
    }

    private void follow() {
        if (closed) {
            throw new IllegalStateException("this Rollback is closed");
        }
        if (!stepping
                && (timeline != world.extensions().timeline()
                        || worldStep != world.time().stepCount())) {
            startOver();
        }
    }

    private void startOver() {
        noteWorld();
        ring.restart(worldStep);
        firstStale = NOTHING;
        confirmed = worldStep - 1;
        toConfirm = confirmed;
        world.extensions().confirm(confirmed);
        forgetChecks();
    }

    private void noteWorld() {
        timeline = world.extensions().timeline();
        worldStep = world.time().stepCount();
    }

    private void forgetChecks() {
        if (selfCheck != null) {
            selfCheck.forget();
        }
    }

    private boolean isBetweenSteps() {
        return !stepping && world.extensions().isIdle();
    }

    private void requireBetweenSteps(String deed) {
        if (!isBetweenSteps()) {
            throw new IllegalStateException(
                    deed + " cannot run inside a system, loop, hook or submitted task, or in a closed world;"
                            + " call the Rollback between updates, or from the function given to drive");
        }
    }

    private void requireKept(String deed, long step) {
        follow();
        if (step < ring.oldest()) {
            throw new IllegalArgumentException("cannot " + deed + " step " + step + ": the oldest step that is kept is "
                    + ring.oldest() + "; keep more than " + ring.capacity + " steps, or stall sooner");
        }
        requireEnded(deed, step);
    }

    private void requireEnded(String deed, long step) {
        if (step >= ring.next()) {
            throw new IllegalArgumentException(
                    "cannot " + deed + " step " + step + ", which has not run: the next step is " + ring.next());
        }
    }

    private void requireUnconfirmed(String deed, long step) {
        if (step <= toConfirm) {
            throw new IllegalArgumentException("cannot " + deed + " step " + step + ": the steps up to " + toConfirm
                    + " are confirmed, and so final");
        }
    }
}
