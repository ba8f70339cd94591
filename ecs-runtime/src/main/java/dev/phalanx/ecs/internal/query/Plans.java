package dev.phalanx.ecs.internal.query;

import dev.phalanx.ecs.internal.store.Store;
import java.util.ArrayList;
import java.util.List;

/** The plans of the loops that are running, outermost first. They are reused, so a loop allocates nothing. */
public final class Plans {
    private final Store store;
    private final boolean readOnly;
    private final List<Plan> pool = new ArrayList<>();
    private int depth;

    public Plans(Store store, boolean readOnly) {
        this.store = store;
        this.readOnly = readOnly;
    }

    public int depth() {
        return depth;
    }

    public Plan at(int level) {
        return pool.get(level);
    }

    public Plan push() {
        if (depth == pool.size()) {
            pool.add(new Plan(store, this, depth, readOnly));
        }
        Plan plan = pool.get(depth++);
        plan.clear();
        return plan;
    }

    /** Ends the loop at this level and any that a stack overflow left open inside it. */
    public void popTo(int level) {
        depth = level;
    }
}
