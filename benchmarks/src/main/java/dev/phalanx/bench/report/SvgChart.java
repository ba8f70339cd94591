package dev.phalanx.bench.report;

import dev.phalanx.bench.common.Contestant;
import java.util.List;
import java.util.Locale;

/** Bars of speed, as passes a second, with each workload on a scale of its own. */
public final class SvgChart {
    private static final int WIDTH = 820;
    private static final int BAR_LEFT = 190;
    private static final int LONGEST_BAR = 440;
    private static final int ROW = 24;

    private final StringBuilder body = new StringBuilder();
    private int y;

    private SvgChart() {}

    public static String of(Setting setting, List<Outcome> outcomes) {
        SvgChart chart = new SvgChart();
        chart.y += ROW;
        chart.text(
                16,
                "font-size=\"15\" font-weight=\"bold\"",
                String.format(Locale.ROOT, "Speed with %,d entities: longer is faster", Workload.USUAL));
        outcomes.forEach(chart::panel);
        chart.y += ROW + 8;
        chart.text(16, "font-size=\"10\"", setting.toString());
        return String.format(Locale.ROOT, """
            <svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="13">
            <rect width="100%%" height="100%%" fill="#fff"/>
            %s</svg>
            """, WIDTH, chart.y + 14, chart.body);
    }

    private void panel(Outcome outcome) {
        y += ROW + 12;
        text(16, "font-weight=\"bold\"", outcome.workload().name());
        List<Contestant> contestants = outcome.workload().contestants();
        double fastest = contestants.stream()
                .mapToDouble(
                        contestant -> outcome.time(contestant, Workload.USUAL).value())
                .min()
                .orElseThrow();
        for (Contestant contestant : contestants) {
            Estimate time = outcome.time(contestant, Workload.USUAL);
            int length = (int) Math.max(1, Math.round(LONGEST_BAR * fastest / time.value()));
            String color = contestant.isPeer() ? "#7b8794" : contestant == Contestant.LIMIT ? "#cbd2d9" : "#e8590c";
            y += ROW;
            text(BAR_LEFT - 8, "text-anchor=\"end\"", contestant.label());
            body.append(String.format(
                    Locale.ROOT,
                    "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"18\" fill=\"%s\"/>\n",
                    BAR_LEFT,
                    y - 14,
                    length,
                    color));
            text(
                    BAR_LEFT + length + 8,
                    "text-anchor=\"start\"",
                    String.format(Locale.ROOT, "%,.0f ± %,.0f µs", time.value(), time.error()));
        }
    }

    private void text(int x, String attributes, String content) {
        String escaped = content.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
        body.append("<text x=\"" + x + "\" y=\"" + y + "\" " + attributes + ">" + escaped + "</text>\n");
    }
}
