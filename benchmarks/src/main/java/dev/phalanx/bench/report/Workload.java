package dev.phalanx.bench.report;

import static dev.phalanx.bench.common.Contestant.ARTEMIS;
import static dev.phalanx.bench.common.Contestant.ARTEMIS_GDX;
import static dev.phalanx.bench.common.Contestant.ASHLEY;
import static dev.phalanx.bench.common.Contestant.DOMINION;
import static dev.phalanx.bench.common.Contestant.LIMIT;
import static dev.phalanx.bench.common.Contestant.PHALANX;
import static dev.phalanx.bench.common.Contestant.PHALANX_RECORDS;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.frame.FrameCpuBenchmark;
import dev.phalanx.bench.iterate.IterateBenchmark;
import dev.phalanx.bench.lifecycle.LifecycleBenchmark;
import java.util.List;
import java.util.stream.Stream;

/** A benchmark, who takes part in it, and what Phalanx must reach. */
public record Workload(String name, Class<?> benchmark, List<Contestant> contestants, List<Target> targets) {
    public static final int USUAL = 100_000;
    public static final int LARGE = 1_000_000;

    public static final List<Workload> ALL = List.of(
            new Workload(
                    "iterate",
                    IterateBenchmark.class,
                    List.of(PHALANX, LIMIT, ARTEMIS, DOMINION, ASHLEY),
                    List.of(
                            Target.nearLimit(USUAL, 1.15),
                            Target.nearLimit(LARGE, 1.15),
                            Target.fasterThanPeers(PHALANX, 12),
                            Target.noGarbage(),
                            Target.growth())),
            new Workload(
                    "lifecycle",
                    LifecycleBenchmark.class,
                    List.of(PHALANX, PHALANX_RECORDS, LIMIT, ARTEMIS, DOMINION, ASHLEY),
                    List.of(
                            Target.fasterThanPeers(PHALANX, 3),
                            Target.fasterThanPeers(PHALANX_RECORDS, 1.5),
                            Target.noGarbage(),
                            Target.growth())),
            new Workload(
                    "frame-cpu",
                    FrameCpuBenchmark.class,
                    List.of(PHALANX, LIMIT, ARTEMIS_GDX),
                    List.of(Target.fasterThanPeers(PHALANX, 6), Target.noGarbage(), Target.growth())));

    /** Everyone at the usual size, then Phalanx and the limit at the large one. */
    public List<Entry> entries() {
        return Stream.concat(
                        contestants.stream().map(contestant -> new Entry(contestant, USUAL)),
                        Stream.of(new Entry(PHALANX, LARGE), new Entry(LIMIT, LARGE)))
                .toList();
    }
}
