package dev.phalanx.bench.report;

import java.util.List;
import java.util.Locale;

/**
 * The speeds of Phalanx as bars, with a column for each JVM. The scale is logarithmic and a bar starts at 1, so a loss
 * points to the left. A thin line spans the launches.
 */
public final class SvgChart {
    private static final int MARGIN = 16;
    private static final int DETAIL_LEFT = MARGIN + 92;
    private static final int FIRST_COLUMN = DETAIL_LEFT + 340;
    private static final int ROW = 17;
    private static final int FIGURE_WIDTH = 44;
    private static final int DOUBLING = 26;
    private static final double LOWEST = 0.25;
    private static final double HIGHEST = 32;
    private static final int COLUMN = FIGURE_WIDTH + 7 * DOUBLING + 28;
    private static final List<String> TICKS = List.of("0.25", "0.5", "1", "2", "4", "8", "16", "32");

    private final List<Jvm> jvms;
    private final StringBuilder body = new StringBuilder();
    private int y = MARGIN;

    private SvgChart(List<Jvm> jvms) {
        this.jvms = jvms;
    }

    public static String of(Setting setting, List<Comparison> comparisons) {
        List<ChartRow> rows =
                comparisons.stream().map(ChartRow::of).flatMap(List::stream).toList();
        SvgChart chart = new SvgChart(setting.jvms());
        chart.section(
                "Speed relative to the best peer",
                rows.stream().filter(ChartRow::againstPeer).toList());
        chart.section(
                "Speed relative to bare arrays",
                rows.stream().filter(row -> !row.againstPeer()).toList());
        for (String note : List.of(setting.versions() + "; " + setting.machine(), setting.method())) {
            chart.y += ROW;
            chart.text(MARGIN, "font-size=\"9\"", note);
        }
        return String.format(
                Locale.ROOT, """
            <svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="12">
            <rect width="100%%" height="100%%" fill="#fff"/>
            %s</svg>
            """, leftOf(Math.max(2, setting.jvms().size())), chart.y + MARGIN, chart.body);
    }

    private void section(String title, List<ChartRow> rows) {
        if (rows.isEmpty()) {
            return;
        }
        y += ROW;
        text(MARGIN, "font-size=\"15\" font-weight=\"bold\"", title);
        for (int column = 0; column < jvms.size(); column++) {
            text(
                    xOf(column, 1),
                    "font-size=\"15\" font-weight=\"bold\"",
                    jvms.get(column).name());
        }
        y += ROW;
        for (int column = 0; column < jvms.size(); column++) {
            for (String tick : TICKS) {
                int x = xOf(column, Double.parseDouble(tick));
                text(x, "font-size=\"10\" text-anchor=\"middle\"", tick);
                rect(x, x + 1, y + 4, rows.size() * ROW + 2, tick.equals("1") ? "#52606d" : "#e4e7eb");
            }
        }
        String workload = "";
        for (ChartRow row : rows) {
            y += ROW;
            if (!row.workload().equals(workload)) {
                workload = row.workload();
                text(MARGIN, "font-weight=\"bold\"", workload);
            }
            text(DETAIL_LEFT, "fill=\"#3e4c59\"", row.detail());
            for (int column = 0; column < jvms.size(); column++) {
                bar(column, row.speeds().get(column));
            }
        }
        y += ROW;
    }

    private void bar(int column, Estimate speed) {
        double median = speed.median();
        text(leftOf(column) + FIGURE_WIDTH - 8, "text-anchor=\"end\"", Estimate.format(median, speed.decimals()));
        rect(xOf(column, 1), xOf(column, median), y - 10, 12, median >= 1 ? "#e8590c" : "#9aa5b1");
        rect(xOf(column, speed.lowest()), xOf(column, speed.highest()), y - 5, 2, "#1f2933");
    }

    private static int leftOf(int column) {
        return FIRST_COLUMN + column * COLUMN;
    }

    /** A speed beyond the scale is drawn at its end. */
    private static int xOf(int column, double speed) {
        double doublings = Math.log(Math.min(HIGHEST, Math.max(LOWEST, speed)) / LOWEST) / Math.log(2);
        return leftOf(column) + FIGURE_WIDTH + (int) Math.round(DOUBLING * doublings);
    }

    private void rect(int fromX, int toX, int top, int height, String color) {
        body.append(String.format(
                Locale.ROOT,
                "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>\n",
                Math.min(fromX, toX),
                top,
                Math.abs(toX - fromX),
                height,
                color));
    }

    private void text(int x, String attributes, String content) {
        String escaped = content.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
        body.append("<text x=\"" + x + "\" y=\"" + y + "\" " + attributes + ">" + escaped + "</text>\n");
    }
}
