package dev.phalanx.bench.wide;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Defaults;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.Posing;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One pass of a system that advances five fields by their rates. */
public class WideBenchmark extends Defaults {
    @Param({"PHALANX", "PHALANX_CHUNKS", "BARE", "ARTEMIS", "DOMINION", "ASHLEY"})
    public Contestant contestant;

    private Posing posing;

    static Posing posing(Contestant contestant, List<Motion> start) {
        return switch (contestant) {
            case PHALANX -> new PhalanxWide(start, false);
            case PHALANX_CHUNKS -> new PhalanxWide(start, true);
            case BARE -> new BareWide(start);
            case ARTEMIS -> new ArtemisWide(start);
            case DOMINION -> new DominionWide(start);
            case ASHLEY -> new AshleyWide(start);
            default -> throw contestant.notIn("wide");
        };
    }

    @Setup
    public void setUp() {
        posing = posing(contestant, Motion.seeded(entities));
        packHeap();
    }

    @Benchmark
    public void wide() {
        posing.pass();
    }
}
