package dev.phalanx.bench.scene;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Timing;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** An entire frame of behaviours. The bare version is a loop over an array of the same objects. */
public class BehavioursBenchmark extends Timing {
    @Param({"PHALANX", "PHALANX_TURNOVER", "BARE"})
    public Contestant contestant;

    @Param("10000")
    public int entities;

    Props props;

    @Setup
    public void setUp() {
        props = new Props(entities);
        props.world.update(0);
        packHeap();
    }

    @Benchmark
    public void behaviours() {
        switch (contestant) {
            case PHALANX -> props.frame();
            case PHALANX_TURNOVER -> {
                props.replaceOldest();
                props.frame();
            }
            case BARE -> props.loop();
            default -> throw contestant.notIn("behaviours");
        }
    }
}
