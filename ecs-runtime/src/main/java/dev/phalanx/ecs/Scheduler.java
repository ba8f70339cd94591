package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.change.Events;
import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.schedule.Clock;
import dev.phalanx.ecs.internal.schedule.Crew;
import dev.phalanx.ecs.internal.schedule.StepControl;
import dev.phalanx.internal.Failures;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs a world's frames, steps and phases. */
final class Scheduler {
    final Lineup lineup;
    final Schedule schedule;
    final Crew crew;
    final StepControl stepControl;

    /** The lists are replaced and never edited, so a running phase is not upset by changes. */
    final Map<Phase, List<Runnable>> startTasks = new EnumMap<>(Phase.class);

    private final Editor editor;
    private final Clock clock;
    private final Events events;
    private final CommandQueue commands;
    private final Queue<Runnable> submitted = new ConcurrentLinkedQueue<>();
    private @Nullable Phase current;
    private boolean inFrame;
    private boolean inSubmitted;
    private volatile boolean closed;

    Scheduler(Editor editor, Clock clock, Events events, CommandQueue commands, int threads) {
        this.editor = editor;
        this.clock = clock;
        this.commands = commands;
        lineup = new Lineup(editor);
        schedule = new Schedule(lineup, editor.works.root.loops);
        crew = new Crew(editor, threads);
        stepControl = new StepControl(clock, events, editor.guard);
        this.events = events;
    }

    @Nullable
    Phase current() {
        return current;
    }

    SystemHandle add(
            @Nullable String name, Function<SystemContext, ? extends EntitySystem> factory, SystemContext context) {
        requireOpen();
        editor.guard.requireSerial("addSystem");
        return lineup.add(name, factory, context);
    }

    void submit(Runnable task) {
        requireOpen();
        submitted.add(Objects.requireNonNull(task, "the task is null"));
    }

    void update(float delta) {
        if (!(delta >= 0)) {
            throw new IllegalArgumentException("delta is " + delta + ", but must be zero or more seconds");
        }
        requireIdle("world.update");
        if (inFrame) {
            throw new IllegalStateException("world.update cannot be called from inside a step gate");
        }
        inFrame = true;
        editor.works.owner.updates++;
        events.ticks++;
        try {
            runSubmitted();
            clock.beginFrame(delta);
            run(Phase.INPUT, clock.frameDelta);
            while (clock.takeStep()) {
                if (stepControl.admitsStep()) {
                    runStep();
                }
            }
            run(Phase.UPDATE, clock.frameDelta);
            run(Phase.RENDER, clock.frameDelta);
        } finally {
            inFrame = false;
            editor.works.owner.updates--;
            clock.dropSteps();
        }
    }

    /** {@code prepare} comes after the submitted tasks, and may itself restore and replay. */
    void step(Runnable prepare) {
        requireIdle("world.step");
        editor.works.owner.updates++;
        try {
            if (!inFrame) {
                runSubmitted();
            }
            prepare.run();
            clock.elapsed += inFrame ? 0 : clock.fixedStep;
            runStep();
        } finally {
            editor.works.owner.updates--;
        }
    }

    void replay(long step) {
        requireIdle("replay");
        stepControl.rewindTo(step);
        clock.replaying = true;
        editor.works.owner.updates++;
        try {
            runStep();
        } finally {
            clock.replaying = false;
            editor.works.owner.updates--;
        }
    }

    /** In a system, commands wait for its end. Anywhere else nothing may come soon to carry them out. */
    void applyCommandsOutsideSystems() {
        if (current == null) {
            applyLooseCommands();
        }
    }

    /** Carries out all commands now. A running system's placeholders stay good. */
    void applyQueuedCommands() {
        applyCommandsOutsideSystems();
        Failures.rethrow(commands.apply(editor.works.root, null));
    }

    /** Removes all systems and then all entities. All are closed and freed even if one throws. */
    void close() {
        claimUnlessInParallelWork();
        editor.guard.requireSerial("close");
        if (!closed) {
            closed = true;
            stepControl.startOver();
            submitted.clear();
            Throwable failure = Failures.attempt(lineup.removeAll(), editor.destroyer::close);
            editor.works.root.commands.clear();
            crew.close();
            Failures.rethrow(failure);
        }
    }

    /** A task that a task submits waits for the next update, as do those after one that throws. */
    private void runSubmitted() {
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
        editor.store.localsHidden = true;
        stepControl.beginStep();
        try {
            run(Phase.FIXED, clock.fixedStep);
        } finally {
            editor.store.localsHidden = false;
            stepControl.endStep();
        }
    }

    private void run(Phase phase, float delta) {
        current = phase;
        try {
            List<Runnable> tasks = startTasks.getOrDefault(phase, List.of());
            for (int i = 0; i < tasks.size() && !closed; i++) {
                tasks.get(i).run();
            }
            applyLooseCommands();
            List<SystemGroup> groups = lineup.groups(phase);
            for (int i = 0; i < groups.size(); i++) {
                editor.loops.settle();
                groups.get(i).run(delta, schedule.isTimed(), editor, crew, commands);
                applyLooseCommands();
            }
        } finally {
            current = null;
            editor.loops.settle();
        }
    }

    private void applyLooseCommands() {
        Throwable failure = commands.apply(editor.works.root, null);
        commands.expirePlaceholders();
        Failures.rethrow(failure);
    }

    boolean isClosed() {
        return closed;
    }

    /** What keeps a step from running now, or null. */
    @Nullable
    String occupation() {
        if (current != null || editor.loops.isRunning()) {
            return current != null ? "a system" : "a loop";
        }
        return inSubmitted ? "a submitted task" : editor.hooks.isHeld() ? "a hook or listener" : null;
    }

    /** There the caller may be one of the world's own threads, and a better reason to refuse follows. */
    private void claimUnlessInParallelWork() {
        if (editor.guard.isParallel()) {
            editor.works.requireOwnThread();
        } else {
            editor.works.owner.claim();
        }
    }

    private void requireIdle(String call) {
        requireOpen();
        claimUnlessInParallelWork();
        if (occupation() != null) {
            throw new IllegalStateException(call + " cannot be called from inside " + occupation());
        }
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("the world is closed");
        }
    }
}
