package dev.phalanx.input;

import java.util.ArrayList;

/** Frames, or fixed steps: one of the two rhythms in which input is shown. Only tallies with news cost it time. */
final class Period {
    final int bit;

    private final ArrayList<Tally> stirred = new ArrayList<>();

    Period(int bit) {
        this.bit = bit;
    }

    /** Has the tally advance with the next period. */
    void stir(Tally tally) {
        if (!tally.stirred) {
            tally.stirred = true;
            stirred.add(tally);
        }
    }

    void advance() {
        int kept = 0;
        for (int i = 0; i < stirred.size(); i++) {
            Tally tally = stirred.get(i);
            tally.stirred = !tally.abandoned && tally.advance();
            if (tally.stirred) {
                stirred.set(kept++, tally);
            }
        }
        while (stirred.size() > kept) {
            stirred.remove(stirred.size() - 1);
        }
    }

    /** Keeps a period that never advances, like the frames of a server, from collecting the tallies of the dead. */
    void sweep(int living) {
        if (stirred.size() > 2 * living + 64) {
            stirred.removeIf(tally -> tally.abandoned);
        }
    }
}
