package dev.phalanx.bench.edit;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Timing;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One loop adds a component to every other entity that it visits and removes one from the rest; a second undoes it. */
public class ChurnBenchmark extends Timing {
    @Param("10000")
    public int entities;

    @Param({"PHALANX", "BARE", "ARTEMIS", "ARTEMIS_POOLED", "DOMINION", "ASHLEY"})
    public Contestant contestant;

    private Editing editing;

    static Editing editing(Contestant contestant, int entities) {
        return switch (contestant) {
            case PHALANX -> PhalanxEditing.churn(entities);
            case BARE -> new BareEditing.Churn(entities);
            case ARTEMIS -> new ArtemisEditing.Churn(entities, false);
            case ARTEMIS_POOLED -> new ArtemisEditing.Churn(entities, true);
            case DOMINION -> new DominionEditing.Churn(entities);
            case ASHLEY -> new AshleyEditing.Churn(entities);
            default -> throw contestant.notIn("churn");
        };
    }

    @Setup
    public void setUp() {
        editing = editing(contestant, entities);
        packHeap();
    }

    @Benchmark
    public void churn() {
        editing.edit();
        editing.undo();
    }
}
