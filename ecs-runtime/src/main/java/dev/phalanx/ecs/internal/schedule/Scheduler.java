package dev.phalanx.ecs.internal.schedule;

import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.internal.change.CallbackList;
import dev.phalanx.ecs.internal.change.EventRouter;
import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.internal.Failures;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** Runs a world's frames, steps and phases. */
public final class Scheduler {
    private static final Phase[] PHASES = Phase.values();
    private static final int NO_PHASE = -1;

    public final SystemOrder order;

    public final ParallelRunner parallelRunner;
    public final StepControl stepControl;

    private final Map<Phase, CallbackList<Runnable>> startTasks = new EnumMap<>(Phase.class);

    private final Editor editor;
    private final Clock clock;
    private final EventRouter events;
    private final CommandQueue commands;
    private final Queue<Runnable> submitted = new ConcurrentLinkedQueue<>();
    /** The running phase by its number, since storing a reference takes the collector's barrier. */
    private int current = NO_PHASE;

    private boolean inFrame;
    private boolean inSubmitted;
    private volatile boolean closed;
    private volatile boolean timed;

    public Scheduler(Editor editor, Clock clock, EventRouter events, CommandQueue commands, int threads) {
        this.editor = editor;
        this.clock = clock;
        this.commands = commands;
        order = new SystemOrder(editor.contexts);

        parallelRunner = new ParallelRunner(editor, threads);
        stepControl = new StepControl(clock, events, editor.guard);
        this.events = events;
        for (Phase phase : Phase.values()) {
            startTasks.put(phase, new CallbackList<>());
        }
    }

    public @Nullable Phase current() {
        return current == NO_PHASE ? null : PHASES[current];
    }

    public CallbackList<Runnable> startTasks(Phase phase) {
        return Objects.requireNonNull(startTasks.get(phase));
    }

    public void setTimed(boolean timed) {
        this.timed = timed;
    }

    public boolean isTimed() {
        return timed;
    }

    public void submit(Runnable task) {
        requireOpen();
        submitted.add(Objects.requireNonNull(task, "the task is null"));
    }

    public void update(float delta) {
        if (!(delta >= 0)) {
            throw new IllegalArgumentException("delta is " + delta + ", but must be zero or more seconds");
        }
        requireIdle("world.update");
        if (inFrame) {
            throw new IllegalStateException("world.update cannot be called from inside a step gate");
        }
        inFrame = true;
        editor.contexts.owner.countUpdate(1);
        events.countTick();
        try {
            runSubmitted();
            clock.beginFrame(delta);
            run(Phase.INPUT, clock.frameDelta());
            while (clock.takeStep()) {
                if (stepControl.admitsStep()) {
                    runStep();
                }
            }
            run(Phase.UPDATE, clock.frameDelta());
            run(Phase.RENDER, clock.frameDelta());
        } finally {
            inFrame = false;
            editor.contexts.owner.countUpdate(-1);
            clock.dropSteps();
        }
    }

    /** {@code prepare} comes after the submitted tasks, and may itself restore and replay. */
    public void step(Runnable prepare) {
        requireIdle("world.step");
        editor.contexts.owner.countUpdate(1);
        try {
            if (!inFrame) {
                runSubmitted();
            }
            prepare.run();
            clock.elapsed += inFrame ? 0 : clock.fixedStep;
            runStep();
        } finally {
            editor.contexts.owner.countUpdate(-1);
        }
    }

    public void replay(long step) {
        requireIdle("replay");
        stepControl.rewindTo(step);
        clock.replaying = true;
        editor.contexts.owner.countUpdate(1);
        try {
            runStep();
        } finally {
            clock.replaying = false;
            editor.contexts.owner.countUpdate(-1);
        }
    }

    /** In a system, commands wait for its end. Anywhere else nothing may come soon to carry them out. */
    public void applyCommandsOutsideSystems() {
        if (current == NO_PHASE) {
            applyLooseCommands();
        }
    }

    /** Carries out all commands now. A running system's placeholders stay good. */
    public void applyQueuedCommands() {
        applyCommandsOutsideSystems();
        Failures.rethrow(commands.apply(editor.contexts.root, null));
    }

    /** Removes all systems and then all entities. All are closed and freed even if one throws. */
    public void close() {
        claimUnlessParallel();
        editor.guard.requireSerial("close");
        if (!closed) {
            closed = true;
            stepControl.startOver();
            submitted.clear();
            Throwable failure = Failures.attempt(order.removeAll(), editor.destroyer::close);
            editor.contexts.root.commands.clear();
            parallelRunner.close();
            Failures.rethrow(failure);
        }
    }

    /** A task that a task submits waits for the next update, as do those after one that throws. */
    private void runSubmitted() {
        if (submitted.isEmpty()) {
            return;
        }
        inSubmitted = true;
        try {
            for (int left = submitted.size(); left > 0 && !submitted.isEmpty(); left--) {
                submitted.remove().run();
            }
        } finally {
            inSubmitted = false;
        }
    }

    private void runStep() {
        editor.store.hideLocals(true);
        stepControl.beginStep();
        try {
            run(Phase.FIXED, clock.fixedStep);
        } finally {
            editor.store.hideLocals(false);
            stepControl.endStep();
        }
    }

    @SuppressWarnings("EnumOrdinal") // only an index into PHASES
    private void run(Phase phase, float delta) {
        current = phase.ordinal();
        try {
            List<Runnable> tasks = startTasks(phase).present();
            for (int i = 0; i < tasks.size() && !closed; i++) {
                tasks.get(i).run();
            }
            applyLooseCommands();
            for (SystemGroup group : order.groups(phase)) {
                editor.loops.settle();
                group.run(delta, timed, editor, parallelRunner, commands);
                applyLooseCommands();
            }
        } finally {
            current = NO_PHASE;
            editor.loops.settle();
        }
    }

    private void applyLooseCommands() {
        Throwable failure = commands.apply(editor.contexts.root, null);
        commands.expirePlaceholders();
        Failures.rethrow(failure);
    }

    public boolean isClosed() {
        return closed;
    }

    /** What keeps a step from running now, or null. */
    public @Nullable String occupation() {
        if (current != NO_PHASE || editor.loops.isRunning()) {
            return current != NO_PHASE ? "a system" : "a loop";
        }
        return inSubmitted ? "a submitted task" : editor.hooks.isHeld() ? "a hook or listener" : null;
    }

    /** There the caller may be one of the world's own threads, and a better reason to refuse follows. */
    private void claimUnlessParallel() {
        if (editor.guard.isParallel()) {
            editor.contexts.requireOwnThread();
        } else {
            editor.contexts.owner.claim();
        }
    }

    private void requireIdle(String call) {
        requireOpen();
        claimUnlessParallel();
        if (occupation() != null) {
            throw new IllegalStateException(call + " cannot be called from inside " + occupation());
        }
    }

    public void requireOpen() {
        if (closed) {
            throw new IllegalStateException("the world is closed");
        }
    }
}
