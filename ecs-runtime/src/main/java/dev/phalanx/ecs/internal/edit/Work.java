package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.query.LoopLog;
import dev.phalanx.ecs.internal.query.Plan;
import dev.phalanx.ecs.internal.query.Plans;
import dev.phalanx.internal.Failures;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One strand of a world's work: a system that has declared its access, a piece of a parallel loop, or the root, which
 * is all the rest. What a strand asks of the whole world waits in its own queues, and those are emptied in the order of
 * the strands. So no result depends on which thread ran first.
 */
public final class Work {
    public final Plans plans;
    public final Calls commands = new Calls();

    /** Events, hooks and settings, which take effect as soon as the strands have joined. */
    public final Calls deferred = new Calls();

    /** The rows of a piece. */
    public final Plan share;

    public final Access access;
    public final AccessChecker checker;
    public String system = "";

    /** Where the loops that run on this strand are noted. The root's is that of the system that runs alone, if any. */
    public LoopLog loops = new LoopLog();

    /** The systems that run together with this one, itself included. */
    public List<Work> group = List.of();

    public @Nullable Throwable failure;

    private final Works works;
    private final boolean piece;
    private Work[] pieces = new Work[0];

    public Work(Works works, Access access) {
        this(works, access, false);
    }

    private Work(Works works, Access access, boolean piece) {
        this.works = works;
        this.access = access;
        this.piece = piece;
        checker = new AccessChecker(works, this, access, piece);
        plans = new Plans(works.store, checker, piece);
        share = new Plan(works.store, checker, Plan::clear);
    }

    public boolean isPiece() {
        return piece;
    }

    /** Deals a plan's rows out to the first {@code count} of the pieces that it returns. */
    public Work[] split(Plan plan, int count) {
        if (count > pieces.length) {
            Work[] known = pieces;
            pieces = new Work[count];
            Arrays.setAll(pieces, i -> i < known.length ? known[i] : new Work(works, access, true));
        }
        for (int i = 0; i < count; i++) {
            pieces[i].system = system;
            pieces[i].group = group;
            pieces[i].loops = loops;
            pieces[i].share.clear();
            pieces[i].checker.fields.clear();
        }
        plan.split(i -> pieces[i].share, count);
        return pieces;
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
        if (piece) {
            throw new IllegalStateException("a forEachParallel body cannot set the resource " + type.getSimpleName()
                    + "; send an event, or set it after the loop");
        }
        if (!access.resourceWrites.contains(type)) {
            throw undeclared(
                    "sets the resource " + type.getSimpleName(), "writeResource(" + type.getSimpleName() + ".class)");
        }
    }

    public void requireRandom() {
        if (piece) {
            throw new IllegalStateException("a forEachParallel body cannot draw from the world's random generator,"
                    + " whose numbers would go to whichever thread came first; draw them before the loop");
        }
        if (!access.random) {
            throw undeclared("draws a random number", "random()");
        }
    }

    /** Returns the first failure so far, and forgets this strand's. */
    public @Nullable Throwable takeFailure(@Nullable Throwable earlier) {
        Throwable own = failure;
        failure = null;
        return own == null ? earlier : Failures.add(earlier, own);
    }

    public void trim() {
        commands.trim();
        deferred.trim();
        pieces = new Work[0];
    }

    IllegalStateException undeclared(String deed, String declaration) {
        return new IllegalStateException("system " + system + " " + deed + " without having declared it; call context."
                + declaration + " when the system is built");
    }
}
