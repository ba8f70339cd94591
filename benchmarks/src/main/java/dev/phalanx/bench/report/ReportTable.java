package dev.phalanx.bench.report;

import static dev.phalanx.bench.common.Contestant.ARTEMIS;
import static dev.phalanx.bench.common.Contestant.BARE;
import static dev.phalanx.bench.common.Contestant.PHALANX;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A workload's targets or results as text, by columns. Each figure has a column for each JVM. */
record ReportTable(List<Column> columns) {
    record Column(String heading, boolean numeric, List<String> cells) {}

    /** The word for a missed target is the caller's, so that it can stand out. */
    static ReportTable targets(Comparison comparison, String missed) {
        return new Builder<>(comparison, comparison.workload().targets())
                .text("Ratio", Target::name)
                .text("Target", Target::demand)
                .forEachJvm(
                        "",
                        false,
                        (target, outcome) -> target.figure().apply(outcome).withDecimals(2) + " "
                                + (target.isMetBy(outcome) ? "met" : missed + target.whereMissed(outcome)))
                .build();
    }

    static ReportTable results(Comparison comparison) {
        return comparison.workload().hasSystems() ? systems(comparison) : entries(comparison);
    }

    int rowCount() {
        return columns.get(0).cells.size();
    }

    List<String> headings() {
        return columns.stream().map(Column::heading).toList();
    }

    List<String> row(int index) {
        return columns.stream().map(column -> column.cells.get(index)).toList();
    }

    private static ReportTable entries(Comparison comparison) {
        Workload workload = comparison.workload();
        Builder<Entry> table = new Builder<>(comparison, workload.entries())
                .text("Contestant", Entry::label)
                .entities(Entry::entities)
                .figure(
                        workload.unit().heading,
                        (entry, outcome) ->
                                outcome.cost(entry.heat(), entry.contestant()).rounded())
                .figure(
                        "over Phalanx's",
                        (entry, outcome) -> outcome.overPhalanx(entry).withDecimals(2));
        if (workload.isTimed()) {
            table.garbage((entry, outcome) -> outcome.garbage(entry.heat(), entry.contestant()));
        }
        return table.build();
    }

    /** Many systems get only one row for each heat. */
    private static ReportTable systems(Comparison comparison) {
        return new Builder<>(comparison, comparison.workload().heats())
                .text("System", Heat::variant)
                .text("Kind", heat -> heat.isLoopOverRows() ? "rows" : "other")
                .entities(Heat::entities)
                .figure(
                        "Phalanx in µs",
                        (heat, outcome) -> outcome.cost(heat, PHALANX).rounded())
                .figure(
                        "Artemis-odb / Phalanx",
                        (heat, outcome) -> outcome.ratio(heat, ARTEMIS, PHALANX).withDecimals(2))
                .figure(
                        "Phalanx / bare arrays",
                        (heat, outcome) -> outcome.ratio(heat, PHALANX, BARE).withDecimals(2))
                .garbage((heat, outcome) -> outcome.garbage(heat, PHALANX))
                .build();
    }

    private static final class Builder<R> {
        private final Comparison comparison;
        private final List<R> rows;
        private final List<Column> columns = new ArrayList<>();

        Builder(Comparison comparison, List<R> rows) {
            this.comparison = comparison;
            this.rows = rows;
        }

        Builder<R> text(String heading, Function<R, String> cell) {
            return add(heading, false, cell);
        }

        Builder<R> entities(Function<R, Integer> count) {
            return add("Entities", true, row -> Estimate.format(count.apply(row), 0));
        }

        Builder<R> figure(String name, BiFunction<R, Outcome, String> cell) {
            return forEachJvm(", " + name, true, cell);
        }

        Builder<R> garbage(BiFunction<R, Outcome, Estimate> bytes) {
            return figure(
                    "garbage",
                    (row, outcome) -> Estimate.format(bytes.apply(row, outcome).median(), 0) + " B");
        }

        Builder<R> forEachJvm(String afterName, boolean numeric, BiFunction<R, Outcome, String> cell) {
            comparison
                    .outcomes()
                    .forEach((jvm, outcome) -> add(jvm.name() + afterName, numeric, row -> cell.apply(row, outcome)));
            return this;
        }

        ReportTable build() {
            return new ReportTable(columns);
        }

        private Builder<R> add(String heading, boolean numeric, Function<R, String> cell) {
            columns.add(new Column(heading, numeric, rows.stream().map(cell).toList()));
            return this;
        }
    }
}
