package dev.phalanx.engine;

import dev.phalanx.render.view.LayerName;
import java.util.HashMap;
import java.util.Map;

/** Gives tiers to elements that the sort order cannot tell apart, such as a dialog in the middle of a menu. */
final class Stacking {
    /** Any number share this one, so that a crowd of health bars is not pushed out of its order. */
    private static final int TOP_TIER = 16;

    /** Where elements tie. */
    record Line(LayerName layer, float y) {}

    record Seat(Line line, int tier) {}

    /** A bit for each tier below the top one that is taken. */
    private final Map<Line, Integer> taken = new HashMap<>();

    /** A seat in front of all on the line. */
    Seat take(Line line) {
        int tiers = taken.getOrDefault(line, 0);
        int tier = Integer.SIZE - Integer.numberOfLeadingZeros(tiers);
        if (tier < TOP_TIER) {
            taken.put(line, tiers | 1 << tier);
        }
        return new Seat(line, tier);
    }

    void release(Seat seat) {
        int left = taken.getOrDefault(seat.line, 0) & ~(1 << seat.tier);
        if (left == 0) {
            taken.remove(seat.line);
        } else {
            taken.put(seat.line, left);
        }
    }
}
