package dev.phalanx.bench.report;

import dev.phalanx.bench.common.Contestant;
import java.util.List;

/** A contestant in one heat. */
public record Entry(Heat heat, Contestant contestant) {
    public int entities() {
        return heat.entities();
    }

    /** The same for all entries that run the same code, whatever their workloads call them. */
    Entry unnamed() {
        return new Entry(new Heat("", heat.benchmark(), heat.entities(), heat.system(), List.of()), contestant);
    }

    String label() {
        return heat.qualify(contestant.label());
    }
}
