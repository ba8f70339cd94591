package dev.phalanx.bench.report;

import dev.phalanx.bench.common.Contestant;

/** A contestant in one heat. */
public record Entry(Heat heat, Contestant contestant) {
    public int entities() {
        return heat.entities();
    }

    String label() {
        return heat.qualify(contestant.label());
    }
}
