package dev.phalanx.bench.report;

import dev.phalanx.bench.common.Contestant;
import java.util.List;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;

/**
 * Contestants who do the same job at the same size, so that their results can be compared.
 *
 * @param variant what sets it apart from the workload's other heats, besides its size; may be empty
 * @param contestants the first is the one that the others are shown against
 */
public record Heat(String variant, Class<?> benchmark, int entities, List<Contestant> contestants) {
    static Heat of(Class<?> benchmark, int entities, Contestant... contestants) {
        return new Heat("", benchmark, entities, List.of(contestants));
    }

    Heat named(String name) {
        return new Heat(name, benchmark, entities, contestants);
    }

    Entry entry(Contestant contestant) {
        return new Entry(this, contestant);
    }

    List<Entry> entries() {
        return contestants.stream().map(this::entry).toList();
    }

    /** Whether a JVM does the job just once, with no warm-up. */
    boolean isSingleShot() {
        return benchmark.getAnnotation(BenchmarkMode.class).value()[0] == Mode.SingleShotTime;
    }

    /** The text, followed by the variant if there is one. */
    String qualify(String text) {
        return variant.isEmpty() ? text : text + ", " + variant;
    }
}
