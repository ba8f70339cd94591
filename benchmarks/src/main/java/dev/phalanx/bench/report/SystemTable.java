package dev.phalanx.bench.report;

import static dev.phalanx.bench.common.Contestant.ARTEMIS;
import static dev.phalanx.bench.common.Contestant.BARE;
import static dev.phalanx.bench.common.Contestant.PHALANX;

import java.util.List;

/** The results of a workload with many systems, as one row for each heat. */
final class SystemTable {
    static final List<String> HEADINGS = List.of(
            "System",
            "Kind",
            "Entities",
            "Phalanx, µs a pass",
            "Artemis-odb / Phalanx",
            "Phalanx / bare arrays",
            "Garbage, bytes");

    private SystemTable() {}

    static List<List<String>> rows(Outcome outcome) {
        return outcome.workload().heats().stream()
                .map(heat -> List.of(
                        heat.variant(),
                        heat.isLoopOverRows() ? "rows" : "other",
                        Estimate.format(heat.entities(), 0),
                        outcome.cost(heat, PHALANX).rounded(),
                        outcome.ratio(heat, ARTEMIS, PHALANX).withDecimals(2),
                        outcome.ratio(heat, PHALANX, BARE).withDecimals(2),
                        Estimate.format(outcome.garbage(heat, PHALANX).median(), 0)))
                .toList();
    }
}
