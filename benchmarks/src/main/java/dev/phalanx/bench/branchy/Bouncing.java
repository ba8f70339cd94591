package dev.phalanx.bench.branchy;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Motion;
import java.util.List;

/** One contestant's world of balls in a box. */
interface Bouncing {
    float WIDTH = 1280;
    float HEIGHT = 720;

    /** The state that all contestants must agree on. */
    record Ball(float x, float y, float vx, float vy, float age) {}

    void pass();

    /** In the order of spawning. */
    List<Ball> balls();

    static boolean isFrozen(int number) {
        return number % 10 == 9;
    }

    static Bouncing of(Contestant contestant, List<Motion> start) {
        return switch (contestant) {
            case PHALANX, PHALANX_CHUNKS -> new PhalanxBouncing(start, contestant);
            case BARE -> new BareBouncing(start);
            case ARTEMIS -> new ArtemisBouncing(start);
            case DOMINION -> new DominionBouncing(start);
            case ASHLEY -> new AshleyBouncing(start);
            default -> throw contestant.notIn("branchy");
        };
    }
}
