package dev.phalanx.bench.random;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Motion;
import java.util.List;

/** One contestant's world, with the ids in the order that they are read. */
interface Lookup {
    float sumOfX();

    /** Spawns in the order of {@code start}, and reads by the indexes in {@code order}. */
    static Lookup of(Contestant contestant, List<Motion> start, int[] order) {
        return switch (contestant) {
            case PHALANX -> new PhalanxLookup(start, order);
            case BARE -> new BareLookup(start, order);
            case ARTEMIS -> new ArtemisLookup(start, order);
            case DOMINION -> new DominionLookup(start, order);
            case ASHLEY -> new AshleyLookup(start, order);
            default -> throw contestant.notIn("random");
        };
    }
}
