package dev.phalanx.ecs.internal.query;

import dev.phalanx.ecs.internal.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The plans of the loops that are running, outermost first. They are reused, so a loop allocates nothing. */
public final class RowPlanStack {
    private final Store store;
    private final AccessChecks checks;
    private boolean readOnly;
    private final List<RowPlan> pool = new ArrayList<>();
    private int depth;
    private long outermostLoops;

    /** A bit, by number modulo 64, for each component that the outermost loop has been let write. */
    private long writes;

    public RowPlanStack(Store store, AccessChecks checks, boolean readOnly) {
        this.checks = checks;
        this.store = store;
        this.readOnly = readOnly;
    }

    public int depth() {
        return depth;
    }

    /** How many outermost loops have begun. */
    public long outermostLoops() {
        return outermostLoops;
    }

    public void noteWrites(long componentBits) {
        writes |= componentBits;
    }

    /** Whether a loop is running, and the outermost has been let write none of these components. */
    public boolean isRunningWithout(long componentBits) {
        return depth > 0 && (writes & componentBits) == 0;
    }

    public RowPlan at(int level) {
        return pool.get(level);
    }

    /** {@code ending} must be the same at each call. */
    public RowPlan push(Consumer<RowPlan> ending) {
        if (depth == pool.size()) {
            pool.add(new RowPlan(store, checks, ending));
            pool.get(depth).setWritable(!readOnly);
        }
        if (depth == 0) {
            outermostLoops++;
            writes = 0;
        }
        RowPlan plan = pool.get(depth++);
        plan.clear();
        return plan;
    }

    /** Takes off a plan and any that a stack overflow left above it. */
    public void pop(RowPlan plan) {
        int level = depth - 1;
        while (level > 0 && pool.get(level) != plan) {
            level--;
        }
        popTo(level);
    }

    public void popTo(int level) {
        while (depth > level) {
            pool.get(--depth).clear();
        }
    }

    /** Lets the rows of the running loops be written through, or not. */
    public void setWritable(boolean writable) {
        for (int level = 0; level < depth; level++) {
            pool.get(level).setWritable(writable);
        }
    }

    /** The same for all loops to come, while none is running. */
    public void setReadOnly(boolean wanted) {
        readOnly = wanted;
        for (int level = 0; level < pool.size(); level++) {
            pool.get(level).setWritable(!wanted);
        }
    }
}
