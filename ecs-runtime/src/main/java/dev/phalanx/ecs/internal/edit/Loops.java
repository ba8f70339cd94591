package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.change.WriteMarks;
import dev.phalanx.ecs.internal.query.Filter;
import dev.phalanx.ecs.internal.query.Plan;
import dev.phalanx.ecs.internal.query.Plans;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.internal.Failures;
import java.util.List;
import java.util.function.Consumer;

/** Begins and ends loops, and moves rows only when none is running. */
public final class Loops {
    private final Store store;
    private final Works works;
    private final Guard guard;
    private final Plans plans;
    private final WriteMarks marks;
    private final Consumer<Plan> ending = this::end;
    private Mover mover;

    /** Replaced and never edited, so that a task may add or remove tasks. */
    public List<Runnable> endTasks = List.of();

    private boolean runningEndTasks;

    Loops(Store store, Works works, Guard guard, WriteMarks marks) {
        this.store = store;
        this.works = works;
        this.guard = guard;
        this.marks = marks;
        plans = works.root.plans;
        mover = new Mover(store, marks);
    }

    /** Parallel work counts as a loop, since no row moves in it. */
    public boolean isRunning() {
        return plans.depth() > 0 || guard.isParallel();
    }

    /** Carries out the pending moves, unless a loop is running. */
    public void settle() {
        if (!store.disturbed.isEmpty() && !isRunning()) {
            mover.flush(null);
        }
    }

    /**
     * The same before a spawn. The order of rows depends on when they move, so a local spawn must not make the ordinary
     * ones move.
     */
    public void settle(boolean local) {
        if (!local) {
            settle();
        } else if (!store.disturbed.isEmpty() && !isRunning()) {
            mover.flush(store.local);
        }
    }

    /** Begins a loop and gives its empty plan, which the caller must close. */
    public Plan begin() {
        works.requireOwnThread();
        if (guard.isParallel()) {
            return stack().push(ending);
        }
        if (guard.is(Guard.LAGGING)) {
            catchUp();
        }
        settle();
        return push();
    }

    /**
     * Begins a loop over new entities. For local ones, ordinary rows move only once the body has dealings with them.
     */
    public Plan beginSpawning(boolean local) {
        if (!local) {
            return begin();
        }
        settle(true);
        if (plans.depth() == 0 && !store.disturbed.isEmpty()) {
            guard.raise(Guard.LAGGING);
        }
        return push();
    }

    private Plan push() {
        store.shortcuts.spawning = null;
        return plans.push(ending);
    }

    private void end(Plan plan) {
        try {
            marks.loopEnding(plan);
        } finally {
            stack().pop(plan);
        }
        if (!isRunning()) {
            marks.loopsEnded();
            boolean lagging = guard.is(Guard.LAGGING);
            guard.lower(Guard.LAGGING);
            settle(lagging);
            runEndTasks();
        }
    }

    /** The present matches, or at least the first, in a plan that is good until the next loop begins. */
    public Plan matches(Filter filter, boolean firstOnly) {
        Plan plan = begin();
        stack().pop(plan);
        plan.addMatches(filter, firstOnly);
        return plan;
    }

    /** Makes the moves that {@link #beginSpawning} put off. No ordinary row has been handed out since. */
    void catchUp() {
        guard.lower(Guard.LAGGING);
        mover.flush(store.ordinary);
    }

    void trim() {
        mover = new Mover(store, marks);
    }

    public boolean hasEndTasks() {
        return !endTasks.isEmpty();
    }

    public void runEndTasks() {
        List<Runnable> tasks = endTasks;
        if (tasks.isEmpty() || runningEndTasks) {
            return;
        }
        Throwable failure = null;
        runningEndTasks = true;
        for (int i = 0; i < tasks.size(); i++) {
            failure = Failures.attempt(failure, tasks.get(i));
        }
        runningEndTasks = false;
        Failures.rethrow(failure);
    }

    private Plans stack() {
        return guard.isParallel() ? works.current().plans : plans;
    }
}
