package dev.phalanx.bench.report;

import static dev.phalanx.bench.common.Contestant.ARTEMIS;
import static dev.phalanx.bench.common.Contestant.BARE;
import static dev.phalanx.bench.common.Contestant.PHALANX;

import dev.phalanx.bench.ordinary.OrdinaryBenchmark;
import dev.phalanx.bench.ordinary.OrdinarySystem;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** The part of the {@link Catalogue} that is about untuned systems. */
final class OrdinaryWorkload {
    static final String NAME = "ordinary";

    private OrdinaryWorkload() {}

    /** The workload for some of the systems, or for all. */
    static Workload of(Collection<OrdinarySystem> systems) {
        List<Heat> heats = new ArrayList<>();
        List<Target> targets = new ArrayList<>();
        for (int size : new int[] {10_000, 100_000}) {
            List<Heat> all = systems.stream()
                    .map(system -> Heat.of(OrdinaryBenchmark.class, size, PHALANX, BARE, ARTEMIS)
                            .running(system))
                    .toList();
            heats.addAll(all);
            targetsOf(all).forEach(target -> targets.add(target.atSizeOf(all.get(0))));
        }
        return new Workload(NAME, Unit.MICROSECONDS, heats, targets);
    }

    private static List<Target> targetsOf(List<Heat> all) {
        List<Heat> loops = all.stream().filter(Heat::isLoopOverRows).toList();
        List<Heat> others = all.stream().filter(heat -> !heat.isLoopOverRows()).toList();
        List<Target> targets = new ArrayList<>();
        targets.add(Target.atLeast(
                3,
                "Artemis-odb's time / Phalanx, geometric mean of " + all.size(),
                outcome -> outcome.meanCost(all, ARTEMIS).over(outcome.meanCost(all, PHALANX))));
        targets.add(Target.inEach(
                all, "Artemis-odb's time / Phalanx, lowest", heat -> Target.fasterThanPeers(heat, PHALANX, 1)));
        if (!loops.isEmpty()) {
            targets.add(Target.inEach(
                    loops, "time / bare arrays, highest loop over rows", heat -> Target.nearBare(heat, 1.25)));
            targets.add(Target.inEach(
                    loops, "bytes of garbage, highest loop over rows", heat -> Target.noGarbage(heat, PHALANX)));
        }
        if (!others.isEmpty()) {
            targets.add(Target.inEach(
                    others, "bytes of garbage, highest other system", heat -> Target.noGarbage(heat, PHALANX)));
        }
        return targets;
    }
}
