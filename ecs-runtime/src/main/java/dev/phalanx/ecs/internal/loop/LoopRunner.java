package dev.phalanx.ecs.internal.loop;

import dev.phalanx.ecs.internal.classes.LambdaTracer;
import dev.phalanx.ecs.internal.compiled.CompiledLoop;
import dev.phalanx.ecs.internal.compiled.GapCrossing;
import dev.phalanx.ecs.internal.compiled.LoopProfile;
import dev.phalanx.ecs.internal.compiled.LoopRequest;
import dev.phalanx.ecs.internal.compiled.LoopShape;
import dev.phalanx.ecs.internal.compiled.PublicTypes;
import dev.phalanx.ecs.internal.context.ExecutionContexts;
import dev.phalanx.ecs.internal.query.AspectFilter;
import dev.phalanx.ecs.internal.query.LoopLog.Entry;
import dev.phalanx.ecs.internal.query.LoopLog.Outcome;
import dev.phalanx.ecs.internal.query.RowPlan;
import dev.phalanx.ecs.internal.query.RowWalk;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Visits the rows of one world's plans. The general path here defines what a loop does; a compiled loop must agree. */
public final class LoopRunner {
    private static final Outcome OFF = new Outcome(false, "", "compilation is switched off");
    private static final Outcome COLD = new Outcome(false, "", "it is not hot yet");
    private static final Outcome UNTRACED =
            new Outcome(false, "", "it has not used its first row; keep it as a RowBody");

    private static final int ALL_SHAPES = -1;
    private static final int LEAST_ROWS_ON_TRIAL = 256;
    private static final int MOST_ROWS_ON_TRIAL = 2048;

    private final PublicTypes api;
    private final ExecutionContexts contexts;
    private final boolean compiles;
    private final boolean atOnce;

    /** {@code atOnce} compiles each body before its first pass, and on the thread that runs it. */
    public LoopRunner(PublicTypes api, ExecutionContexts contexts, boolean compiles, boolean atOnce) {
        this.api = api;
        this.contexts = contexts;
        this.compiles = compiles;
        this.atOnce = atOnce;
    }

    /**
     * Visits a plan that is not empty, and tells whether the body let it finish.
     *
     * @param body a predicate if the call is {@link LoopCall#stoppable}, and else a consumer
     * @param author the class by which the loop is known: the body's, unless the body only wraps a game's function
     * @param rows says in the schedule what the loop runs over
     */
    public boolean run(LoopCall call, RowPlan plan, AspectFilter filter, Object rows, Object body, Class<?> author) {
        LoopVariants variants = LoopVariants.of(author);
        Entry entry = contexts.current().loops().entry(variants.key, call.method, rows);
        RowWalk walk = plan.walk;
        walk.start(filter);
        int shapesWithoutLoop = 0;
        boolean going = true;
        LambdaTracer tracer = compiles ? variants.awaitedTracer() : null;
        if (tracer != null && walk.hasNext()) {
            // The first use of this row shows which method the lambda stands for.
            int index = walk.takeRow();
            going = index < 0 || visit(call, api.reporting(walk.rowAt(index, api), tracer::look), body);
            entry.note(tracer.hasSeenCall() ? COLD : UNTRACED);
            shapesWithoutLoop = tracer.hasSeenCall() ? 0 : ALL_SHAPES;
        }
        while (going && walk.hasNext()) {
            int shape = LoopShape.numberOf(
                    call.stoppable,
                    walk.kind(),
                    walk.table().isSpawnBuffer(),
                    plan.hasShortTables() && walk.kind() != RowPlan.LIST);
            if (walk.isNextTouched()) {
                going = visitRow(call, walk, body);
            } else if ((shapesWithoutLoop >>> shape & 1) != 0) {
                going = visitSegment(call, walk, body);
            } else {
                CompiledLoop loop = select(variants, shape, walk, body, entry);
                if (loop == null) {
                    shapesWithoutLoop |= 1 << shape;
                } else if (!atOnce && loop.profile.isOnTrial()) {
                    going = runOnTrial(loop, walk, body) && timeGeneralPath(call, loop.profile, walk, body);
                    shapesWithoutLoop |= loop.profile.isOnTrial() ? 1 << shape : 0;
                } else {
                    going = runCompiled(loop, walk, body);
                }
            }
        }
        return going;
    }

    private boolean visitSegment(LoopCall call, RowWalk walk, Object body) {
        boolean going = true;
        for (int segment = walk.segment(); going && walk.hasNext() && walk.segment() == segment; ) {
            going = visitRow(call, walk, body);
        }
        return going;
    }

    private boolean visitRow(LoopCall call, RowWalk walk, Object body) {
        int index = walk.takeRow();
        return index < 0 || visit(call, walk.rowAt(index, api), body);
    }

