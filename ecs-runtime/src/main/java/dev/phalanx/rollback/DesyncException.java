package dev.phalanx.rollback;

import dev.phalanx.ecs.Difference;
import java.util.List;

/** The self-check has run a step twice from the same world with the same input, and got different results. */
public final class DesyncException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    private final long step;
    private final transient List<Difference> differences;

    DesyncException(long step, List<Difference> differences) {
        super("step " + step + " gave another result when it was replayed: " + differences.get(0)
                + "; look for a system that keeps state in a field or a resource that is no record,"
                + " changes a shared object,"
                + " or reads a clock or another random generator");
        this.step = step;
        this.differences = differences;
    }

    /** The step. */
    public long step() {
        return step;
    }

    /** The first differences, with the first run's value first. */
    public List<Difference> differences() {
        return differences;
    }
}
