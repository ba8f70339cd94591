package dev.phalanx.bench.parallel;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Timing;
import java.util.List;
import org.joml.Matrix4f;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/**
 * What the two cases share. Artemis-odb and Ashley run on one thread, and Dominion and the bare version on two. On a
 * shared machine the gain from a second thread varies from run to run, for bare arrays too.
 */
public abstract class InvertingBenchmark extends Timing {
    /** For each system. */
    @Param("1000")
    public int entities;

    @Param({"PHALANX", "PHALANX_THREADS", "BARE", "ARTEMIS", "DOMINION", "ASHLEY"})
    public Contestant contestant;

    Inverting inverting;

    abstract List<Matrix4f> secondGroup();

    @Setup
    public void setUp() {
        inverting = Inverting.of(contestant, Matrices.seeded(entities, 1), secondGroup());
        packHeap();
    }

    @TearDown
    public void tearDown() {
        inverting.close();
    }
}
