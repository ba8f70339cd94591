package dev.phalanx.ecs.internal.schedule;

import dev.phalanx.ecs.internal.context.EditGuard;
import dev.phalanx.ecs.internal.context.ExecutionContext;
import dev.phalanx.ecs.internal.context.ExecutionContexts;
import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.query.RowPlan;
import dev.phalanx.internal.Failures;
import java.util.Arrays;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** Runs execution contexts side by side. Neither the division of rows nor the result depends on the thread count. */
public final class ParallelRunner {
    public static final int MOST_THREADS = 1024;

    /** It must not depend on the number of threads: a slice whose body throws leaves its other rows unvisited. */
    private static final int MOST_SLICES = 64;

    private final Editor editor;
    private final ExecutionContexts contexts;
    private final JobPool threads;

    public ParallelRunner(Editor editor, int threadCount) {
        this.editor = editor;
        contexts = editor.contexts;
        threads = new JobPool(threadCount);
    }

    /** Runs a job on each of the first contexts, all at once. What it throws is left in the context. */
    public void runAll(ExecutionContext[] contexts, int count, ObjIntConsumer<ExecutionContext> job) {
        if (count > 1 && !threads.isSingle()) {
            threads.run(count, index -> run(contexts[index], index, job));
        } else {
            runSerially(contexts, count, job);
        }
    }

    /** The same on this thread alone. */
    public void runSerially(ExecutionContext[] contexts, int count, ObjIntConsumer<ExecutionContext> job) {
        for (int index = 0; index < count; index++) {
            run(contexts[index], index, job);
        }
    }

    /** Splits a plan and visits all of its slices. Then throws the failure of the first that had one. */
    public void runSlices(RowPlan plan, ObjIntConsumer<ExecutionContext> visit) {
        ExecutionContext parent = contexts.current();
        boolean outermost = !editor.guard.isParallel();
        if (outermost) {
            editor.guard.raise(EditGuard.PARALLEL);
        }
        // A group has contested all that its members write, so only the world's own thread ever changes this.
        long contested = editor.store.contested;
        long writes = outermost || parent.isAloneInGroup() ? parent.access.writeMask() : 0;
        if (writes != 0) {
            editor.store.contested = contested | writes;
        }
        parent.plans.setWritable(false);
        Throwable failure;
        try {
            failure = visitAll(parent, plan, visit);
        } finally {
            parent.plans.setWritable(true);
            if (writes != 0) {
                editor.store.contested = contested;
            }
            if (outermost) {
                editor.guard.lower(EditGuard.PARALLEL);
            }
        }
        Failures.rethrow(outermost ? runDeferred(parent, failure) : failure);
    }

    /** Carries out what a context has put off, and returns the first failure so far. */
    public @Nullable Throwable runDeferred(ExecutionContext context, @Nullable Throwable earlier) {
        Throwable failure = earlier;
        if (context.deferred.isEmpty()) {
            return failure;
        }
        editor.hooks.hold();
        while (!context.deferred.isEmpty()) {
            try {
                context.deferred.runNext();
            } catch (Throwable e) {
                failure = Failures.add(failure, e);
            }
        }
        return Failures.attempt(failure, editor.hooks::release);
    }

    public void close() {
        threads.close();
    }

    /** Slices show only in which rows a failure skips, so one thread takes all rows as one slice until there is one. */
    private @Nullable Throwable visitAll(
            ExecutionContext parent, RowPlan plan, ObjIntConsumer<ExecutionContext> visit) {
        int rows = plan.rowCount();
        int count = Math.min(MOST_SLICES, rows);
        int first = 0;
        parent.checker.fields.clear();
        Throwable failure = null;
        if (threads.isSingle() && count > 1) {
            ExecutionContext single = parent.split(plan, 1)[0];
            run(single, 0, visit);
            failure = gather(single, parent, null);
            if (failure == null) {
                return null;
            }
            int failed = single.rows.walk.shownRankIn(plan);
            while (first < count && RowPlan.rowsBefore(first, count, rows) <= failed) {
                first++;
            }
        }
        ExecutionContext[] slices = parent.split(plan, count);
        ExecutionContext[] due = first == 0 ? slices : Arrays.copyOfRange(slices, first, count);
        runAll(due, count - first, visit);
        for (int i = first; i < count; i++) {
            failure = gather(slices[i], parent, failure);
        }
        return failure != null ? failure : parent.checker.fields.findRace();
    }

    private static @Nullable Throwable gather(
            ExecutionContext slice, ExecutionContext parent, @Nullable Throwable earlier) {
        slice.deferred.moveTo(parent.deferred);
        slice.commands.moveTo(parent.commands);
        parent.checker.fields.addAll(slice.checker.fields);
        return slice.takeFailure(earlier);
    }

    private void run(ExecutionContext context, int index, ObjIntConsumer<ExecutionContext> job) {
        ExecutionContext outer = contexts.current();
        contexts.change(outer, context);
        try {
            if (!context.hasFailed()) {
                job.accept(context, index);
            }
        } catch (Throwable e) {
            context.fail(e);
        } finally {
            context.plans.popTo(0);
            context.rows.close();
            contexts.change(context, outer);
        }
    }
}
