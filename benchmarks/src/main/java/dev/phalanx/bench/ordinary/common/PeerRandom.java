package dev.phalanx.bench.ordinary.common;

import java.util.SplittableRandom;

/** The numbers of a Phalanx world's generator, for the other contestants. Both are SplitMix64. */
public final class PeerRandom {
    static final long SEED = 1;

    private final SplittableRandom random = new SplittableRandom(SEED);

    /** From 0 up to but not including 1. */
    public float nextFloat() {
        return (int) (random.nextLong() >>> 40) * 0x1p-24f;
    }
}
