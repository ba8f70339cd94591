package dev.phalanx.bench.report;

import dev.phalanx.bench.common.Contestant;
import java.util.Locale;
import java.util.function.Function;

/** A figure that is worked out from a workload's results, and the bound that it must keep. */
public record Target(String name, Function<Outcome, Estimate> figure, boolean atLeast, double bound) {
    static Target fasterThanPeers(Contestant ours, double factor) {
        return new Target(
                "best peer's time / " + ours.label(),
                outcome -> outcome.bestPeer().over(outcome.time(ours, Workload.USUAL)),
                true,
                factor);
    }

    static Target nearLimit(int entities, double factor) {
        return new Target(
                String.format(Locale.ROOT, "time / the limit's, at %,d", entities),
                outcome -> outcome.overLimit(entities),
                false,
                factor);
    }

    static Target noGarbage() {
        return new Target(
                "bytes of garbage a pass",
                outcome -> new Estimate(
                        outcome.result(Contestant.PHALANX, Workload.USUAL).garbage(), 0),
                false,
                1023);
    }

    static Target growth() {
        return new Target(
                "growth to 1,000,000 / the limit's",
                outcome -> outcome.overLimit(Workload.LARGE).over(outcome.overLimit(Workload.USUAL)),
                false,
                1.25);
    }

    public boolean isMetBy(Outcome outcome) {
        double value = figure.apply(outcome).value();
        return atLeast ? value >= bound : value <= bound;
    }
}
