package dev.phalanx.ecs.internal.compiled;

import dev.phalanx.ecs.internal.query.RowWalk;

/** What a compiled loop's passes have shown. Threads share it without a lock, since no result depends on it. */
public final class LoopProfile {
    /** With a call in more than one of so many rows, returning after each costs more than it gains. */
    private static final int ROWS_PER_RARE_CALL = 32;

    /** With a wrong guess at the table in more than one of so many rows, guessing costs more than it gains. */
    private static final int ROWS_PER_WRONG_TABLE = 8;

    /** So that one frame with an explosion decides nothing. */
    private static final int DECISIVE_PASSES = 3;

    /** After so many passes without a guess, the game may have moved on, and one is tried again. */
    private static final int PASSES_WITHOUT_GUESS = 200;

    /** No body takes less for a row while it is interpreted. */
    private static final int NANOS_PER_FAST_ROW = 25;

    /** By then HotSpot has compiled a loop, however slow its rows are. */
    private static final int MOST_TRIAL_ROWS = 120_000;

    private int trialRowsLeft = MOST_TRIAL_ROWS;
    private long leastNanosPerGeneralRow = Long.MAX_VALUE;
    private int generalTimings;
    private int passesWithManyCalls;
    private int passesWithWrongTable;
    private int likelyTable = -1;

    LoopProfile() {}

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
            likelyTable = passesWithWrongTable <= DECISIVE_PASSES ? walk.otherTable() : -1;
        } else if (passesWithWrongTable > 0) {
            passesWithWrongTable = 0;
        }
    }

    /** Whether HotSpot may still be interpreting the loop, so that a pass over many rows would take a frame's time. */
    public boolean isOnTrial() {
        return trialRowsLeft > 0;
    }

    public void noteTrial(int rows, long nanos) {
        // A loop that is nearly as fast as the general path cannot make a frame much longer.
        long general = generalTimings < DECISIVE_PASSES ? 0 : leastNanosPerGeneralRow;
        long enough = Math.max(NANOS_PER_FAST_ROW, general + general / 4);
        trialRowsLeft = nanos < rows * enough ? 0 : trialRowsLeft - rows;
    }

    /** Only the shortest time counts, so that a pause of the JVM ends no trial. */
    public void noteGeneralPath(int rows, long nanos) {
        leastNanosPerGeneralRow = Math.min(leastNanosPerGeneralRow, nanos / rows);
        generalTimings++;
    }

    public boolean callsOften() {
        return passesWithManyCalls >= DECISIVE_PASSES;
    }

    /** The id of the table that most reads by id have been in, or -1. */
    int likelyTable() {
        return likelyTable;
    }
}
