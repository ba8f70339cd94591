package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.change.WriteMarks;
import dev.phalanx.ecs.internal.query.Filter;
import dev.phalanx.ecs.internal.query.Plan;
import dev.phalanx.ecs.internal.query.Plans;
import dev.phalanx.ecs.internal.store.Store;
import java.util.List;

/** Begins and ends loops, and moves rows only when none is running. */
public final class Loops {
    private final Store store;
    private final Works works;
    private final Guard guard;
    private final Plans plans;
    private final WriteMarks marks;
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

    /** Begins a loop and gives its empty plan, with which the caller must {@link #end} it. */
    public Plan begin() {
        if (guard.isParallel()) {
            return works.current().plans.push();
        }
        if (guard.is(Guard.LAGGING)) {
            catchUp();
        }
        settle();
        return plans.push();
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
        return plans.push();
    }

    public void end(Plan plan) {
        try {
            marks.loopEnding(plan);
        } finally {
            plan.close();
        }
        if (!isRunning()) {
            expireRows();
            boolean lagging = guard.is(Guard.LAGGING);
            guard.lower(Guard.LAGGING);
            settle(lagging);
            runEndTasks();
        }
    }

    /** Comes when the outermost loop has ended, or a group of systems. */
    public void expireRows() {
        store.epoch = (store.epoch + 1) & Integer.MAX_VALUE;
        marks.loopsEnded();
    }

    /** The present matches, in a plan that is good until the next loop begins. */
    public Plan matches(Filter filter) {
        Plan plan = begin();
        plan.close();
        plan.addMatches(filter);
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
}
