package dev.phalanx.bench.report;

import static dev.phalanx.bench.common.Contestant.BARE;
import static dev.phalanx.bench.common.Contestant.PHALANX;
import static dev.phalanx.bench.common.Contestant.PHALANX_BOSS;
import static dev.phalanx.bench.common.Contestant.PHALANX_CROWDED;
import static dev.phalanx.bench.common.Contestant.PHALANX_SCENE;
import static dev.phalanx.bench.common.Contestant.PHALANX_SURVIVOR;
import static dev.phalanx.bench.common.Contestant.PHALANX_TURNOVER;
import static dev.phalanx.bench.report.Target.atMost;
import static dev.phalanx.bench.report.Target.nearBare;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.iterate.IterateBenchmark;
import dev.phalanx.bench.lifecycle.LifecycleBenchmark;
import dev.phalanx.bench.scene.BehavioursBenchmark;
import dev.phalanx.bench.scene.CrowdBenchmark;
import dev.phalanx.bench.scene.MessagesBenchmark;
import java.util.List;

/** The part of the {@link Catalogue} that is about scenes. */
final class SceneWorkloads {
    private SceneWorkloads() {}

    static List<Workload> all() {
        return List.of(withScene(Catalogue.USUAL), behaviours(Catalogue.LARGE), messages());
    }

    private static Workload withScene(int entities) {
        Heat iterate = Heat.of(IterateBenchmark.class, entities, PHALANX, PHALANX_SCENE)
                .named("iterate");
        Heat lifecycle = Heat.of(
                        LifecycleBenchmark.class, entities, PHALANX, PHALANX_SCENE, PHALANX_SURVIVOR, PHALANX_BOSS)
                .named("lifecycle");
        return Workload.timed(
                "with-scene",
                List.of(iterate, lifecycle),
                overPlain(iterate, PHALANX_SCENE, 1.05, "time with a scene / without"),
                overPlain(lifecycle, PHALANX_SCENE, 1.05, "time with a scene / without"),
                atMost(
                        1.05,
                        "time beside a boss / a plain entity, lifecycle",
                        outcome -> outcome.ratio(lifecycle, PHALANX_BOSS, PHALANX_SURVIVOR)));
    }

    private static Workload behaviours(int crowdSize) {
        Heat many = Heat.of(BehavioursBenchmark.class, 10_000, PHALANX, PHALANX_TURNOVER, BARE);
        Heat one = Heat.of(CrowdBenchmark.class, crowdSize, PHALANX, PHALANX_CROWDED)
                .named("one behaviour");
        return Workload.timed(
                "behaviours",
                List.of(many, one),
                nearBare(many, 3),
                noObject(many, PHALANX),
                overPlain(one, PHALANX_CROWDED, 1.1, "time in a crowd / alone"),
                noObject(one, PHALANX_CROWDED));
    }

    private static Workload messages() {
        Heat few = Heat.of(MessagesBenchmark.class, 100, PHALANX, PHALANX_CROWDED, BARE);
        Heat many = Heat.of(MessagesBenchmark.class, 10_000, PHALANX, BARE);
        return Workload.timed(
                "messages",
                List.of(few, many),
                // The many no longer fit the first cache.
                atMost(
                        2,
                        "time a subscriber, of 10,000 / of 100",
                        outcome -> outcome.cost(many, PHALANX)
                                .over(outcome.cost(few, PHALANX))
                                .times((double) few.entities() / many.entities())),
                overPlain(few, PHALANX_CROWDED, 1.1, "time in a crowd / alone"));
    }

    private static Target overPlain(Heat heat, Contestant contestant, double bound, String name) {
        return atMost(bound, heat.qualify(name), outcome -> outcome.ratio(heat, contestant, PHALANX));
    }

    /** The bound is below the smallest object; JMH's own garbage is spread over the frames. */
    private static Target noObject(Heat heat, Contestant contestant) {
        return atMost(15, heat.qualify("bytes of garbage a frame"), outcome -> outcome.garbage(heat, contestant));
    }
}
