package dev.phalanx.bench.report;

import dev.phalanx.bench.common.Contestant;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * One form of Phalanx against the best peer or, in a heat that has no peer, against bare arrays.
 *
 * @param speeds the other's cost over that of Phalanx, for each JVM
 */
record ChartRow(String workload, String detail, boolean againstPeer, List<Estimate> speeds) {
    /** Of a workload with many systems, each size has one row, of geometric means. */
    static List<ChartRow> of(Comparison comparison) {
        Workload workload = comparison.workload();
        if (workload.hasSystems()) {
            return workload.heats().stream()
                    .collect(Collectors.groupingBy(Heat::entities, TreeMap::new, Collectors.toList()))
                    .values()
                    .stream()
                    .map(heats -> row(
                            comparison,
                            heats.get(0),
                            ", geometric mean of " + heats.size(),
                            outcome -> outcome.meanCost(heats, Contestant.ARTEMIS)
                                    .over(outcome.meanCost(heats, Contestant.PHALANX))))
                    .toList();
        }
        return workload.entries().stream()
                .filter(entry -> entry.contestant().isPhalanx())
                .filter(entry ->
                        entry.heat().hasPeer() || entry.heat().contestants().contains(Contestant.BARE))
                .map(entry -> row(
                        comparison,
                        entry.heat(),
                        entry.label().substring(Contestant.PHALANX.label().length()),
                        outcome -> speed(outcome, entry)))
                .toList();
    }

    private static ChartRow row(Comparison comparison, Heat heat, String detail, Function<Outcome, Estimate> speed) {
        return new ChartRow(
                comparison.workload().name(),
                String.format(Locale.ROOT, "%,d entities%s", heat.entities(), detail),
                heat.hasPeer(),
                comparison.outcomes().values().stream().map(speed).toList());
    }

    private static Estimate speed(Outcome outcome, Entry entry) {
        Heat heat = entry.heat();
        Estimate other = heat.hasPeer() ? outcome.bestPeer(heat) : outcome.cost(heat, Contestant.BARE);
        return other.over(outcome.cost(heat, entry.contestant()));
    }
}
