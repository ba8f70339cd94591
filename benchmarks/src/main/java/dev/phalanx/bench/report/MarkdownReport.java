package dev.phalanx.bench.report;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The targets and the results as tables, to be pasted into the manual. */
public final class MarkdownReport {
    private MarkdownReport() {}

    public static String of(Setting setting, List<Outcome> outcomes) {
        StringBuilder text = new StringBuilder(setting + "\n");
        table(
                text,
                List.of("Ratio", "Median", "Worst launch", "Target", "Result"),
                "---|--:|--:|---|---",
                outcomes,
                MarkdownReport::targets);
        Map<Boolean, List<Outcome>> bySystems = outcomes.stream()
                .collect(Collectors.groupingBy(outcome -> outcome.workload().hasSystems()));
        table(
                text,
                SystemTable.HEADINGS,
                "---|---|--:|--:|--:|--:|--:",
                bySystems.getOrDefault(true, List.of()),
                SystemTable::rows);
        table(
                text,
                List.of("Contestant", "Entities", "µs a pass", "Garbage, bytes"),
                "---|--:|--:|--:",
                bySystems.getOrDefault(false, List.of()),
                MarkdownReport::results);
        return text.toString();
    }

    /** Only the first row of a workload names it. */
    private static void table(
            StringBuilder text,
            List<String> headings,
            String alignments,
            List<Outcome> outcomes,
            Function<Outcome, List<List<String>>> cellsOf) {
        if (!outcomes.isEmpty()) {
            text.append("\n| Workload | " + String.join(" | ", headings) + " |\n|---|" + alignments + "|\n");
        }
        for (Outcome outcome : outcomes) {
            String name = "`" + outcome.workload().name() + "`";
            for (List<String> cells : cellsOf.apply(outcome)) {
                text.append("| " + name + " | " + String.join(" | ", cells) + " |\n");
                name = "";
            }
        }
    }

    private static List<List<String>> targets(Outcome outcome) {
        return outcome.workload().targets().stream()
                .map(target -> List.of(
                        target.name(),
                        Estimate.format(target.figure().apply(outcome).median(), 2),
                        Estimate.format(target.worstLaunch(outcome), 2),
                        target.demand(),
                        target.isMetBy(outcome) ? "met" : "**missed**" + target.whereMissed(outcome)))
                .toList();
    }

    private static List<List<String>> results(Outcome outcome) {
        Workload workload = outcome.workload();
        String otherUnit = workload.isTimed() ? "" : " " + workload.unit().heading;
        return outcome.results().entrySet().stream()
                .map(result -> List.of(
                        result.getKey().label(),
                        Estimate.format(result.getKey().entities(), 0),
                        result.getValue().cost().rounded() + otherUnit,
                        workload.isTimed()
                                ? Estimate.format(result.getValue().garbage().median(), 0)
                                : ""))
                .toList();
    }
}
