package dev.phalanx.bench.lifecycle;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Defaults;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Creates all entities, then destroys them. */
public class LifecycleBenchmark extends Defaults {
    @Param({
        "PHALANX",
        "PHALANX_RECORDS",
        "PHALANX_SCENE",
        "PHALANX_SURVIVOR",
        "PHALANX_BOSS",
        "BARE",
        "ARTEMIS",
        "DOMINION",
        "ASHLEY"
    })
    public Contestant contestant;

    private Lifecycle lifecycle;

    @Setup
    public void setUp() {
        lifecycle = Lifecycle.of(contestant, entities);
    }

    @Benchmark
    public void lifecycle() {
        lifecycle.createAll();
        lifecycle.destroyAll();
    }
}
