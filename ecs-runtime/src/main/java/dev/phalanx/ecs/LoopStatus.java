package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.query.LoopLog;
import java.util.ArrayList;
import java.util.List;

/** Whether a loop is compiled, and if not, why. It reflects the loop's last pass and any compilation since. */
public final class LoopStatus {
    private final String name;
    private final boolean compiled;
    private final String reason;

    private LoopStatus(LoopLog.Entry entry, LoopLog.Outcome outcome) {
        name = entry.call + (entry.source().isEmpty() ? "" : " at " + entry.source()) + " over " + entry.rows;
        compiled = outcome.compiled();
        reason = outcome.reason();
    }

    /** A lambda that a compiled loop makes has a class of its own, so one loop in the source can have two entries. */
    static List<LoopStatus> of(LoopLog log) {
        List<LoopStatus> loops = new ArrayList<>();
        for (LoopLog.Entry entry : log.entries()) {
            LoopLog.Outcome outcome = entry.outcome();
            if (outcome != null) {
                LoopStatus status = new LoopStatus(entry, outcome);
                loops.removeIf(earlier -> !entry.source().isEmpty() && earlier.name.equals(status.name));
                loops.add(status);
            }
        }
        return List.copyOf(loops);
    }

    /** The call and its aspect, with the body's file and line once the compiler has read it. */
    public String name() {
        return name;
    }

    /** Whether it runs as a compiled loop. */
    public boolean isCompiled() {
        return compiled;
    }

    /** Why it was not compiled. For a compiled loop it names any call that still takes the row, and is else empty. */
    public String reason() {
        return reason;
    }

    @Override
    public String toString() {
        return name + (compiled ? ": compiled" : ": not compiled") + (reason.isEmpty() ? "" : " (" + reason + ")");
    }
}
