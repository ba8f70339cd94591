package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.change.WriteMarks;
import dev.phalanx.ecs.internal.query.Filter;
import dev.phalanx.ecs.internal.query.Plan;
import dev.phalanx.ecs.internal.query.Plans;
import dev.phalanx.ecs.internal.store.Store;

/** Begins and ends loops, and moves rows only when none is running. */
public final class Loops {
    private final Store store;
    private final Plans plans;
    private final WriteMarks marks;
    private final Mover mover;

    Loops(Store store, Plans plans, WriteMarks marks) {
        this.store = store;
        this.plans = plans;
        this.marks = marks;
        mover = new Mover(store, marks);
    }

    /** How many loops are running. */
    public int depth() {
        return plans.depth();
    }

    /** Carries out the pending moves, unless a loop is running. */
    public void settle() {
        if (plans.depth() == 0 && !store.disturbed.isEmpty()) {
            mover.flush();
        }
    }

    /** Begins a loop and gives its empty plan. The caller must {@link #end} it with the depth from before. */
    public Plan begin() {
        settle();
        return plans.push();
    }

    public void end(int level) {
        try {
            marks.loopEnding(level);
        } finally {
            plans.popTo(level);
        }
        if (level == 0) {
            store.epoch++;
            settle();
        }
    }

    /** The present matches, in a plan that is good until the next loop begins. */
    public Plan matches(Filter filter) {
        Plan plan = begin();
        plans.popTo(plans.depth() - 1);
        plan.addMatches(filter);
        return plan;
    }
}
