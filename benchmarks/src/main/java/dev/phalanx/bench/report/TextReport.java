package dev.phalanx.bench.report;

import java.util.Locale;

/** A workload's results as tables for a terminal. */
public final class TextReport {
    private TextReport() {}

    public static String of(Outcome outcome) {
        StringBuilder text = new StringBuilder();
        if (outcome.workload().hasSystems()) {
            systems(text, outcome);
        } else {
            entries(text, outcome);
        }
        for (Target target : outcome.workload().targets()) {
            line(
                    text,
                    "  %-6s %-64s %10s, worst %10s  (%s)%s",
                    target.isMetBy(outcome) ? "met" : "MISSED",
                    target.name(),
                    Estimate.format(target.figure().apply(outcome).median(), 2),
                    Estimate.format(target.worstLaunch(outcome), 2),
                    target.demand(),
                    target.whereMissed(outcome));
        }
        return text.toString();
    }

    private static void entries(StringBuilder text, Outcome outcome) {
        Workload workload = outcome.workload();
        line(
                text,
                "%n%-42s %10s %28s %24s %12s",
                workload.name(),
                "entities",
                workload.unit().heading,
                "over Phalanx's",
                workload.isTimed() ? "garbage (B)" : "");
        outcome.results()
                .forEach((entry, result) -> line(
                        text,
                        "  %-40s %,10d %28s %24s %12s",
                        entry.label(),
                        entry.entities(),
                        result.cost().rounded(),
                        outcome.overPhalanx(entry).withDecimals(2),
                        workload.isTimed() ? Estimate.format(result.garbage().median(), 0) : ""));
    }

    private static void systems(StringBuilder text, Outcome outcome) {
        String pattern = "  %-12s %-6s %8s %24s %24s %24s %15s";
        line(text, "%n%s", outcome.workload().name());
        line(text, pattern, SystemTable.HEADINGS.toArray());
        SystemTable.rows(outcome).forEach(row -> line(text, pattern, row.toArray()));
    }

    private static void line(StringBuilder text, String pattern, Object... values) {
        // A terminal may know only ASCII.
        String plain =
                String.format(Locale.ROOT, pattern, values).replace('–', '-').replace('µ', 'u');
        text.append(plain.stripTrailing()).append(System.lineSeparator());
    }
}
