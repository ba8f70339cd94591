package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.classes.ClassInitialiser;
import dev.phalanx.ecs.internal.query.LoopLog.Outcome;
import dev.phalanx.ecs.internal.query.RowWalk;
import java.util.List;
import java.util.Objects;

/** The superclass of generated loops. One holds no state of a pass and no world, so all worlds and threads share it. */
public abstract class CompiledLoop {
    /** What a generated class is made with, since it can be given nothing directly while it is initialised. */
    record Parts(List<Object> constants, Outcome outcome, SourceMap sources, List<ClassInitialiser> awaitedClasses) {}

    static final ThreadLocal<Parts> BEING_DEFINED = new ThreadLocal<>();

    private final Outcome outcome;
    private final SourceMap sources;
    private final ClassInitialiser[] awaitedClasses;

    protected CompiledLoop() {
        Parts parts = Objects.requireNonNull(BEING_DEFINED.get());
        outcome = parts.outcome();
        sources = parts.sources();
        awaitedClasses = parts.awaitedClasses().toArray(ClassInitialiser[]::new);
    }

    /** For the static initialiser of a generated class. */
    protected static Object constant(int index) {
        return Objects.requireNonNull(BEING_DEFINED.get()).constants().get(index);
    }

    /** Whether all that the loop assumes is true of this pass. */
    public abstract boolean fits(RowWalk walk, Object body);

    /** Visits runs for as long as it can. Returns false if the body has ended the loop. */
    public abstract boolean run(RowWalk walk, Object body);

    /** If this says "not compiled", the loop only stands for the bodies that are better left to the general path. */
    public final Outcome outcome() {
        return outcome;
    }

    /** Whether a class has been initialised since, so that a new compilation would give a faster loop. */
    public final boolean isOutdated() {
        for (ClassInitialiser awaited : awaitedClasses) {
            if (awaited.isDone()) {
                return true;
            }
        }
        return false;
    }

    /** Gives an exception the frames that it would have had on the general path, and returns it. */
    public final Throwable withSourceFrames(Throwable thrown) {
        sources.restoreFrames(thrown);
        return thrown;
    }
}
