package dev.phalanx.input.internal.route;

import it.unimi.dsi.fastutil.objects.ObjectArrayList;

/** Frames, or fixed steps. It advances only the accumulators that have changed, so the others cost no time. */
public final class InputPeriod {
    final int bit;

    final ObjectArrayList<ActionAccumulator> changed = new ObjectArrayList<>();

    InputPeriod(int bit) {
        this.bit = bit;
    }

    public void advance() {
        int kept = 0;
        for (int i = 0; i < changed.size(); i++) {
            ActionAccumulator accumulator = changed.get(i);
            accumulator.queued = !accumulator.discarded && accumulator.advance();
            if (accumulator.queued) {
                changed.set(kept++, accumulator);
            }
        }
        changed.size(kept);
    }

    /** Keeps a period that never advances, like the frames of a server, from collecting discarded accumulators. */
    void dropDiscarded(int living) {
        if (changed.size() > 2 * living + 64) {
            changed.removeIf(accumulator -> accumulator.discarded);
        }
    }
}
