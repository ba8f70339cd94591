package dev.phalanx.bench.iterate;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Motion;
import java.util.List;

/** One contestant's world of moving entities. */
interface Iteration {
    void pass();

    List<Motion> motions();

    static Iteration of(Contestant contestant, int entities) {
        List<Motion> start = Motion.seeded(entities);
        return switch (contestant) {
            case PHALANX -> new PhalanxIteration(start);
            case LIMIT -> new BareIteration(start);
            case ARTEMIS -> new ArtemisIteration(start);
            case DOMINION -> new DominionIteration(start);
            case ASHLEY -> new AshleyIteration(start);
            default -> throw new IllegalArgumentException(contestant + " takes no part in iterate");
        };
    }
}
