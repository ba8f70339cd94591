package dev.phalanx.bench.report;

import java.util.List;

/** A workload's results and targets as tables for a terminal. */
public final class TextReport {
    private TextReport() {}

    public static String of(Comparison comparison) {
        String text = String.format(
                "%n%s%n%s%n%s",
                comparison.workload().name(),
                aligned(ReportTable.results(comparison)),
                aligned(ReportTable.targets(comparison, "MISSED")));
        // A terminal may know only ASCII.
        return text.replace('–', '-').replace('µ', 'u');
    }

    private static String aligned(ReportTable table) {
        StringBuilder text = new StringBuilder(line(table, table.headings()));
        for (int row = 0; row < table.rowCount(); row++) {
            text.append(line(table, table.row(row)));
        }
        return text.toString();
    }

    private static String line(ReportTable table, List<String> cells) {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < cells.size(); i++) {
            ReportTable.Column column = table.columns().get(i);
            int width = column.cells().stream()
                    .mapToInt(String::length)
                    .reduce(column.heading().length(), Math::max);
            String padding = " ".repeat(width - cells.get(i).length());
            line.append("  ").append(column.numeric() ? padding + cells.get(i) : cells.get(i) + padding);
        }
        return line.toString().stripTrailing() + System.lineSeparator();
    }
}
