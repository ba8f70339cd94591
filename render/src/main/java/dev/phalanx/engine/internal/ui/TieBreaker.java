package dev.phalanx.engine.internal.ui;

import dev.phalanx.render.view.LayerName;
import java.util.HashMap;
import java.util.Map;

/** Gives tiers to elements that the sort order cannot tell apart, such as a dialog in the middle of a menu. */
final class TieBreaker {
    /** Any number share this one, so that a crowd of health bars is not pushed out of its order. */
    private static final int TOP_TIER = 16;

    /** Where elements tie. */
    record Tie(LayerName layer, float y) {}

    record Rank(Tie tie, int tier) {}

    /** A bit for each tier below the top one that is taken. */
    private final Map<Tie, Integer> taken = new HashMap<>();

    /** A rank in front of all others in the tie. */
    Rank take(Tie tie) {
        int tiers = taken.getOrDefault(tie, 0);
        int tier = Integer.SIZE - Integer.numberOfLeadingZeros(tiers);
        if (tier < TOP_TIER) {
            taken.put(tie, tiers | 1 << tier);
        }
        return new Rank(tie, tier);
    }

    void release(Rank rank) {
        int left = taken.getOrDefault(rank.tie, 0) & ~(1 << rank.tier);
        if (left == 0) {
            taken.remove(rank.tie);
        } else {
            taken.put(rank.tie, left);
        }
    }
}
