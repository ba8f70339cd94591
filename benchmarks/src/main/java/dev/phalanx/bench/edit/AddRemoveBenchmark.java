package dev.phalanx.bench.edit;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Defaults;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Gives each entity a second component of two floats, then takes it away: by id, or with {@code setAll} and
 * {@code removeAll}.
 */
public class AddRemoveBenchmark extends Defaults {
    @Param({"PHALANX", "PHALANX_BY_QUERY", "BARE", "ARTEMIS", "ARTEMIS_POOLED", "DOMINION", "ASHLEY"})
    public Contestant contestant;

    private Editing editing;

    static Editing editing(Contestant contestant, int entities) {
        return switch (contestant) {
            case PHALANX -> PhalanxEditing.addRemove(entities);
            case PHALANX_BY_QUERY -> PhalanxEditing.addRemoveByQuery(entities);
            case BARE -> new BareEditing.AddRemove(entities);
            case ARTEMIS -> new ArtemisEditing.AddRemove(entities, false);
            case ARTEMIS_POOLED -> new ArtemisEditing.AddRemove(entities, true);
            case DOMINION -> new DominionEditing.AddRemove(entities);
            case ASHLEY -> new AshleyEditing.AddRemove(entities);
            default -> throw contestant.notIn("add-remove");
        };
    }

    @Setup
    public void setUp() {
        editing = editing(contestant, entities);
        packHeap();
    }

    @Benchmark
    public void addRemove() {
        editing.edit();
        editing.undo();
    }
}
