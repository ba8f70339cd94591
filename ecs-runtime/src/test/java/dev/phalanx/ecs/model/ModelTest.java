package dev.phalanx.ecs.model;

import java.util.Arrays;
import java.util.SplittableRandom;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

/**
 * Random sequences of every operation, on a world and on a plain model of it.
 *
 * <p>{@code -Dphalanx.operations=10000000} runs that many. A failure gives the seed of its {@link Trial}: {@code
 * -Dphalanx.seed} runs that one alone, and {@code -Dphalanx.history} sets how many of its last calls are printed.
 */
class ModelTest {
    private static final int TRIES = 20;
    private static final long OPERATIONS = Long.getLong("phalanx.operations", 60_000);

    // A smaller seed is no simpler case, so there is nothing to shrink.
    @Property(tries = TRIES, seed = "1", shrinking = ShrinkingMode.OFF)
    void theWorldAgreesWithTheModel(@ForAll("seeds") long seed) {
        Long only = Long.getLong("phalanx.seed");
        long[] seeds = only != null
                ? new long[] {only}
                : new SplittableRandom(seed)
                        .longs(Trial.trialsFor(OPERATIONS / TRIES))
                        .toArray();
        // Worlds share nothing, so trials may run side by side.
        Arrays.stream(seeds).parallel().forEach(trial -> new Trial(trial).run());
    }

    /** Without the repeats and edge cases of the default. */
    @Provide
    Arbitrary<Long> seeds() {
        return Arbitraries.randomValue(random -> random.nextLong());
    }
}
