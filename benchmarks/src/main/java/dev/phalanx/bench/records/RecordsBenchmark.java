package dev.phalanx.bench.records;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Defaults;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.Posing;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * One pass of a movement system with 5+2 fields. With 2+2, it is {@code PHALANX_MAPPERS} in {@code iterate}. Phalanx
 * gets a record and sets a new one, while the peers write in place.
 */
public class RecordsBenchmark extends Defaults {
    @Param({"PHALANX_MAPPERS", "BARE", "ARTEMIS", "DOMINION", "ASHLEY"})
    public Contestant contestant;

    private Posing posing;

    static Posing posing(Contestant contestant, List<Motion> start) {
        return switch (contestant) {
            case PHALANX_MAPPERS -> new PhalanxRecords(start);
            case BARE -> new BareRecords(start);
            case ARTEMIS -> new ArtemisRecords(start);
            case DOMINION -> new DominionRecords(start);
            case ASHLEY -> new AshleyRecords(start);
            default -> throw contestant.notIn("records");
        };
    }

    @Setup
    public void setUp() {
        posing = posing(contestant, Motion.seeded(entities));
        packHeap();
    }

    @Benchmark
    public void records() {
        posing.pass();
    }
}
