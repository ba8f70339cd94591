package dev.phalanx.bench.report;

import dev.phalanx.bench.common.Contestant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A workload with its results. */
public record Outcome(Workload workload, Map<Entry, Measurement> results) {
    /** A peer's cost over the best peer's, from which noise cannot explain the gap. */
    private static final double FAR_BEHIND = 2;

    public boolean meetsAllTargets() {
        return workload.targets().stream().allMatch(target -> target.isMetBy(this));
    }

    Measurement result(Heat heat, Contestant contestant) {
        return Objects.requireNonNull(results.get(heat.entry(contestant)), contestant.name());
    }

    Estimate cost(Heat heat, Contestant contestant) {
        return result(heat, contestant).cost();
    }

    Estimate garbage(Heat heat, Contestant contestant) {
        return result(heat, contestant).garbage();
    }

    /** The geometric mean of a contestant's costs in the heats. */
    Estimate meanCost(List<Heat> heats, Contestant contestant) {
        return Estimate.geometricMeanOf(
                heats.stream().map(heat -> cost(heat, contestant)).toList());
    }

    /** The cost of whichever peer was best in each round. */
    Estimate bestPeer(Heat heat) {
        return Estimate.lowestOf(heat.contestants().stream()
                .filter(Contestant::isPeer)
                .map(peer -> cost(heat, peer))
                .toList());
    }

    /**
     * The forms of Phalanx, what the chart holds them against, and what a target depends on, less the peers far behind
     * the best of their heat. Of many systems it is all, since their means need all.
     */
    List<Entry> contenders() {
        return workload.entries().stream()
                .filter(entry -> workload.hasSystems()
                        || entry.contestant().isPhalanx()
                        || isCharted(entry)
                        || (isJudged(entry) && !isFarBehind(entry)))
                .toList();
    }

    private boolean isCharted(Entry entry) {
        Heat heat = entry.heat();
        return !heat.hasPeer()
                || (entry.contestant().isPeer()
                        && cost(heat, entry.contestant()).lowest()
                                == bestPeer(heat).lowest());
    }

    /** Whether a target's figure would change if the entry cost next to nothing. */
    private boolean isJudged(Entry entry) {
        Map<Entry, Measurement> changed = new HashMap<>(results);
        changed.put(
                entry,
                new Measurement(
                        cost(entry.heat(), entry.contestant()).times(1e-9), garbage(entry.heat(), entry.contestant())));
        Outcome other = new Outcome(workload, changed);
        return workload.targets().stream()
                .map(Target::figure)
                .anyMatch(figure -> !figure.apply(this).equals(figure.apply(other)));
    }

    private boolean isFarBehind(Entry entry) {
        return entry.contestant().isPeer()
                && cost(entry.heat(), entry.contestant()).median()
                        > FAR_BEHIND * bestPeer(entry.heat()).median();
    }

    Estimate ratio(Heat heat, Contestant over, Contestant under) {
        return cost(heat, over).over(cost(heat, under));
    }

    /** An entry's cost over that of the first in its heat, which is always a form of Phalanx. */
    Estimate overPhalanx(Entry entry) {
        return ratio(
                entry.heat(), entry.contestant(), entry.heat().contestants().get(0));
    }
}
