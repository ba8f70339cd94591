package dev.phalanx.bench.lifecycle;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Motion;
import java.util.List;

/** One contestant's world. */
interface Lifecycle {
    Motion START = new Motion(1, 2, 3, 4);

    void createAll();

    /** Ends with whatever work the contestant has put off. */
    void destroyAll();

    List<Motion> motions();

    static Lifecycle of(Contestant contestant, int entities) {
        return switch (contestant) {
            case PHALANX -> new PhalanxLifecycle(entities, true);
            case PHALANX_RECORDS -> new PhalanxLifecycle(entities, false);
            case PHALANX_SCENE -> new PhalanxLifecycle(entities, true).withScene(false);
            case PHALANX_SURVIVOR -> new PhalanxLifecycle(entities, true).withSurvivor();
            case PHALANX_BOSS -> new PhalanxLifecycle(entities, true).withScene(true);
            case BARE -> new BareLifecycle(entities);
            case ARTEMIS -> new ArtemisLifecycle(entities);
            case DOMINION -> new DominionLifecycle(entities);
            case ASHLEY -> new AshleyLifecycle(entities);
            default -> throw contestant.notIn("lifecycle");
        };
    }
}
