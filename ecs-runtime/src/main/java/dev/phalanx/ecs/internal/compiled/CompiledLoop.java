package dev.phalanx.ecs.internal.compiled;

import dev.phalanx.ecs.internal.classes.ClassInitialiser;
import dev.phalanx.ecs.internal.query.LoopLog.Outcome;
import dev.phalanx.ecs.internal.query.RowWalk;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The superclass of generated loops. One holds no state of a pass and no world, so all worlds and threads share it. */
public abstract class CompiledLoop {
    /** What a generated class is made with, since it can be given nothing directly while it is initialised. */
    public record Parts(
            List<Object> constants, Outcome outcome, SourceMap sources, List<ClassInitialiser> awaitedClasses) {}

    /** It has visited its rows, and still fits the pass. */
    public static final int DONE = 0;

    /** It has given rows back after a call, and still fits the pass. */
    public static final int CALLED = 1;

    /** It has given rows back, because the body has changed something that it assumes. */
    public static final int LEFT = 2;

    /** The body has ended the loop. */
    public static final int STOPPED = 3;

    public static final ThreadLocal<Parts> BEING_DEFINED = new ThreadLocal<>();

    public final LoopProfile profile = new LoopProfile();

    private final Parts parts = Objects.requireNonNull(BEING_DEFINED.get());
    private final ClassInitialiser[] awaitedClasses = parts.awaitedClasses().toArray(ClassInitialiser[]::new);
    private @Nullable GapCrossing gapCrossing;

    protected CompiledLoop() {}

    /** For the static initialiser of a generated class. */
    protected static Object constant(int index) {
        return Objects.requireNonNull(BEING_DEFINED.get()).constants().get(index);
    }

    /** Whether all that the loop assumes is true of this pass. */
    public abstract boolean fits(RowWalk walk, Object body);

    /** Visits the run that the walk has taken, and further ones if its {@link LoopShape} does. Tells how that ended. */
    public abstract int run(RowWalk walk, Object body);

    /** The same, and any exception gets the frames that it would have had on the general path. */
    public final int runWithSourceFrames(RowWalk walk, Object body) {
        try {
            return run(walk, body);
        } catch (Throwable thrown) {
            parts.sources().restoreFrames(thrown);
            throw thrown;
        }
    }

    /** If this says "not compiled", the loop only stands for the bodies that are better left to the general path. */
    public final Outcome outcome() {
        return parts.outcome();
    }

    /** For a loop over words, a faster way through tables with few gaps, if its body allows one. */
    public final @Nullable GapCrossing gapCrossing() {
        return gapCrossing;
    }

    /** Comes before any other thread sees the loop. */
    public final void setGapCrossing(GapCrossing crossing) {
        gapCrossing = crossing;
    }

    /** Whether a new compilation would give a faster loop: a class has been initialised, or calls are not rare. */
    public final boolean isOutdated() {
        for (ClassInitialiser awaited : awaitedClasses) {
            if (awaited.isDone()) {
                return true;
            }
        }
        return profile.callsOften();
    }

    /** Gives the frames of the general path to an exception which the body itself catches, and returns it. */
    public final Throwable withSourceFrames(Throwable thrown) {
        parts.sources().restoreFrames(thrown);
        return thrown;
    }
}
