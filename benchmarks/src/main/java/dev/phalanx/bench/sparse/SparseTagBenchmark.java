package dev.phalanx.bench.sparse;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.Timing;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One pass of a system that visits the hundred entities with a tag. */
public class SparseTagBenchmark extends Timing {
    @Param("1000000")
    public int entities;

    @Param({"PHALANX", "BARE", "ARTEMIS", "DOMINION", "ASHLEY"})
    public Contestant contestant;

    private Search search;

    static Search search(Contestant contestant, List<Motion> start, int[] chosen) {
        return switch (contestant) {
            case PHALANX -> new PhalanxSearch.Tagged(start, chosen);
            case BARE -> new BareSearch(start, chosen, false);
            case ARTEMIS -> new ArtemisSearch.Tagged(start, chosen);
            case DOMINION -> new DominionSearch.Tagged(start, chosen);
            case ASHLEY -> new AshleySearch.Tagged(start, chosen);
            default -> throw contestant.notIn("sparse");
        };
    }

    @Setup
    public void setUp() {
        search = search(contestant, Motion.seeded(entities), Search.choose(entities));
        packHeap();
    }

    @Benchmark
    public double sparseTag() {
        return search.pass();
    }
}
