package dev.phalanx.ecs.model;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Seeded choices. */
final class Dice {
    private final SplittableRandom random;

    Dice(long seed) {
        random = new SplittableRandom(seed);
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    boolean oneIn(int cases) {
        return below(cases) == 0;
    }

    <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    <T> List<T> some(List<T> choices) {
        List<T> chosen = new ArrayList<>();
        for (T choice : choices) {
            if (oneIn(2)) {
                chosen.add(below(chosen.size() + 1), choice);
            }
        }
        return chosen;
    }
}
