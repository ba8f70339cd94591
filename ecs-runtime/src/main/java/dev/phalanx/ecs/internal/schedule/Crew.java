package dev.phalanx.ecs.internal.schedule;

import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.edit.Guard;
import dev.phalanx.ecs.internal.edit.Work;
import dev.phalanx.ecs.internal.edit.Works;
import dev.phalanx.ecs.internal.query.Plan;
import dev.phalanx.internal.Failures;
import java.util.Arrays;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Does parallel work. How it is divided does not depend on the number of threads, and so neither does the
 * result.
 */
public final class Crew {
    public static final int MOST_THREADS = 1024;

    /** It must not depend on the number of threads: a piece whose body throws leaves its other rows unvisited. */
    private static final int MOST_PIECES = 64;

    private final Editor editor;
    private final Works works;
    private final Threads threads;

    public Crew(Editor editor, int threadCount) {
        this.editor = editor;
        works = editor.works;
        threads = new Threads(threadCount);
    }

    /** Runs a job on each of the first strands, all at once. What it throws is left in the strand. */
    public void runAll(Work[] strands, int count, ObjIntConsumer<Work> job) {
        if (count > 1 && !threads.isSingle()) {
            threads.run(count, index -> run(strands[index], index, job));
        } else {
            runInTurn(strands, count, job);
        }
    }

    /** The same on this thread alone. */
    public void runInTurn(Work[] strands, int count, ObjIntConsumer<Work> job) {
        for (int index = 0; index < count; index++) {
            run(strands[index], index, job);
        }
    }

    /** Splits a plan and visits all of its pieces. Then throws the failure of the first that had one. */
    public void runPieces(Plan plan, ObjIntConsumer<Work> visit) {
        Work parent = works.current();
        boolean outermost = !editor.guard.isParallel();
        if (outermost) {
            editor.guard.raise(Guard.PARALLEL);
        }
        // A group has contested all that its members write, so only the world's own thread ever changes this.
        long contested = editor.store.contested;
        long writes = outermost || parent.group.size() == 1 ? parent.access.writeMask() : 0;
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
                editor.guard.lower(Guard.PARALLEL);
            }
        }
        Failures.rethrow(outermost ? runDeferred(parent, failure) : failure);
    }

    /** Carries out what a strand has put off, and returns the first failure so far. */
    public @Nullable Throwable runDeferred(Work strand, @Nullable Throwable earlier) {
        Throwable failure = earlier;
        if (strand.deferred.isEmpty()) {
            return failure;
        }
        editor.hooks.hold();
        while (!strand.deferred.isEmpty()) {
            try {
                strand.deferred.runNext();
            } catch (Throwable e) {
                failure = Failures.add(failure, e);
            }
        }
        return Failures.attempt(failure, editor.hooks::release);
    }

    public void close() {
        threads.close();
    }

    /** Pieces show only in which rows a failure skips, so one thread takes all rows as one piece until there is one. */
    private @Nullable Throwable visitAll(Work parent, Plan plan, ObjIntConsumer<Work> visit) {
        int rows = plan.rowCount();
        int count = Math.min(MOST_PIECES, rows);
        int first = 0;
        parent.checker.fields.clear();
        Throwable failure = null;
        if (threads.isSingle() && count > 1) {
            Work whole = parent.split(plan, 1)[0];
            run(whole, 0, visit);
            failure = gather(whole, parent, null);
            if (failure == null) {
                return null;
            }
            int failed = whole.share.walk.shownRankIn(plan);
            while (first < count && Plan.rowsBefore(first, count, rows) <= failed) {
                first++;
            }
        }
        Work[] pieces = parent.split(plan, count);
        Work[] due = first == 0 ? pieces : Arrays.copyOfRange(pieces, first, count);
        runAll(due, count - first, visit);
        for (int i = first; i < count; i++) {
            failure = gather(pieces[i], parent, failure);
        }
        return failure != null ? failure : parent.checker.fields.findRace();
    }

    private static @Nullable Throwable gather(Work piece, Work parent, @Nullable Throwable earlier) {
        piece.deferred.moveTo(parent.deferred);
        piece.commands.moveTo(parent.commands);
        parent.checker.fields.addAll(piece.checker.fields);
        return piece.takeFailure(earlier);
    }

    private void run(Work strand, int index, ObjIntConsumer<Work> job) {
        Work outer = works.current();
        works.setCurrent(strand);
        try {
            if (strand.failure == null) {
                job.accept(strand, index);
            }
        } catch (Throwable e) {
            strand.failure = e;
        } finally {
            strand.plans.popTo(0);
            strand.share.close();
            works.setCurrent(outer);
        }
    }
}
