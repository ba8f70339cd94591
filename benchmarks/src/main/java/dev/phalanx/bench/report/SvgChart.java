package dev.phalanx.bench.report;

import dev.phalanx.bench.common.Contestant;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A panel of bars for each heat, on a scale of its own, in two columns. A bar's length is one over the median cost. Of
 * a workload with many systems, each size has one panel, of geometric means.
 */
public final class SvgChart {
    private static final int MARGIN = 16;
    private static final int COLUMN = 560;
    private static final int BAR_LEFT = 170;
    private static final int LONGEST_BAR = 180;
    private static final int ROW = 18;
    private static final int TOP = 28;

    private record Panel(String title, Unit unit, List<Contestant> contestants, Function<Contestant, Estimate> cost) {}

    private final StringBuilder body = new StringBuilder();
    private int left = MARGIN;
    private int y = TOP;

    private SvgChart() {}

    public static String of(Setting setting, List<Outcome> outcomes) {
        SvgChart chart = new SvgChart();
        chart.text(0, "font-size=\"15\" font-weight=\"bold\"", "Longer is better; each panel has its own scale");
        List<List<Panel>> workloads = outcomes.stream().map(SvgChart::panels).toList();
        int rowsOfColumn = workloads.stream()
                        .flatMap(List::stream)
                        .mapToInt(panel -> 2 + panel.contestants.size())
                        .sum()
                / 2;
        int bottom = TOP;
        for (List<Panel> panels : workloads) {
            if (chart.left == MARGIN && chart.y - TOP >= rowsOfColumn * ROW) {
                chart.left += COLUMN;
                chart.y = TOP;
            }
            panels.forEach(chart::draw);
            bottom = Math.max(bottom, chart.y);
        }
        chart.left = MARGIN;
        chart.y = bottom + 2 * ROW;
        chart.text(0, "font-size=\"10\"", setting.java() + "; " + setting.machine());
        chart.y += ROW;
        chart.text(0, "font-size=\"10\"", setting.method());
        return String.format(Locale.ROOT, """
            <svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="12">
            <rect width="100%%" height="100%%" fill="#fff"/>
            %s</svg>
            """, 2 * (MARGIN + COLUMN), chart.y + MARGIN, chart.body);
    }

    private static List<Panel> panels(Outcome outcome) {
        Workload workload = outcome.workload();
        if (!workload.hasSystems()) {
            return workload.heats().stream()
                    .map(heat -> panel(
                            workload,
                            heat.qualify(workload.name()),
                            heat,
                            contestant -> outcome.cost(heat, contestant)))
                    .toList();
        }
        return workload.heats().stream()
                .collect(Collectors.groupingBy(Heat::entities, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(heats -> panel(
                        workload,
                        workload.name() + ", geometric mean of " + heats.size(),
                        heats.get(0),
                        contestant -> outcome.meanCost(heats, contestant)))
                .toList();
    }

    private static Panel panel(Workload workload, String name, Heat heat, Function<Contestant, Estimate> cost) {
        String title = String.format(Locale.ROOT, "%s: %,d entities", name, heat.entities());
        return new Panel(title, workload.unit(), heat.contestants(), cost);
    }

    private void draw(Panel panel) {
        y += 2 * ROW;
        text(0, "font-weight=\"bold\"", panel.title);
        double best = panel.contestants.stream()
                .map(panel.cost)
                .mapToDouble(Estimate::median)
                .min()
                .orElseThrow();
        for (Contestant contestant : panel.contestants) {
            Estimate cost = panel.cost.apply(contestant);
            int length = (int) Math.max(1, Math.round(LONGEST_BAR * best / cost.median()));
            String color = contestant.isPeer() ? "#7b8794" : contestant == Contestant.BARE ? "#cbd2d9" : "#e8590c";
            y += ROW;
            text(BAR_LEFT - 6, "text-anchor=\"end\"", contestant.label());
            body.append(String.format(
                    Locale.ROOT,
                    "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"14\" fill=\"%s\"/>\n",
                    left + BAR_LEFT,
                    y - 11,
                    length,
                    color));
            text(BAR_LEFT + length + 6, "text-anchor=\"start\"", cost.rounded() + " " + panel.unit.symbol);
        }
    }

    private void text(int indent, String attributes, String content) {
        String escaped = content.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
        body.append("<text x=\"" + (left + indent) + "\" y=\"" + y + "\" " + attributes + ">" + escaped + "</text>\n");
    }
}
