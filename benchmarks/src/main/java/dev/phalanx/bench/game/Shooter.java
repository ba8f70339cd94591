package dev.phalanx.bench.game;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.game.Arena.Enemy;
import java.util.List;

/** One contestant's game. After a step, the dead have been counted and replaced. */
interface Shooter {
    void step();

    /** The bounties of all enemies that have died. */
    long score();

    List<Enemy> enemies();

    List<Motion> bullets();

    static Shooter of(Contestant contestant, int entities) {
        Arena arena = new Arena(entities);
        return switch (contestant) {
            case PHALANX -> new PhalanxShooter(arena);
            case BARE -> new BareShooter(arena);
            case ARTEMIS -> new ArtemisShooter(arena);
            case DOMINION -> new DominionShooter(arena);
            case ASHLEY -> new AshleyShooter(arena);
            default -> throw contestant.notIn("game");
        };
    }
}
