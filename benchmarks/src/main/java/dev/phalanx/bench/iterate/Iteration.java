package dev.phalanx.bench.iterate;

import dev.phalanx.bench.common.BossScene;
import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.spatial.Transform;
import java.util.List;

/** One contestant's world of moving entities. */
public interface Iteration {
    void pass();

    List<Motion> motions();

    static Iteration of(Contestant contestant, int entities) {
        List<Motion> start = Motion.seeded(entities);
        return switch (contestant) {
            case PHALANX -> new PhalanxIteration(start, PhalanxIteration.Movement::new);
            case PHALANX_MAPPERS -> new PhalanxIteration(start, PhalanxIteration::moveWholeRecords);
            case PHALANX_REFERENCE -> new PhalanxIteration(start, PhalanxIteration.ByReference::new);
            case PHALANX_CALLING -> new PhalanxIteration(start, PhalanxIteration.ByCalls::new);
            case PHALANX_SCENE -> {
                PhalanxIteration iteration = new PhalanxIteration(start, PhalanxIteration.Movement::new);
                BossScene.install(iteration.world, Transform.IDENTITY);
                yield iteration;
            }
            case PHALANX_WATCHED -> new PhalanxWatchedIteration(start, false);
            case PHALANX_WATCH_READ -> new PhalanxWatchedIteration(start, true);
            case BARE -> new BareIteration(start);
            case ARTEMIS -> new ArtemisIteration(start);
            case DOMINION -> new DominionIteration(start);
            case ASHLEY -> new AshleyIteration(start);
            default -> throw contestant.notIn("iterate");
        };
    }
}
