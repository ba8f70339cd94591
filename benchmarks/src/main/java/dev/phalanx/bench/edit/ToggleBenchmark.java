package dev.phalanx.bench.edit;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Defaults;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Puts a marker on each entity by id, then takes it off. Each of Phalanx's edits checks its thread, which shows when
 * the edit is only one bit.
 */
public class ToggleBenchmark extends Defaults {
    @Param({"PHALANX", "BARE", "ARTEMIS", "ARTEMIS_POOLED", "DOMINION", "DOMINION_STATES", "ASHLEY"})
    public Contestant contestant;

    private Editing editing;

    static Editing editing(Contestant contestant, int entities) {
        return switch (contestant) {
            case PHALANX -> PhalanxEditing.toggle(entities);
            case BARE -> new BareToggle(entities);
            case ARTEMIS -> new ArtemisEditing.Toggle(entities, false);
            case ARTEMIS_POOLED -> new ArtemisEditing.Toggle(entities, true);
            case DOMINION -> new DominionEditing.Toggle(entities);
            case DOMINION_STATES -> new DominionEditing.ToggleState(entities);
            case ASHLEY -> new AshleyEditing.Toggle(entities);
            default -> throw contestant.notIn("toggle");
        };
    }

    @Setup
    public void setUp() {
        editing = editing(contestant, entities);
        packHeap();
    }

    @Benchmark
    public void toggle() {
        editing.edit();
        editing.undo();
    }
}