    @SuppressWarnings("unchecked") // the caller's signature has checked that the body takes a row
    private static boolean visit(LoopCall call, Object row, Object body) {
        if (call.stoppable) {
            return ((Predicate<Object>) body).test(row);
        }
        ((Consumer<Object>) body).accept(row);
        return true;
    }

    private static boolean runCompiled(CompiledLoop loop, RowWalk walk, Object body) {
        int kind = walk.kind();
        int ending = CompiledLoop.DONE;
        int calls = 0;
        while (ending <= CompiledLoop.CALLED && takeRun(loop, kind, walk, body)) {
            ending = loop.runWithSourceFrames(walk, body);
            calls += ending == CompiledLoop.CALLED ? 1 : 0;
        }
        loop.profile.notePass(calls, walk);
        return ending != CompiledLoop.STOPPED;
    }

    /** Gives a new loop a small share of the rows, in short runs, which HotSpot counts towards compiling it. */
    private static boolean runOnTrial(CompiledLoop loop, RowWalk walk, Object body) {
        int kind = walk.kind();
        int share = Math.min(MOST_ROWS_ON_TRIAL, Math.max(LEAST_ROWS_ON_TRIAL, walk.plan.rowCount() / 16));
        int ending = CompiledLoop.DONE;
        int rows = 0;
        long start = System.nanoTime();
        while (rows < share && ending <= CompiledLoop.CALLED && walk.takeLone(kind)) {
            rows += walk.runLength();
            ending = loop.runWithSourceFrames(walk, body);
        }
        loop.profile.noteTrial(rows, System.nanoTime() - start);
        return ending != CompiledLoop.STOPPED;
    }

    /** A body that spends its time in calls is never fast, so its trial is judged by the general path. */
    private boolean timeGeneralPath(LoopCall call, LoopProfile profile, RowWalk walk, Object body) {
        boolean going = true;
        int rows = 0;
        long start = System.nanoTime();
        for (; going && rows < LEAST_ROWS_ON_TRIAL && profile.isOnTrial() && walk.hasNext(); rows++) {
            going = visitRow(call, walk, body);
        }
        if (rows == LEAST_ROWS_ON_TRIAL) {
            profile.noteGeneralPath(rows, System.nanoTime() - start);
        }
        return going;
    }

    private static boolean takeRun(CompiledLoop loop, int kind, RowWalk walk, Object body) {
        GapCrossing crossing = loop.gapCrossing();
        while (crossing != null && walk.hasNext() && walk.kind() != RowPlan.LIST && walk.isNewTable()) {
            crossing.tryTable(walk, body);
        }
        return walk.take(kind);
    }

    /** The compiled loop for a pass, or null. Either way the entry notes why. */
    private @Nullable CompiledLoop select(LoopVariants variants, int shape, RowWalk walk, Object body, Entry entry) {
        if (!compiles) {
            entry.note(OFF);
            return null;
        }
        CompiledLoop loop = variants.find(shape, walk, body, entry);
        if ((loop == null || loop.isOutdated()) && variants.refusal() == null) {
            loop = askForLoop(variants, shape, walk, body, entry, loop);
        }
        if (loop == null) {
            Outcome refusal = variants.refusal();
            if (refusal != null) {
                entry.note(refusal);
            }
            return null;
        }
        String obstacle = CompilerThread.findObstacle();
        entry.note(obstacle == null ? loop.outcome() : new Outcome(false, "", obstacle));
        return obstacle == null && loop.outcome().compiled() ? loop : null;
    }

    private LoopRequest request(LoopVariants variants, int shape, RowWalk walk, Object body) {
        return LoopRequest.of(api, body, variants.author, LoopShape.numbered(shape), walk, variants.callsOften());
    }

    /** Has a loop compiled if that is due, and returns the one to use meanwhile. */
    private @Nullable CompiledLoop askForLoop(
            LoopVariants variants, int shape, RowWalk walk, Object body, Entry entry, @Nullable CompiledLoop outdated) {
        if (atOnce) {
            // The slices of a parallel loop all come here.
            synchronized (variants) {
                CompiledLoop latest = variants.find(shape, walk, body, entry);
                if ((latest == null || latest.isOutdated()) && variants.refusal() == null) {
                    variants.compileNow(request(variants, shape, walk, body), latest);
                }
                return variants.find(shape, walk, body, entry);
            }
        }
        if (!variants.isWaiting()) {
            entry.countPass(walk.plan.rowCount());
            if (!entry.isHot() || LoopVariants.isStartingUp()) {
                entry.note(COLD);
                return outdated;
            }
            entry.coolDown();
            variants.compileLater(request(variants, shape, walk, body), outdated);
        }
        entry.noteWaiting();
        return outdated;
    }
}
