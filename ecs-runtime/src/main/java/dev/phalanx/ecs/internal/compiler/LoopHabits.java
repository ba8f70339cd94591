package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.query.RowWalk;

/** What a compiled loop's passes have shown. Threads share it without a lock, since no result depends on it. */
public final class LoopHabits {
    /** With a call in more than one of so many rows, returning after each costs more than it gains. */
    private static final int ROWS_PER_RARE_CALL = 32;

    /** With a wrong guess at the table in more than one of so many rows, guessing costs more than it gains. */
    private static final int ROWS_PER_WRONG_TABLE = 8;

    /** So that one frame with an explosion decides nothing. */
    private static final int TELLING_PASSES = 3;

    /** After so many passes without a guess, the game may have moved on, and one is tried again. */
    private static final int PASSES_WITHOUT_GUESS = 200;

    private int passesWithManyCalls;
    private int passesWithWrongTable;
    private int likelyTable = -1;

    LoopHabits() {}

    /** {@code calls} is how often the loop has returned {@link CompiledLoop#CALLED}. */
    public void notePass(int calls, RowWalk walk) {
        int wrongTables = walk.takeOtherTableCount();
        int rows = calls + wrongTables == 0 ? 0 : walk.plan.rowCount();
        boolean manyCalls = calls > 1 && calls > rows / ROWS_PER_RARE_CALL;
        if (!callsOften() && (manyCalls || passesWithManyCalls > 0)) {
            passesWithManyCalls = manyCalls ? passesWithManyCalls + 1 : 0;
        }
        if (wrongTables > rows / ROWS_PER_WRONG_TABLE) {
            passesWithWrongTable = (passesWithWrongTable + 1) % PASSES_WITHOUT_GUESS;
            likelyTable = passesWithWrongTable <= TELLING_PASSES ? walk.otherTable() : -1;
        } else if (passesWithWrongTable > 0) {
            passesWithWrongTable = 0;
        }
    }

    public boolean callsOften() {
        return passesWithManyCalls >= TELLING_PASSES;
    }

    /** The id of the table that most reads by id have been in, or -1. */
    int likelyTable() {
        return likelyTable;
    }
}
