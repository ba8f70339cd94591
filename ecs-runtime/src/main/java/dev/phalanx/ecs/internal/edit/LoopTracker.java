package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.change.CallbackList;
import dev.phalanx.ecs.internal.change.WriteMarks;
import dev.phalanx.ecs.internal.context.EditGuard;
import dev.phalanx.ecs.internal.context.ExecutionContexts;
import dev.phalanx.ecs.internal.query.RowPlan;
import dev.phalanx.ecs.internal.query.RowPlanStack;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.internal.Failures;
import java.util.List;
import java.util.function.Consumer;

/** Begins and ends loops, and moves rows only when none is running. */
public final class LoopTracker {
    private final Store store;
    private final ExecutionContexts contexts;
    private final EditGuard guard;
    private final RowPlanStack plans;
    private final WriteMarks marks;
    private final Consumer<RowPlan> ending = this::end;
    private RowMover mover;

    public final CallbackList<Runnable> endTasks = new CallbackList<>();

    private boolean runningEndTasks;

    LoopTracker(Store store, ExecutionContexts contexts, EditGuard guard, WriteMarks marks) {
        this.store = store;
        this.contexts = contexts;
        this.guard = guard;
        this.marks = marks;
        plans = contexts.root.plans;
        mover = new RowMover(store, marks);
    }

    /** Parallel work counts as a loop, since no row moves in it. */
    public boolean isRunning() {
        return plans.depth() > 0 || guard.isParallel();
    }

    /** Carries out the pending moves, unless a loop is running. */
    public void settle() {
        if (!store.editedTables.isEmpty() && !isRunning()) {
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
        } else if (!store.editedTables.isEmpty() && !isRunning()) {
            mover.flush(store.local);
        }
    }

    /** Begins a loop and gives its empty plan, which the caller must close. */
    public RowPlan begin() {
        contexts.requireOwnThread();
        if (guard.isParallel()) {
            return stack().push(ending);
        }
        if (guard.is(EditGuard.MOVES_PENDING)) {
            catchUp();
        }
        settle();
        return push();
    }

    /**
     * Begins a loop over new entities. For local ones, ordinary rows move only once the body has dealings with them.
     */
    public RowPlan beginSpawning(boolean local) {
        if (!local) {
            return begin();
        }
        settle(true);
        if (plans.depth() == 0 && !store.editedTables.isEmpty()) {
            guard.raise(EditGuard.MOVES_PENDING);
        }
        return push();
    }

    private RowPlan push() {
        store.openPaths.spawning = null;
        return plans.push(ending);
    }

    private void end(RowPlan plan) {
        try {
            marks.loopEnding(plan);
        } finally {
            stack().pop(plan);
        }
        if (!isRunning()) {
            marks.loopsEnded();
            boolean movesPending = guard.is(EditGuard.MOVES_PENDING);
            guard.lower(EditGuard.MOVES_PENDING);
            settle(movesPending);
            runEndTasks();
        }
    }

    /** An empty plan for a search outside any loop of its own. It is good until the next loop begins. */
    public RowPlan planToSearch() {
        RowPlan plan = begin();
        stack().pop(plan);
        return plan;
    }

    /** Makes the moves that {@link #beginSpawning} put off. No ordinary row has been handed out since. */
    void catchUp() {
        guard.lower(EditGuard.MOVES_PENDING);
        mover.flush(store.ordinary);
    }

    void trim() {
        mover = new RowMover(store, marks);
    }

    public boolean hasEndTasks() {
        return !endTasks.present().isEmpty();
    }

    public void runEndTasks() {
        List<Runnable> tasks = endTasks.present();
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

    private RowPlanStack stack() {
        return guard.isParallel() ? contexts.current().plans : plans;
    }
}
