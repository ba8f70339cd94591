package dev.phalanx.bench.report;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.ordinary.OrdinarySystem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Contestants who do the same job at the same size, so that their results can be compared.
 *
 * @param variant what sets it apart from the workload's other heats, besides its size; may be empty
 * @param system which one the benchmark runs, if it has several
 * @param contestants the first is the one that the others are shown against
 */
public record Heat(
        String variant,
        Class<?> benchmark,
        int entities,
        @Nullable OrdinarySystem system,
        List<Contestant> contestants) {
    static Heat of(Class<?> benchmark, int entities, Contestant... contestants) {
        return new Heat("", benchmark, entities, null, List.of(contestants));
    }

    Heat named(String name) {
        return new Heat(name, benchmark, entities, system, contestants);
    }

    Heat running(OrdinarySystem chosen) {
        return new Heat(chosen.label(), benchmark, entities, chosen, contestants);
    }

    boolean isLoopOverRows() {
        return system != null && system.isLoopOverRows();
    }

    boolean hasPeer() {
        return contestants.stream().anyMatch(Contestant::isPeer);
    }

    Entry entry(Contestant contestant) {
        return new Entry(this, contestant);
    }

    List<Entry> entries() {
        return contestants.stream().map(this::entry).toList();
    }

    /** The text, followed by the variant if there is one. */
    String qualify(String text) {
        return variant.isEmpty() ? text : text + ", " + variant;
    }
}
