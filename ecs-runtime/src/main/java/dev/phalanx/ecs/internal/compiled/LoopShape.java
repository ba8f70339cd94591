package dev.phalanx.ecs.internal.compiled;

/**
 * The loop around a body.
 *
 * @param stoppable whether the body is a predicate, whose false ends the loop
 * @param byWords whether it takes rows that masks pick, and not ranges
 * @param growing whether its tables are those that spawns inside a loop go to
 */
public record LoopShape(boolean stoppable, boolean byWords, boolean growing) {
    public static final int COUNT = 8;

    public static int numberOf(boolean stoppable, boolean byWords, boolean growing) {
        return (stoppable ? 1 : 0) | (byWords ? 2 : 0) | (growing ? 4 : 0);
    }

    public int number() {
        return numberOf(stoppable, byWords, growing);
    }

    public static LoopShape numbered(int number) {
        return new LoopShape((number & 1) != 0, (number & 2) != 0, (number & 4) != 0);
    }
}
