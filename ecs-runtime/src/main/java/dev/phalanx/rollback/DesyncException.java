package dev.phalanx.rollback;

import dev.phalanx.ecs.Difference;
import java.util.List;

/** The self-check has found that a replay would not give what the first run gave. */
public final class DesyncException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    private final long step;
    private final transient List<Difference> differences;

    private DesyncException(String message, long step, List<Difference> differences) {
        super(message);
        this.step = step;
        this.differences = differences;
    }

    static DesyncException inStep(long step, List<Difference> differences) {
        return new DesyncException(
                "step " + step + " gave another result when it was replayed: " + differences.get(0)
                        + "; look for a system that keeps state in a field or in a transient resource,"
                        + " changes a shared object, or reads a clock or another random generator",
                step,
                differences);
    }

    static DesyncException afterStep(long step, List<Difference> differences) {
        return new DesyncException(
                "the world was edited between steps " + step + " and " + (step + 1) + ", which a replay would undo: "
                        + differences.get(0) + "; make the edit part of the input, or keep it on a local entity",
                step,
                differences);
    }

    /** The step in or after which the difference arose. */
    public long step() {
        return step;
    }

    /** The first differences, with the first run's value first. */
    public List<Difference> differences() {
        return differences;
    }
}
