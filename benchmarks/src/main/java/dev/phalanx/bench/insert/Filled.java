package dev.phalanx.bench.insert;

import dev.phalanx.bench.common.Contestant;
import java.util.List;

/** A fresh world that one contestant has filled, with no work left over. */
interface Filled extends AutoCloseable {
    List<Body> bodies();

    /** Frees what the collector would not. */
    @Override
    default void close() {}

    static Filled by(Contestant contestant, Body body, int entities) {
        return switch (contestant) {
            case PHALANX_BULK, PHALANX, PHALANX_RECORDS -> new PhalanxFilled(body, entities, contestant);
            case BARE -> new BareFilled(body, entities);
            case ARTEMIS -> new ArtemisFilled(body, entities);
            case DOMINION -> new DominionFilled(body, entities);
            case ASHLEY -> new AshleyFilled(body, entities);
            default -> throw contestant.notIn("insert");
        };
    }
}
