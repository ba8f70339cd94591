package dev.phalanx.bench.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The targets and the results as tables, to be pasted into the manual. */
public final class MarkdownReport {
    private MarkdownReport() {}

    public static String of(Setting setting, List<Comparison> comparisons) {
        return setting + "\n"
                + tables(comparisons, comparison -> ReportTable.targets(comparison, "**missed**"))
                + tables(comparisons, ReportTable::results);
    }

    /** Workloads with the same headings share a table, in which only the first row of each names it. */
    private static String tables(List<Comparison> comparisons, Function<Comparison, ReportTable> tableOf) {
        Map<List<String>, StringBuilder> byHeadings = new LinkedHashMap<>();
        for (Comparison comparison : comparisons) {
            ReportTable table = tableOf.apply(comparison);
            StringBuilder text = byHeadings.computeIfAbsent(table.headings(), key -> new StringBuilder(head(table)));
            for (int row = 0; row < table.rowCount(); row++) {
                text.append(line(row == 0 ? "`" + comparison.workload().name() + "`" : "", table.row(row)));
            }
        }
        return String.join("", byHeadings.values());
    }

    private static String head(ReportTable table) {
        return "\n" + line("Workload", table.headings())
                + table.columns().stream()
                        .map(column -> column.numeric() ? "--:" : "---")
                        .collect(Collectors.joining("|", "|---|", "|\n"));
    }

    private static String line(String first, List<String> rest) {
        return "| " + first + " | " + String.join(" | ", rest) + " |\n";
    }
}
