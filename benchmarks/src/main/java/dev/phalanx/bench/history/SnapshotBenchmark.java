package dev.phalanx.bench.history;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Defaults;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Takes a snapshot of {@code iterate}'s world into an old one, and restores it. The bare version copies the same bytes,
 * including the ids and their index. No peer has snapshots. With a scene, every entity has a behaviour.
 */
public class SnapshotBenchmark extends Defaults {
    @Param({"PHALANX", "PHALANX_WATCHED", "PHALANX_SCENE", "BARE"})
    public Contestant contestant;

    private Keeping keeping;

    static Keeping of(Contestant contestant, int entities) {
        return switch (contestant) {
            case PHALANX, PHALANX_WATCHED, PHALANX_SCENE -> new PhalanxSnapshots(entities, contestant);
            case BARE -> new BareSnapshots(entities);
            default -> throw contestant.notIn("snapshot");
        };
    }

    @Setup
    public void setUp() {
        keeping = of(contestant, entities);
    }

    @Benchmark
    public void snapshot() {
        keeping.keep();
        keeping.bringBack();
    }
}
