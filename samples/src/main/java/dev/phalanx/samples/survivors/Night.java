package dev.phalanx.samples.survivors;

import java.util.List;
import java.util.stream.Stream;

/**
 * The resource that holds what seldom changes. It is a record, so snapshots and saves hold it too.
 *
 * @param horde how many enemies are alive at all times
 * @param offer the upgrades to choose from
 * @param taken those chosen so far
 */
record Night(Stage stage, int horde, List<Upgrade> offer, List<Upgrade> taken) {
    static final float SECONDS = 50;
    static final float FULL_HEALTH = 100;

    enum Stage {
        FIGHT,
        CHOICE,
        WON,
        LOST
    }

    static Night against(int horde) {
        return new Night(Stage.FIGHT, horde, List.of(), List.of());
    }

    /** How much faster and tougher than at dusk the enemies are. */
    static float furyAfter(float seconds) {
        return 1 + 1.6f * seconds / SECONDS;
    }

    Night offering(List<Upgrade> upgrades) {
        return new Night(Stage.CHOICE, horde, List.copyOf(upgrades), taken);
    }

    Night taking(Upgrade upgrade) {
        return new Night(
                Stage.FIGHT,
                horde,
                List.of(),
                Stream.concat(taken.stream(), Stream.of(upgrade)).toList());
    }

    Night endedAs(Stage end) {
        return new Night(end, horde, List.of(), taken);
    }

    boolean isOver() {
        return stage == Stage.WON || stage == Stage.LOST;
    }

    int level() {
        return 1 + taken.size();
    }

    int gemsForNextLevel() {
        return 6 * level();
    }

    /** How often the upgrade has been taken. */
    int rank(Upgrade upgrade) {
        int rank = 0;
        for (int i = 0; i < taken.size(); i++) {
            rank += taken.get(i) == upgrade ? 1 : 0;
        }
        return rank;
    }
}
