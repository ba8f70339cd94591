package dev.phalanx.bench.report;

import java.util.List;

/** The heats that are run under one name, and what Phalanx must reach in them. */
public record Workload(String name, Unit unit, List<Heat> heats, List<Target> targets) {
    static Workload timed(String name, List<Heat> heats, Target... targets) {
        return new Workload(name, Unit.MICROSECONDS, heats, List.of(targets));
    }

    public List<Entry> entries() {
        return heats.stream().flatMap(heat -> heat.entries().stream()).toList();
    }

    boolean isTimed() {
        return unit == Unit.MICROSECONDS;
    }
}
