package dev.phalanx.bench.scene;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Timing;
import dev.phalanx.ecs.Template;
import dev.phalanx.spatial.Transform;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A frame of one behaviour, alone or among plain entities in its own table. */
public class CrowdBenchmark extends Timing {
    @Param({"PHALANX", "PHALANX_CROWDED"})
    public Contestant contestant;

    @Param("1000000")
    public int entities;

    Props props;

    @Setup
    public void setUp() {
        props = new Props(1);
        if (contestant == Contestant.PHALANX_CROWDED) {
            props.world.spawnMany(Template.of(Transform.IDENTITY), entities);
        }
        packHeap();
    }

    @Benchmark
    public void crowd() {
        props.frame();
    }
}
