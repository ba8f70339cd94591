package dev.phalanx.bench.report;

import static dev.phalanx.bench.common.Contestant.ARTEMIS_GDX;
import static dev.phalanx.bench.common.Contestant.BARE;
import static dev.phalanx.bench.common.Contestant.GDX;
import static dev.phalanx.bench.common.Contestant.PHALANX;
import static dev.phalanx.bench.common.Contestant.PHALANX_DRAWN;
import static dev.phalanx.bench.report.Catalogue.LARGE;
import static dev.phalanx.bench.report.Catalogue.USUAL;
import static dev.phalanx.bench.report.Target.atMost;
import static dev.phalanx.bench.report.Target.fasterThanPeers;
import static dev.phalanx.bench.report.Target.growth;
import static dev.phalanx.bench.report.Target.noGarbage;

import dev.phalanx.bench.frame.FrameCpuBenchmark;
import dev.phalanx.bench.frame.FrameCullBenchmark;
import dev.phalanx.bench.frame.FrameGlBenchmark;
import dev.phalanx.bench.frame.FrameTurnedBenchmark;
import dev.phalanx.bench.frame.MixedFrameBenchmark;
import dev.phalanx.bench.frame.ParticlesBenchmark;
import java.util.List;

/** The part of the {@link Catalogue} that is about drawing. */
final class FrameWorkloads {
    private FrameWorkloads() {}

    static List<Workload> all() {
        return List.of(frameMixed(), frameCpu(), frameGl(), particles(), frameCull());
    }

    private static Workload frameMixed() {
        Heat heat = Heat.of(MixedFrameBenchmark.class, USUAL, PHALANX);
        return Workload.timed("frame-mixed", List.of(heat), noGarbage(heat, PHALANX));
    }

    private static Workload frameCpu() {
        Heat usual = Heat.of(FrameCpuBenchmark.class, USUAL, PHALANX, BARE, ARTEMIS_GDX);
        Heat large = Heat.of(FrameCpuBenchmark.class, LARGE, PHALANX, BARE);
        Heat turned =
                Heat.of(FrameTurnedBenchmark.class, USUAL, PHALANX, ARTEMIS_GDX).named("turned and scaled");
        return Workload.timed(
                "frame-cpu",
                List.of(usual, large, turned),
                fasterThanPeers(usual, PHALANX, 6),
                noGarbage(usual, PHALANX),
                fasterThanPeers(turned, PHALANX, 4),
                noGarbage(turned, PHALANX),
                growth(usual, large));
    }

    private static Workload frameGl() {
        Heat heat = Heat.of(FrameGlBenchmark.class, USUAL, PHALANX, ARTEMIS_GDX);
        return Workload.timed("frame-gl", List.of(heat), fasterThanPeers(heat, PHALANX, 1.2));
    }

    private static Workload particles() {
        Heat heat = Heat.of(ParticlesBenchmark.class, 200_000, PHALANX, GDX);
        return Workload.timed("particles", List.of(heat), fasterThanPeers(heat, PHALANX, 8), noGarbage(heat, PHALANX));
    }

    private static Workload frameCull() {
        Heat all =
                Heat.of(FrameCullBenchmark.class, USUAL, PHALANX, PHALANX_DRAWN).named("all on screen");
        Heat few =
                Heat.of(FrameCullBenchmark.class, LARGE, PHALANX, PHALANX_DRAWN).named("1% on screen");
        return Workload.timed(
                "frame-cull",
                List.of(all, few),
                atMost(
                        2,
                        "time with 1% of a million on screen / all of 100,000, drawn",
                        outcome -> outcome.cost(few, PHALANX_DRAWN).over(outcome.cost(all, PHALANX_DRAWN))),
                atMost(
                        1,
                        "the same without GL calls",
                        outcome -> outcome.cost(few, PHALANX).over(outcome.cost(all, PHALANX))),
                noGarbage(few, PHALANX));
    }
}
