package dev.phalanx.bench.report;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** The targets and the results as two tables, to be pasted into the manual. */
public final class MarkdownReport {
    private MarkdownReport() {}

    public static String of(Setting setting, List<Outcome> outcomes) {
        return setting
                + "\n\n| Workload | Ratio | Measured | Target | Result |\n|---|---|--:|---|---|\n"
                + rows(outcomes, MarkdownReport::targets)
                + "\n| Workload | Contestant | Entities | µs a pass | Garbage, bytes |\n|---|---|--:|--:|--:|\n"
                + rows(outcomes, MarkdownReport::results);
    }

    /** Only the first row of a workload names it. */
    private static String rows(List<Outcome> outcomes, Function<Outcome, List<List<String>>> cellsOf) {
        StringBuilder text = new StringBuilder();
        for (Outcome outcome : outcomes) {
            String name = "`" + outcome.workload().name() + "`";
            for (List<String> cells : cellsOf.apply(outcome)) {
                text.append("| " + name + " | " + String.join(" | ", cells) + " |\n");
                name = "";
            }
        }
        return text.toString();
    }

    private static List<List<String>> targets(Outcome outcome) {
        return outcome.workload().targets().stream()
                .map(target -> List.of(
                        target.name(),
                        target.figure().apply(outcome).withDecimals(2),
                        target.demand(),
                        target.isMetBy(outcome) ? "met" : "**missed**"))
                .toList();
    }

    private static List<List<String>> results(Outcome outcome) {
        Workload workload = outcome.workload();
        String otherUnit = workload.isTimed() ? "" : " " + workload.unit().heading;
        return outcome.results().entrySet().stream()
                .map(result -> List.of(
                        result.getKey().label(),
                        whole(result.getKey().entities()),
                        result.getValue().cost().rounded() + otherUnit,
                        workload.isTimed() ? whole(result.getValue().garbage()) : ""))
                .toList();
    }

    private static String whole(double number) {
        return String.format(Locale.ROOT, "%,.0f", number);
    }
}
