package dev.phalanx.bench.report;

import dev.phalanx.bench.common.Contestant;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;

/** A workload with its results. */
public record Outcome(Workload workload, Map<Entry, Measurement> results) {
    public boolean meetsAllTargets() {
        return workload.targets().stream().allMatch(target -> target.isMetBy(this));
    }

    Measurement result(Contestant contestant, int entities) {
        return Objects.requireNonNull(results.get(new Entry(contestant, entities)), contestant.name());
    }

    Estimate time(Contestant contestant, int entities) {
        return result(contestant, entities).micros();
    }

    Estimate bestPeer() {
        return workload.contestants().stream()
                .filter(Contestant::isPeer)
                .map(peer -> time(peer, Workload.USUAL))
                .min(Comparator.comparingDouble(Estimate::value))
                .orElseThrow();
    }

    Estimate overLimit(int entities) {
        return time(Contestant.PHALANX, entities).over(time(Contestant.LIMIT, entities));
    }

    /** An entry's time over Phalanx's at the same size. */
    Estimate overPhalanx(Entry entry) {
        return entry.contestant() == Contestant.PHALANX
                ? new Estimate(1, 0)
                : time(entry.contestant(), entry.entities()).over(time(Contestant.PHALANX, entry.entities()));
    }
}
