package dev.phalanx.bench.report;

import static dev.phalanx.bench.common.Contestant.PHALANX_ALL_PROPS;
import static dev.phalanx.bench.common.Contestant.PHALANX_IDLE;
import static dev.phalanx.bench.common.Contestant.PHALANX_ONE_PROP;
import static dev.phalanx.bench.common.Contestant.PHALANX_ONE_ROW;
import static dev.phalanx.bench.report.Target.atMost;

import dev.phalanx.bench.widget.WidgetBenchmark;
import java.util.List;

/** The part of the {@link Catalogue} that is about widgets. */
final class WidgetWorkloads {
    private WidgetWorkloads() {}

    static List<Workload> all() {
        return List.of(widgets());
    }

    private static Workload widgets() {
        Heat heat = Heat.of(
                WidgetBenchmark.class, 10_000, PHALANX_IDLE, PHALANX_ONE_PROP, PHALANX_ONE_ROW, PHALANX_ALL_PROPS);
        return Workload.timed(
                "widgets",
                List.of(heat),
                // Less than the smallest object; JMH's own garbage is spread over the ticks.
                atMost(15, "bytes of garbage an idle tick", outcome -> outcome.garbage(heat, PHALANX_IDLE)),
                atMost(1023, "bytes of garbage with one new prop", outcome -> outcome.garbage(heat, PHALANX_ONE_PROP)),
                atMost(
                        1.25,
                        "time with one new prop / idle",
                        outcome -> outcome.ratio(heat, PHALANX_ONE_PROP, PHALANX_IDLE)));
    }
}
