package dev.phalanx.bench.report;

import static dev.phalanx.bench.common.Contestant.ARTEMIS;
import static dev.phalanx.bench.common.Contestant.BARE;
import static dev.phalanx.bench.common.Contestant.DOMINION;
import static dev.phalanx.bench.common.Contestant.PHALANX;
import static dev.phalanx.bench.common.Contestant.PHALANX_CALLING;
import static dev.phalanx.bench.common.Contestant.PHALANX_REFERENCE;
import static dev.phalanx.bench.common.Contestant.PHALANX_WATCH_READ;
import static dev.phalanx.bench.report.Target.atMost;
import static dev.phalanx.bench.report.Target.fasterThanPeers;

import dev.phalanx.bench.cliffs.ManySystemsBenchmark;
import dev.phalanx.bench.game.ColdStartBenchmark;
import dev.phalanx.bench.iterate.HalfExcludedBenchmark;
import dev.phalanx.bench.iterate.IterateBenchmark;
import java.util.List;

/** The part of the {@link Catalogue} that is about what could make a game slow without its author knowing. */
final class CliffWorkload {
    /** The same loop in other words should cost nothing; this leaves room for noise. */
    private static final double SAME = 1.3;

    private CliffWorkload() {}

    static Workload cliffs(int entities) {
        Heat plain = Heat.of(IterateBenchmark.class, entities, PHALANX, PHALANX_REFERENCE, PHALANX_CALLING)
                .named("iterate");
        Heat half = Heat.of(HalfExcludedBenchmark.class, entities, PHALANX, ARTEMIS, DOMINION)
                .named("half excluded");
        Heat many = Heat.of(ManySystemsBenchmark.class, 10_000, PHALANX, PHALANX_WATCH_READ, BARE, ARTEMIS)
                .named("50 systems");
        Heat cold = Heat.of(ColdStartBenchmark.class, 10_000, PHALANX, ARTEMIS, DOMINION)
                .named("first second");
        return Workload.timed(
                "cliffs",
                List.of(plain, half, many, cold),
                atMost(
                        SAME,
                        "time as a method reference / as a lambda",
                        outcome -> outcome.ratio(plain, PHALANX_REFERENCE, PHALANX)),
                atMost(
                        SAME,
                        "time when the body calls a method / when not",
                        outcome -> outcome.ratio(plain, PHALANX_CALLING, PHALANX)),
                // Half the rows, but one at a time where the plain loop takes eight.
                atMost(
                        4,
                        "time with half excluded / with none",
                        outcome -> outcome.cost(half, PHALANX).over(outcome.cost(plain, PHALANX))),
                fasterThanPeers(half, PHALANX, 1.2),
                atMost(2, "time / bare arrays, 50 systems", outcome -> outcome.ratio(many, PHALANX, BARE)),
                fasterThanPeers(many, PHALANX, 2),
                atMost(
                        1.5,
                        "time watched and read / unwatched, 50 systems",
                        outcome -> outcome.ratio(many, PHALANX_WATCH_READ, PHALANX)),
                fasterThanPeers(cold, PHALANX, 0.8));
    }
}
