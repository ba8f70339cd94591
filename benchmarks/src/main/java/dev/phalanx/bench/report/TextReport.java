package dev.phalanx.bench.report;

import java.util.Arrays;
import java.util.Locale;

/** A workload's results as tables for a terminal. */
public final class TextReport {
    private TextReport() {}

    public static String of(Outcome outcome) {
        Workload workload = outcome.workload();
        StringBuilder text = new StringBuilder();
        line(
                text,
                "%n%-42s %10s %22s %18s %12s",
                workload.name(),
                "entities",
                workload.unit().heading,
                "over Phalanx's",
                workload.isTimed() ? "garbage (B)" : "");
        outcome.results()
                .forEach((entry, result) -> line(
                        text,
                        "  %-40s %,10d %22s %18s %12s",
                        entry.label(),
                        entry.entities(),
                        result.cost().rounded(),
                        outcome.overPhalanx(entry).withDecimals(2),
                        workload.isTimed() ? String.format(Locale.ROOT, "%,.0f", result.garbage()) : ""));
        for (Target target : workload.targets()) {
            line(
                    text,
                    "  %-6s %-56s %18s  (%s)",
                    target.isMetBy(outcome) ? "met" : "MISSED",
                    target.name(),
                    target.figure().apply(outcome).withDecimals(2),
                    target.demand());
        }
        return text.toString();
    }

    private static void line(StringBuilder text, String pattern, Object... values) {
        // A terminal may know only ASCII.
        Object[] plain = Arrays.stream(values)
                .map(value -> value instanceof String words ? words.replace("±", "+-") : value)
                .toArray();
        text.append(String.format(Locale.ROOT, pattern, plain).stripTrailing()).append(System.lineSeparator());
    }
}
