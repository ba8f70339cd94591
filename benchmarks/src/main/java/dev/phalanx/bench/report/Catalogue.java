package dev.phalanx.bench.report;

import static dev.phalanx.bench.common.Contestant.ARTEMIS;
import static dev.phalanx.bench.common.Contestant.ARTEMIS_POOLED;
import static dev.phalanx.bench.common.Contestant.ASHLEY;
import static dev.phalanx.bench.common.Contestant.BARE;
import static dev.phalanx.bench.common.Contestant.DOMINION;
import static dev.phalanx.bench.common.Contestant.DOMINION_STATES;
import static dev.phalanx.bench.common.Contestant.PHALANX;
import static dev.phalanx.bench.common.Contestant.PHALANX_BULK;
import static dev.phalanx.bench.common.Contestant.PHALANX_BY_QUERY;
import static dev.phalanx.bench.common.Contestant.PHALANX_CHUNKS;
import static dev.phalanx.bench.common.Contestant.PHALANX_MAPPERS;
import static dev.phalanx.bench.common.Contestant.PHALANX_RECORDS;
import static dev.phalanx.bench.common.Contestant.PHALANX_THREADS;
import static dev.phalanx.bench.common.Contestant.PHALANX_WATCHED;
import static dev.phalanx.bench.common.Contestant.PHALANX_WATCH_READ;
import static dev.phalanx.bench.common.Contestant.PHALANX_WORLD;
import static dev.phalanx.bench.report.Target.atLeast;
import static dev.phalanx.bench.report.Target.atMost;
import static dev.phalanx.bench.report.Target.fasterThanPeers;
import static dev.phalanx.bench.report.Target.gainFromThreads;
import static dev.phalanx.bench.report.Target.growth;
import static dev.phalanx.bench.report.Target.nearBare;
import static dev.phalanx.bench.report.Target.noGarbage;
import static dev.phalanx.bench.report.Target.percentOf;

import dev.phalanx.bench.branchy.BranchyBenchmark;
import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.edit.AddRemoveBenchmark;
import dev.phalanx.bench.edit.ChurnBenchmark;
import dev.phalanx.bench.edit.ToggleBenchmark;
import dev.phalanx.bench.fragmented.FewTablesBenchmark;
import dev.phalanx.bench.fragmented.ManyTablesBenchmark;
import dev.phalanx.bench.insert.InsertBenchmark;
import dev.phalanx.bench.iterate.IterateBenchmark;
import dev.phalanx.bench.lifecycle.LifecycleBenchmark;
import dev.phalanx.bench.memory.MemoryBenchmark;
import dev.phalanx.bench.ordinary.OrdinarySystem;
import dev.phalanx.bench.parallel.ParallelRowsBenchmark;
import dev.phalanx.bench.parallel.ParallelSystemsBenchmark;
import dev.phalanx.bench.random.RandomBenchmark;
import dev.phalanx.bench.random.RandomWriteBenchmark;
import dev.phalanx.bench.records.RecordsBenchmark;
import dev.phalanx.bench.sparse.SparseTagBenchmark;
import dev.phalanx.bench.sparse.SparseWatchBenchmark;
import dev.phalanx.bench.wide.WideBenchmark;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Every workload: who takes part, at which sizes, and the targets. */
public final class Catalogue {
    public static final int USUAL = 100_000;
    public static final int LARGE = 1_000_000;

    public static final List<Workload> ALL = Stream.of(
                    core(),
                    SceneWorkloads.all(),
                    HistoryWorkloads.all(),
                    SpatialWorkloads.all(),
                    List.of(CliffWorkload.cliffs(USUAL), InputWorkload.input()),
                    WidgetWorkloads.all(),
                    FrameWorkloads.all(),
                    TileWorkloads.all())
            .flatMap(List::stream)
            .toList();

    private Catalogue() {}

    public static List<String> names() {
        return ALL.stream().map(Workload::name).toList();
    }

    private static List<Workload> core() {
        return List.of(
                OrdinaryWorkload.of(List.of(OrdinarySystem.values())),
                iterate(),
                wide(),
                records(),
                branchy(),
                fragmented(),
                insert(),
                lifecycle(),
                addRemove(),
                toggle(),
                churn(),
                random(),
                sparse(),
                watched(),
                parallel(),
                memory());
    }

