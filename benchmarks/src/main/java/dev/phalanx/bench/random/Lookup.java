package dev.phalanx.bench.random;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.Shuffle;
import java.util.List;

/** One contestant's world, with the ids in the order that they are read. */
interface Lookup {
    float sumOfX();

    /** Changes the sign of every x. */
    void mirror();

    /** Whether the entity with this index has only a position. A third of them do. */
    static boolean isStill(int index) {
        return index % 3 == 1;
    }

    /** Whether it has a pose besides its position and velocity. Another third do. */
    static boolean isPosed(int index) {
        return index % 3 == 2;
    }

    /** So many seeded entities, which are read in shuffled order. */
    static Lookup shuffled(Contestant contestant, int entities) {
        return of(contestant, Motion.seeded(entities), Shuffle.indexes(entities));
    }

    /** Spawns in the order of {@code start}, and reads by the indexes in {@code order}. */
    static Lookup of(Contestant contestant, List<Motion> start, int[] order) {
        return switch (contestant) {
            case PHALANX -> new PhalanxLookup.ByHandle(start, order);
            case PHALANX_MAPPERS -> new PhalanxLookup.ByMapper(start, order);
            case PHALANX_WORLD -> new PhalanxLookup.ByWorld(start, order);
            case BARE -> new BareLookup(start, order);
            case ARTEMIS -> new ArtemisLookup(start, order);
            case DOMINION -> new DominionLookup(start, order);
            case ASHLEY -> new AshleyLookup(start, order);
            default -> throw contestant.notIn("random");
        };
    }
}
