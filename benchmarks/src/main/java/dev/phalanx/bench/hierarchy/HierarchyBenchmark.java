package dev.phalanx.bench.hierarchy;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Defaults;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Moves and turns every root, or one in a hundred, and brings the world matrix of every entity up to date. No peer has
 * a hierarchy, so Artemis-odb, whose loops are the fastest of the three, gets a hand-written one.
 */
public class HierarchyBenchmark extends Defaults {
    @Param({"PHALANX", "PHALANX_FEW_MOVED", "ARTEMIS"})
    public Contestant contestant;

    private Composing composing;

    static Fleet fleetOf(Contestant contestant, int entities) {
        return new Fleet(entities, contestant == Contestant.PHALANX_FEW_MOVED ? 100 : 1);
    }

    static Composing of(Contestant contestant, Fleet fleet) {
        return switch (contestant) {
            case PHALANX, PHALANX_FEW_MOVED -> new PhalanxComposing(fleet);
            case ARTEMIS -> new ArtemisComposing(fleet);
            default -> throw contestant.notIn("hierarchy");
        };
    }

    @Setup
    public void setUp() {
        composing = of(contestant, fleetOf(contestant, entities));
        packHeap();
    }

    @Benchmark
    public void hierarchy() {
        composing.step();
    }
}
