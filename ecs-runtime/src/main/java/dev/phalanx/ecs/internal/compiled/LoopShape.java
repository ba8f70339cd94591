package dev.phalanx.ecs.internal.compiled;

import dev.phalanx.ecs.internal.query.RowPlan;

/**
 * The loop around a body.
 *
 * @param stoppable whether the body is a predicate, whose false ends the loop
 * @param rows the kind of segment that it takes: {@link RowPlan#RANGE}, {@link RowPlan#WORD} or {@link RowPlan#LIST}
 * @param growing whether its tables are those that spawns inside a loop go to
 * @param acrossTables whether it goes on to the next table by itself, which pays where tables are short
 */
public record LoopShape(boolean stoppable, int rows, boolean growing, boolean acrossTables) {
    public static final int COUNT = 24;

    /** As {@link #rows}, a range in which the loop passes over the walk's gaps. Only a {@link GapCrossing} runs it. */
    public static final int RANGE_WITH_GAPS = 3;

    public static int numberOf(boolean stoppable, int rows, boolean growing, boolean acrossTables) {
        return (stoppable ? 1 : 0) | (growing ? 2 : 0) | (acrossTables ? 4 : 0) | rows << 3;
    }

    public int number() {
        return numberOf(stoppable, rows, growing, acrossTables);
    }

    public static LoopShape numbered(int number) {
        return new LoopShape((number & 1) != 0, number >>> 3, (number & 2) != 0, (number & 4) != 0);
    }
}
