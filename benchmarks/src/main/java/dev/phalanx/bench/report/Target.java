package dev.phalanx.bench.report;

import static dev.phalanx.bench.common.Contestant.LIMIT;
import static dev.phalanx.bench.common.Contestant.PHALANX;
import static dev.phalanx.bench.common.Contestant.PHALANX_THREADS;

import dev.phalanx.bench.common.Contestant;
import java.text.NumberFormat;
import java.util.Locale;
import java.util.function.Function;

/** A figure that is worked out from a workload's results, and the bound that it must keep. */
public record Target(String name, Function<Outcome, Estimate> figure, boolean atLeast, double bound) {
    static Target atLeast(double bound, String name, Function<Outcome, Estimate> figure) {
        return new Target(name, figure, true, bound);
    }

    static Target atMost(double bound, String name, Function<Outcome, Estimate> figure) {
        return new Target(name, figure, false, bound);
    }

    static Target fasterThanPeers(Heat heat, Contestant ours, double factor) {
        return atLeast(
                factor,
                "best peer's time / " + heat.entry(ours).label(),
                outcome -> outcome.bestPeer(heat).over(outcome.cost(heat, ours)));
    }

    static Target nearLimit(Heat heat, double factor) {
        return atMost(factor, "time / the limit's", outcome -> outcome.ratio(heat, PHALANX, LIMIT))
                .atSizeOf(heat);
    }

    static Target noGarbage(Heat heat, Contestant ours) {
        return atMost(
                1023,
                heat.qualify("bytes of garbage a pass"),
                outcome -> new Estimate(outcome.result(heat, ours).garbage(), 0));
    }

    static Target growth(Heat small, Heat large) {
        return atMost(
                1.25,
                String.format(Locale.ROOT, "growth to %,d / the limit's", large.entities()),
                outcome -> outcome.ratio(large, PHALANX, LIMIT).over(outcome.ratio(small, PHALANX, LIMIT)));
    }

    static Target percentOf(Heat part, Heat whole, double percent) {
        return atMost(
                percent,
                part.qualify("% of " + whole.variant()),
                outcome -> outcome.cost(part, PHALANX)
                        .over(outcome.cost(whole, PHALANX))
                        .times(100));
    }

    static Target gainFromThreads(Heat heat, double factor) {
        return atLeast(
                factor,
                heat.qualify("time on one thread / on two"),
                outcome -> outcome.ratio(heat, PHALANX, PHALANX_THREADS));
    }

    /** The same target, with the heat's size in its name. */
    Target atSizeOf(Heat heat) {
        return new Target(String.format(Locale.ROOT, "%s, at %,d", name, heat.entities()), figure, atLeast, bound);
    }

    public boolean isMetBy(Outcome outcome) {
        double value = figure.apply(outcome).value();
        return atLeast ? value >= bound : value <= bound;
    }

    String demand() {
        return (atLeast ? "at least " : "at most ")
                + NumberFormat.getInstance(Locale.ROOT).format(bound);
    }
}