    private static Workload iterate() {
        Heat usual = Heat.of(IterateBenchmark.class, USUAL, PHALANX, BARE, ARTEMIS, DOMINION, ASHLEY);
        Heat large = Heat.of(IterateBenchmark.class, LARGE, PHALANX, BARE);
        return Workload.timed(
                "iterate",
                List.of(usual, large),
                nearBare(usual, 1.15),
                nearBare(large, 1.15),
                fasterThanPeers(usual, PHALANX, 12),
                noGarbage(usual, PHALANX),
                growth(usual, large));
    }

    private static Workload wide() {
        Heat heat = Heat.of(WideBenchmark.class, USUAL, PHALANX, PHALANX_CHUNKS, BARE, ARTEMIS, DOMINION, ASHLEY);
        return Workload.timed("wide", List.of(heat), fasterThanPeers(heat, PHALANX, 2));
    }

    private static Workload records() {
        Contestant[] contestants = {PHALANX_MAPPERS, BARE, ARTEMIS, DOMINION, ASHLEY};
        Heat narrow = Heat.of(IterateBenchmark.class, USUAL, contestants).named("2+2 fields");
        Heat broad = Heat.of(RecordsBenchmark.class, USUAL, contestants).named("5+2 fields");
        return Workload.timed(
                "records",
                List.of(narrow, broad),
                fasterThanPeers(narrow, PHALANX_MAPPERS, 8),
                fasterThanPeers(broad, PHALANX_MAPPERS, 4),
                noGarbage(narrow, PHALANX_MAPPERS),
                noGarbage(broad, PHALANX_MAPPERS));
    }

    private static Workload branchy() {
        Heat heat = Heat.of(BranchyBenchmark.class, USUAL, PHALANX, PHALANX_CHUNKS, BARE, ARTEMIS, DOMINION, ASHLEY);
        return Workload.timed("branchy", List.of(heat), fasterThanPeers(heat, PHALANX, 2.5));
    }

    private static Workload fragmented() {
        Contestant[] contestants = {PHALANX, BARE, ARTEMIS, DOMINION, ASHLEY};
        Heat few = Heat.of(FewTablesBenchmark.class, 26 * 20, contestants).named("26 tables");
        Heat many = Heat.of(ManyTablesBenchmark.class, USUAL, contestants).named("1,000 tables");
        return Workload.timed(
                "fragmented",
                List.of(few, many),
                fasterThanPeers(few, PHALANX, 1.5),
                fasterThanPeers(many, PHALANX, 1.5));
    }

    private static Workload insert() {
        Heat heat = Heat.of(
                InsertBenchmark.class, 10_000, PHALANX_BULK, PHALANX, PHALANX_RECORDS, BARE, ARTEMIS, DOMINION, ASHLEY);
        return Workload.timed(
                "insert",
                List.of(heat),
                fasterThanPeers(heat, PHALANX_BULK, 5),
                fasterThanPeers(heat, PHALANX, 1),
                fasterThanPeers(heat, PHALANX_RECORDS, 1.3));
    }

    private static Workload lifecycle() {
        Heat usual =
                Heat.of(LifecycleBenchmark.class, USUAL, PHALANX, PHALANX_RECORDS, BARE, ARTEMIS, DOMINION, ASHLEY);
        Heat large = Heat.of(LifecycleBenchmark.class, LARGE, PHALANX, BARE);
        return Workload.timed(
                "lifecycle",
                List.of(usual, large),
                fasterThanPeers(usual, PHALANX, 3),
                fasterThanPeers(usual, PHALANX_RECORDS, 1.5),
                noGarbage(usual, PHALANX),
                growth(usual, large));
    }

    private static Workload addRemove() {
        Heat heat = Heat.of(
                AddRemoveBenchmark.class,
                USUAL,
                PHALANX,
                PHALANX_BY_QUERY,
                BARE,
                ARTEMIS,
                ARTEMIS_POOLED,
                DOMINION,
                ASHLEY);
        return Workload.timed(
                "add-remove",
                List.of(heat),
                fasterThanPeers(heat, PHALANX, 1.2),
                fasterThanPeers(heat, PHALANX_BY_QUERY, 10));
    }

