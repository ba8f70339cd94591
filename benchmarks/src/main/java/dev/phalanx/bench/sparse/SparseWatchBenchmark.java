package dev.phalanx.bench.sparse;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.Timing;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * One system writes a hundred entities by id, and a second learns which and reads them. Phalanx uses a watch, while the
 * peers set and clear a marker.
 */
public class SparseWatchBenchmark extends Timing {
    @Param("1000000")
    public int entities;

    @Param({"PHALANX", "BARE", "ARTEMIS", "DOMINION", "ASHLEY"})
    public Contestant contestant;

    private Search search;

    static Search search(Contestant contestant, List<Motion> start, int[] chosen) {
        return switch (contestant) {
            case PHALANX -> new PhalanxSearch.Written(start, chosen);
            case BARE -> new BareSearch(start, chosen, true);
            case ARTEMIS -> new ArtemisSearch.Written(start, chosen);
            case DOMINION -> new DominionSearch.Written(start, chosen);
            case ASHLEY -> new AshleySearch.Written(start, chosen);
            default -> throw contestant.notIn("sparse");
        };
    }

    @Setup
    public void setUp() {
        search = search(contestant, Motion.seeded(entities), Search.choose(entities));
        packHeap();
    }

    @Benchmark
    public double sparseWatch() {
        return search.pass();
    }
}
