package dev.phalanx.bench.report;

import dev.phalanx.bench.common.Contestant;
import java.util.List;
import java.util.Locale;

/** A panel of bars for each heat, on a scale of its own, in two columns. A bar's length is one over the cost. */
public final class SvgChart {
    private static final int MARGIN = 16;
    private static final int COLUMN = 480;
    private static final int BAR_LEFT = 170;
    private static final int LONGEST_BAR = 180;
    private static final int ROW = 18;
    private static final int TOP = 28;

    private final StringBuilder body = new StringBuilder();
    private int left = MARGIN;
    private int y = TOP;

    private SvgChart() {}

    public static String of(Setting setting, List<Outcome> outcomes) {
        SvgChart chart = new SvgChart();
        chart.text(0, "font-size=\"15\" font-weight=\"bold\"", "Longer is better; each panel has its own scale");
        int rowsOfColumn = outcomes.stream().mapToInt(SvgChart::rows).sum() / 2;
        int bottom = TOP;
        for (Outcome outcome : outcomes) {
            if (chart.left == MARGIN && chart.y - TOP >= rowsOfColumn * ROW) {
                chart.left += COLUMN;
                chart.y = TOP;
            }
            outcome.workload().heats().forEach(heat -> chart.panel(outcome, heat));
            bottom = Math.max(bottom, chart.y);
        }
        chart.left = MARGIN;
        chart.y = bottom + 2 * ROW;
        chart.text(0, "font-size=\"10\"", setting.toString());
        return String.format(Locale.ROOT, """
            <svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="12">
            <rect width="100%%" height="100%%" fill="#fff"/>
            %s</svg>
            """, 2 * (MARGIN + COLUMN), chart.y + MARGIN, chart.body);
    }

    private static int rows(Outcome outcome) {
        return 2 * outcome.workload().heats().size() + outcome.results().size();
    }

    private void panel(Outcome outcome, Heat heat) {
        y += 2 * ROW;
        String title = heat.qualify(outcome.workload().name());
        text(0, "font-weight=\"bold\"", String.format(Locale.ROOT, "%s: %,d entities", title, heat.entities()));
        double best = heat.contestants().stream()
                .mapToDouble(contestant -> outcome.cost(heat, contestant).value())
                .min()
                .orElseThrow();
        for (Contestant contestant : heat.contestants()) {
            Estimate cost = outcome.cost(heat, contestant);
            int length = (int) Math.max(1, Math.round(LONGEST_BAR * best / cost.value()));
            String color = contestant.isPeer() ? "#7b8794" : contestant == Contestant.LIMIT ? "#cbd2d9" : "#e8590c";
            y += ROW;
            text(BAR_LEFT - 6, "text-anchor=\"end\"", contestant.label());
            body.append(String.format(
                    Locale.ROOT,
                    "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"14\" fill=\"%s\"/>\n",
                    left + BAR_LEFT,
                    y - 11,
                    length,
                    color));
            text(
                    BAR_LEFT + length + 6,
                    "text-anchor=\"start\"",
                    cost.rounded() + " " + outcome.workload().unit().symbol);
        }
    }

    private void text(int indent, String attributes, String content) {
        String escaped = content.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
        body.append("<text x=\"" + (left + indent) + "\" y=\"" + y + "\" " + attributes + ">" + escaped + "</text>\n");
    }
}