    private static Workload toggle() {
        Heat heat = Heat.of(
                ToggleBenchmark.class,
                USUAL,
                PHALANX,
                BARE,
                ARTEMIS,
                ARTEMIS_POOLED,
                DOMINION,
                DOMINION_STATES,
                ASHLEY);
        return Workload.timed("toggle", List.of(heat), fasterThanPeers(heat, PHALANX, 6));
    }

    private static Workload churn() {
        Heat heat = Heat.of(ChurnBenchmark.class, 10_000, PHALANX, BARE, ARTEMIS, ARTEMIS_POOLED, DOMINION, ASHLEY);
        return Workload.timed("churn", List.of(heat), fasterThanPeers(heat, PHALANX, 2));
    }

    private static Workload random() {
        List<Heat> heats = new ArrayList<>();
        List<Target> targets = new ArrayList<>();
        for (int size : new int[] {USUAL, LARGE}) {
            Heat read = Heat.of(
                            RandomBenchmark.class,
                            size,
                            PHALANX,
                            PHALANX_MAPPERS,
                            PHALANX_WORLD,
                            BARE,
                            ARTEMIS,
                            DOMINION,
                            ASHLEY)
                    .named("read");
            Heat written = Heat.of(RandomWriteBenchmark.class, size, PHALANX_WORLD, ARTEMIS)
                    .named("read and written");
            heats.addAll(List.of(read, written));
            Stream.of(
                            fasterThanPeers(read, PHALANX, 1),
                            fasterThanPeers(read, PHALANX_MAPPERS, 1),
                            fasterThanPeers(read, PHALANX_WORLD, 0.6),
                            fasterThanPeers(written, PHALANX_WORLD, 0.6),
                            noGarbage(read, PHALANX_MAPPERS),
                            noGarbage(written, PHALANX_WORLD))
                    .forEach(target -> targets.add(target.atSizeOf(read)));
        }
        return new Workload("random", Unit.MICROSECONDS, heats, targets);
    }

    private static Workload sparse() {
        Contestant[] contestants = {PHALANX, BARE, ARTEMIS, DOMINION, ASHLEY};
        Heat tagged = Heat.of(SparseTagBenchmark.class, LARGE, contestants).named("100 tagged");
        Heat written = Heat.of(SparseWatchBenchmark.class, LARGE, contestants).named("100 written");
        Heat whole = Heat.of(IterateBenchmark.class, LARGE, PHALANX).named("an iterate pass");
        return Workload.timed(
                "sparse",
                List.of(tagged, written, whole),
                fasterThanPeers(tagged, PHALANX, 1),
                percentOf(written, whole, 2));
    }

    private static Workload watched() {
        Heat heat = Heat.of(IterateBenchmark.class, USUAL, PHALANX, PHALANX_WATCHED, PHALANX_WATCH_READ);
        return Workload.timed(
                "watched",
                List.of(heat),
                atMost(1.3, "time watched / unwatched", outcome -> outcome.ratio(heat, PHALANX_WATCHED, PHALANX)),
                atMost(
                        15,
                        "time watched and read / unwatched",
                        outcome -> outcome.ratio(heat, PHALANX_WATCH_READ, PHALANX)));
    }

    private static Workload parallel() {
        Contestant[] contestants = {PHALANX, PHALANX_THREADS, BARE, ARTEMIS, DOMINION, ASHLEY};
        Heat rows = Heat.of(ParallelRowsBenchmark.class, 1000, contestants).named("one loop");
        Heat systems =
                Heat.of(ParallelSystemsBenchmark.class, 1000, contestants).named("two systems");
        return Workload.timed(
                "parallel", List.of(rows, systems), gainFromThreads(rows, 1.7), gainFromThreads(systems, 1.7));
    }

    private static Workload memory() {
        Heat heat = Heat.of(MemoryBenchmark.class, LARGE, PHALANX, BARE, ARTEMIS, DOMINION, ASHLEY);
        return new Workload(
                "memory",
                Unit.BYTES,
                List.of(heat),
                List.of(
                        atMost(40, "bytes an entity", outcome -> outcome.cost(heat, PHALANX)),
                        atLeast(
                                2,
                                "best peer's bytes / Phalanx",
                                outcome -> outcome.bestPeer(heat).over(outcome.cost(heat, PHALANX)))));
    }
}
