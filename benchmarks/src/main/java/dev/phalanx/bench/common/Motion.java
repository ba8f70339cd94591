package dev.phalanx.bench.common;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Where an entity is and how it moves: the state that all contestants of a workload must agree on. */
public record Motion(float x, float y, float vx, float vy) {
    public static final float DELTA = 1 / 60f;

    /** The same starting states for every contestant. */
    public static List<Motion> seeded(int count) {
        SplittableRandom random = new SplittableRandom(count);
        return Stream.generate(() -> new Motion(
                        random.nextFloat(1280),
                        random.nextFloat(720),
                        random.nextFloat(-100, 100),
                        random.nextFloat(-100, 100)))
                .limit(count)
                .toList();
    }
}
