package dev.phalanx.bench.insert;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.PhalanxParts;
import dev.phalanx.bench.common.Timing;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Makes a world and fills it. Phalanx's is not the first of its JVM, as when a game begins a new level. */
public class InsertBenchmark extends Timing {
    @Param("10000")
    public int entities;

    @Param({"PHALANX_BULK", "PHALANX_RECORDS", "LIMIT", "ARTEMIS", "DOMINION", "ASHLEY"})
    public Contestant contestant;

    /** In a field, so that the JIT takes none of its values for a constant. */
    private Body body = Body.START;

    @Setup
    public void setUp() {
        if (contestant.isPhalanx()) {
            PhalanxParts.warmUp();
        }
        useHeap();
    }

    @Benchmark
    public Object insert() {
        Filled world = Filled.by(contestant, body, entities);
        world.close();
        return world;
    }
}
