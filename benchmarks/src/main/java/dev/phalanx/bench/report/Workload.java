package dev.phalanx.bench.report;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.frame.FrameGlBenchmark;
import java.util.List;

/** The heats that are run under one name, and what Phalanx must reach in them. */
public record Workload(String name, Unit unit, List<Heat> heats, List<Target> targets) {
    static Workload timed(String name, List<Heat> heats, Target... targets) {
        return new Workload(name, Unit.MICROSECONDS, heats, List.of(targets));
    }

    public List<Entry> entries() {
        return heats.stream().flatMap(heat -> heat.entries().stream()).toList();
    }

    /** Whether its times depend on the OpenGL driver. */
    public boolean usesGl() {
        return heats.stream()
                .anyMatch(heat -> heat.benchmark() == FrameGlBenchmark.class
                        || heat.contestants().contains(Contestant.PHALANX_DRAWN));
    }

    /** Whether its heats are many systems, which are shown in brief. */
    boolean hasSystems() {
        return heats.stream().anyMatch(heat -> heat.system() != null);
    }

    boolean isTimed() {
        return unit == Unit.MICROSECONDS;
    }
}
