package dev.phalanx.bench.report;

import java.util.Locale;

/** A workload's results as tables for a terminal. */
public final class TextReport {
    private TextReport() {}

    public static String of(Outcome outcome) {
        StringBuilder text = new StringBuilder();
        line(
                text,
                "%n%-26s %10s %24s %18s %12s",
                outcome.workload().name(),
                "entities",
                "microseconds a pass",
                "time / Phalanx's",
                "garbage (B)");
        outcome.results()
                .forEach((entry, result) -> line(
                        text,
                        "  %-24s %,10d %24s %18s %,12.0f",
                        entry.contestant().label(),
                        entry.entities(),
                        format("%,.1f +- %,.1f", result.micros()),
                        format("%,.2f +- %,.2f", outcome.overPhalanx(entry)),
                        result.garbage()));
        for (Target target : outcome.workload().targets()) {
            line(
                    text,
                    "  %-6s %-42s %18s  (%s %,.2f)",
                    target.isMetBy(outcome) ? "met" : "MISSED",
                    target.name(),
                    format("%,.2f +- %,.2f", target.figure().apply(outcome)),
                    target.atLeast() ? "at least" : "at most",
                    target.bound());
        }
        return text.toString();
    }

    private static String format(String pattern, Estimate estimate) {
        return String.format(Locale.ROOT, pattern, estimate.value(), estimate.error());
    }

    private static void line(StringBuilder text, String pattern, Object... values) {
        text.append(String.format(Locale.ROOT, pattern, values)).append(System.lineSeparator());
    }
}
