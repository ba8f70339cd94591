package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.schedule.Clock;
import dev.phalanx.ecs.internal.schedule.Ordering;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a world's phases. */
final class Scheduler {
    private final Editor editor;
    private final Clock clock;
    private final List<SystemHandle> added = new ArrayList<>();
    // The lists in these maps are replaced and never edited, so a running phase is not upset by changes.
    private final Map<Phase, List<SystemHandle>> order = new EnumMap<>(Phase.class);
    private final Map<Phase, List<Runnable>> startTasks = new EnumMap<>(Phase.class);
    private @Nullable Phase current;
    private boolean closed;

    Scheduler(Editor editor, Clock clock) {
        this.editor = editor;
        this.clock = clock;
    }

    @Nullable
    Phase current() {
        return current;
    }

    SystemHandle add(Phase phase, Function<SystemContext, ? extends EntitySystem> factory, SystemContext context) {
        requireOpen();
        SystemHandle handle;
        try {
            EntitySystem system = Objects.requireNonNull(factory.apply(context), "the system factory gave null");
            handle = new SystemHandle(this, phase, system, context.watches);
        } catch (RuntimeException e) {
            context.watches.forEach(Watch::close);
            throw e;
        } finally {
            context.seal();
        }
        added.add(handle);
        try {
            reorder(phase);
        } catch (IllegalArgumentException cycle) {
            handle.remove();
            throw cycle;
        }
        return handle;
    }

    void remove(SystemHandle handle) {
        added.remove(handle);
        reorder(handle.phase);
    }

    void reorder(Phase phase) {
        order.put(
                phase,
                Ordering.sort(
                        added.stream().filter(system -> system.phase == phase).toList(), SystemHandle::precedes));
    }

    void addStartTask(Phase phase, Runnable task) {
        startTasks.put(
                phase,
                Stream.concat(startTasks.getOrDefault(phase, List.of()).stream(), Stream.of(task))
                        .toList());
    }

    void update(float delta) {
        if (!(delta >= 0)) {
            throw new IllegalArgumentException("delta is " + delta + ", but must be zero or more seconds");
        }
        requireIdle("update");
        clock.beginFrame(delta);
        run(Phase.INPUT, clock.frameDelta);
        while (clock.takeStep()) {
            runStep();
        }
        run(Phase.UPDATE, clock.frameDelta);
        run(Phase.RENDER, clock.frameDelta);
    }

    void step() {
        requireIdle("step");
        clock.elapsed += clock.fixedStep;
        runStep();
    }

    /** Removes all systems, the last added first. All are closed even if one throws. */
    void close() {
        closed = true;
        SystemException failure = null;
        while (!added.isEmpty()) {
            try {
                added.get(added.size() - 1).remove();
            } catch (SystemException e) {
                if (failure == null) {
                    failure = e;
                } else {
                    failure.addSuppressed(e);
                }
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    private void runStep() {
        editor.store.localsHidden = true;
        try {
            run(Phase.FIXED, clock.fixedStep);
        } finally {
            editor.store.localsHidden = false;
            clock.steps++;
        }
    }

    private void run(Phase phase, float delta) {
        current = phase;
        try {
            List<Runnable> tasks = startTasks.getOrDefault(phase, List.of());
            for (int i = 0; i < tasks.size(); i++) {
                tasks.get(i).run();
            }
            List<SystemHandle> systems = order.getOrDefault(phase, List.of());
            for (int i = 0; i < systems.size(); i++) {
                editor.loops.settle();
                systems.get(i).run(delta);
            }
        } finally {
            current = null;
            editor.loops.settle();
        }
    }

    private void requireIdle(String call) {
        requireOpen();
        if (current != null || editor.loops.depth() > 0) {
            throw new IllegalStateException(
                    "world." + call + " cannot be called from inside a " + (current != null ? "system" : "loop"));
        }
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("the world is closed");
        }
    }
}
