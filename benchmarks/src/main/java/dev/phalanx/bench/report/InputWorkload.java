package dev.phalanx.bench.report;

import static dev.phalanx.bench.common.Contestant.PHALANX;
import static dev.phalanx.bench.common.Contestant.PHALANX_NO_RECEIVER;
import static dev.phalanx.bench.common.Contestant.PHALANX_ONE_RECEIVER;
import static dev.phalanx.bench.common.Contestant.PHALANX_WITH_REACH;
import static dev.phalanx.bench.report.Target.atMost;

import dev.phalanx.bench.input.IdleBenchmark;
import dev.phalanx.bench.input.PollBenchmark;
import dev.phalanx.bench.input.UnreadBenchmark;
import java.util.List;

/** The part of the {@link Catalogue} that is about input. */
final class InputWorkload {
    private InputWorkload() {}

    static Workload input() {
        Heat polled = Heat.of(PollBenchmark.class, 1000, PHALANX).named("polled");
        Heat unread = Heat.of(UnreadBenchmark.class, 1000, PHALANX, PHALANX_ONE_RECEIVER, PHALANX_WITH_REACH)
                .named("unread");
        Heat idle = Heat.of(IdleBenchmark.class, 10_000, PHALANX, PHALANX_NO_RECEIVER)
                .named("idle");
        return Workload.timed(
                "input",
                List.of(polled, unread, idle),
                noObject(polled),
                noObject(idle),
                atMost(
                        1.1,
                        "time of a busy frame, unread receivers / one",
                        outcome -> outcome.ratio(unread, PHALANX, PHALANX_ONE_RECEIVER)),
                atMost(
                        1.1,
                        "time of an idle frame, unread receivers / none",
                        outcome -> outcome.ratio(idle, PHALANX, PHALANX_NO_RECEIVER)));
    }

    /** The bound is below the smallest object. */
    private static Target noObject(Heat heat) {
        return atMost(15, heat.qualify("bytes of garbage a frame"), outcome -> outcome.garbage(heat, PHALANX));
    }
}
