package dev.phalanx.bench.report;

import static dev.phalanx.bench.common.Contestant.BARE;
import static dev.phalanx.bench.common.Contestant.PHALANX;
import static dev.phalanx.bench.common.Contestant.PHALANX_THREADS;

import dev.phalanx.bench.common.Contestant;
import java.text.NumberFormat;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/**
 * A figure that is worked out from a workload's results, and the bound that it must keep in every JVM launch.
 *
 * @param parts the targets that it sums up, if any
 */
public record Target(
        String name, Function<Outcome, Estimate> figure, boolean atLeast, double bound, List<Target> parts) {
    static Target atLeast(double bound, String name, Function<Outcome, Estimate> figure) {
        return new Target(name, figure, true, bound, List.of());
    }

    static Target atMost(double bound, String name, Function<Outcome, Estimate> figure) {
        return new Target(name, figure, false, bound, List.of());
    }

    /** One target for the same demand on many heats. In each round, its figure is that of the worst heat. */
    static Target inEach(List<Heat> heats, String name, Function<Heat, Target> demand) {
        List<Target> parts = heats.stream()
                .map(heat -> demand.apply(heat).named(heat.variant()))
                .toList();
        Target first = parts.get(0);
        Function<Outcome, Estimate> worst = outcome -> {
            List<Estimate> figures =
                    parts.stream().map(part -> part.figure.apply(outcome)).toList();
            return first.atLeast ? Estimate.lowestOf(figures) : Estimate.highestOf(figures);
        };
        return new Target(name, worst, first.atLeast, first.bound, parts);
    }

    static Target fasterThanPeers(Heat heat, Contestant ours, double factor) {
        return atLeast(
                factor,
                "best peer's time / " + heat.entry(ours).label(),
                outcome -> outcome.bestPeer(heat).over(outcome.cost(heat, ours)));
    }

    static Target nearBare(Heat heat, double factor) {
        return atMost(factor, "time / bare arrays", outcome -> outcome.ratio(heat, PHALANX, BARE))
                .atSizeOf(heat);
    }

    static Target noGarbage(Heat heat, Contestant ours) {
        return atMost(1023, heat.qualify("bytes of garbage a pass"), outcome -> outcome.garbage(heat, ours));
    }

    static Target growth(Heat small, Heat large) {
        return atMost(
                1.25,
                String.format(Locale.ROOT, "growth to %,d / bare arrays", large.entities()),
                outcome -> outcome.ratio(large, PHALANX, BARE).over(outcome.ratio(small, PHALANX, BARE)));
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
        return named(String.format(Locale.ROOT, "%s, at %,d", name, heat.entities()));
    }

    private Target named(String newName) {
        return new Target(newName, figure, atLeast, bound, parts);
    }

    public boolean isMetBy(Outcome outcome) {
        double worst = worstLaunch(outcome);
        return atLeast ? worst >= bound : worst <= bound;
    }

    double worstLaunch(Outcome outcome) {
        Estimate estimate = figure.apply(outcome);
        return atLeast ? estimate.lowest() : estimate.highest();
    }

    List<String> missedParts(Outcome outcome) {
        return parts.stream()
                .filter(part -> !part.isMetBy(outcome))
                .map(Target::name)
                .toList();
    }

    /** The parts that are missed, as the end of a sentence; empty if there are none. */
    String whereMissed(Outcome outcome) {
        List<String> missed = missedParts(outcome);
        return missed.isEmpty() ? "" : " in " + String.join(", ", missed);
    }

    String demand() {
        return (atLeast ? "at least " : "at most ")
                + NumberFormat.getInstance(Locale.ROOT).format(bound);
    }
}
