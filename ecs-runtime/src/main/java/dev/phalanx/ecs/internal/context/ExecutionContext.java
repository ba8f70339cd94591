package dev.phalanx.ecs.internal.context;

import dev.phalanx.ecs.internal.query.LoopLog;
import dev.phalanx.ecs.internal.query.RowPlan;
import dev.phalanx.ecs.internal.query.RowPlanStack;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.internal.Failures;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a thread is running for a world: a system that has declared its access, a slice of a parallel loop, or the root,
 * which is all the rest. What a context asks of the world waits in its own queues, and those are emptied in the order
 * of the contexts. So no result depends on which thread ran first.
 */
public final class ExecutionContext {
    public final RowPlanStack plans;
    public final DeferredCallQueue commands = new DeferredCallQueue();

    /** Events, hooks and settings, which take effect as soon as the contexts have joined. */
    public final DeferredCallQueue deferred = new DeferredCallQueue();

    /** The rows of a slice. */
    public final RowPlan rows;

    public final DeclaredAccess access;
    public final AccessChecker checker;
    String system = "";

    /** The systems that run together with this one, itself included. */
    List<ExecutionContext> group = List.of();

    private LoopLog loops = new LoopLog();
    private @Nullable Throwable failure;

    private final ExecutionContexts contexts;
    private final boolean slice;
    private ExecutionContext[] slices = new ExecutionContext[0];

    public ExecutionContext(ExecutionContexts contexts, DeclaredAccess access, String system) {
        this(contexts, access, false);
        this.system = system;
    }

    private ExecutionContext(ExecutionContexts contexts, DeclaredAccess access, boolean slice) {
        this.contexts = contexts;
        this.access = access;
        this.slice = slice;
        checker = new AccessChecker(contexts, this, access, slice);
        plans = new RowPlanStack(contexts.store, checker, slice);
        rows = new RowPlan(contexts.store, checker, RowPlan::clear);
    }

    /** Tells the components that it has declared which thread may write them by id with no check; 0 is none. */
    void setWriter(long thread) {
        if (!slice) {
            for (Component component : access.written) {
                component.declaredWriter = thread;
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // it only saves a store
    public void joinGroup(List<ExecutionContext> members) {
        if (group != members) {
            group = members;
        }
    }

    /**
     * Whether a system's loop is running here that has not been let write a component. Such a system edits no
     * structure. Writes by id count only after {@link #followWritesById}.
     */
    public boolean isInLoopThatLeaves(Component component) {
        return this != contexts.root && !slice && plans.isRunningWithout(1L << component.number);
    }

    /** Sends this system's further writes of a component by id through the checker, which notes them. */
    public void followWritesById(Component component) {
        component.declaredWriter = 0;
    }

    public boolean isAloneInGroup() {
        return group.size() == 1;
    }

    /** Where the loops that run here are noted. The root's is that of the system that runs alone, if any. */
    public LoopLog loops() {
        return loops;
    }

    public void setLoops(LoopLog loops) {
        this.loops = loops;
    }

    public boolean hasFailed() {
        return failure != null;
    }

    public void fail(Throwable thrown) {
        failure = thrown;
    }

    public boolean isSlice() {
        return slice;
    }

    /** Deals a plan's rows out to the first {@code count} of the slices that it returns. */
    public ExecutionContext[] split(RowPlan plan, int count) {
        plans.noteWrites(-1L);
        if (count > slices.length) {
            ExecutionContext[] known = slices;
            slices = new ExecutionContext[count];
            Arrays.setAll(slices, i -> i < known.length ? known[i] : new ExecutionContext(contexts, access, true));
        }
        for (int i = 0; i < count; i++) {
            slices[i].system = system;
            slices[i].group = group;
            slices[i].loops = loops;
            slices[i].rows.clear();
            slices[i].checker.fields.clear();
        }
        plan.split(i -> slices[i].rows, count);
        return slices;
    }

    public void requireResourceRead(Class<?> type) {
        for (int i = 0; i < group.size() && !access.resourceWrites.contains(type); i++) {
            if (group.get(i).access.resourceWrites.contains(type)) {
                throw undeclared(
                        "reads the resource " + type.getSimpleName() + " while " + group.get(i).system + " writes it",
                        "readResource(" + type.getSimpleName() + ".class)");
            }
        }
    }

    public void requireResourceWrite(Class<?> type) {
        if (slice) {
            throw new IllegalStateException("a forEachParallel body cannot set the resource " + type.getSimpleName()
                    + "; send an event, or set it after the loop");
        }
        if (!access.resourceWrites.contains(type)) {
            throw undeclared(
                    "sets the resource " + type.getSimpleName(), "writeResource(" + type.getSimpleName() + ".class)");
        }
    }

    public void requireRandom() {
        if (slice) {
            throw new IllegalStateException("a forEachParallel body cannot draw from the world's random generator,"
                    + " whose numbers would go to whichever thread came first; draw them before the loop");
        }
        if (!access.random) {
            throw undeclared("draws a random number", "random()");
        }
    }

    /** Returns the first failure so far, and forgets this context's. */
    public @Nullable Throwable takeFailure(@Nullable Throwable earlier) {
        Throwable own = failure;
        failure = null;
        return own == null ? earlier : Failures.add(earlier, own);
    }

    public void trim() {
        commands.trim();
        deferred.trim();
        slices = new ExecutionContext[0];
    }

    IllegalStateException undeclared(String deed, String declaration) {
        return new IllegalStateException("system " + system + " " + deed + " without having declared it; call context."
                + declaration + " when the system is built");
    }
}
