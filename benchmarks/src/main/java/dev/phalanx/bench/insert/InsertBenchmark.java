package dev.phalanx.bench.insert;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.PhalanxParts;
import dev.phalanx.bench.common.Timing;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Makes a world and fills it. Phalanx's is not the first of its JVM, as when a game begins a new level.
 *
 * <p>All contestants get the same small heap. With no bound it grows now and then, and the first touch of the new pages
 * takes twenty times as long as the work.
 */
@Fork(value = 1, jvmArgsAppend = "-Xmx256m")
public class InsertBenchmark extends Timing {
    @Param("10000")
    public int entities;

    @Param({"PHALANX_BULK", "PHALANX", "PHALANX_RECORDS", "BARE", "ARTEMIS", "DOMINION", "ASHLEY"})
    public Contestant contestant;

    /** In a field, so that the JIT takes none of its values for a constant. */
    private Body body = Body.START;

    @Setup
    public void setUp() {
        if (contestant.isPhalanx()) {
            PhalanxParts.warmUp();
        }
    }

    @Benchmark
    public Object insert() {
        Filled world = Filled.by(contestant, body, entities);
        world.close();
        return world;
    }
}
