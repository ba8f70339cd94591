package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.context.EditGuard;
import dev.phalanx.ecs.internal.edit.Editor;

/** A world's seeded generator, SplitMix64. It gives the same numbers on every machine and JDK. */
@Transient
public final class WorldRandom {
    private final Editor editor;
    long state;

    WorldRandom(Editor editor, long seed) {
        this.editor = editor;
        state = seed;
    }

    /** Any {@code long}. */
    public long nextLong() {
        if (editor.guard.isParallel()) {
            editor.contexts.current().requireRandom();
        }
        editor.guard.requireNotRestoring("the random generator");
        if (editor.guard.isProvisional()) {
            throw EditGuard.wouldBeUndone("the world's random generator cannot be used");
        }
        state += 0x9E3779B97F4A7C15L;
        long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }

    /** From 0 up to but not including the bound. */
    public int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("the bound is " + bound + ", but must be positive");
        }
        return (int) ((nextLong() >>> 1) % bound);
    }

    /** True half the time. */
    public boolean nextBoolean() {
        return nextLong() < 0;
    }

    /** From 0 up to but not including 1. */
    public float nextFloat() {
        // From a long, JDK 17 converts with an instruction that waits for the register's last result.
        return (int) (nextLong() >>> 40) * 0x1p-24f;
    }

    /** From the origin up to but not including the bound. */
    public float nextFloat(float origin, float bound) {
        if (!(origin < bound && Float.isFinite(bound - origin))) {
            throw new IllegalArgumentException("the range from " + origin + " to " + bound + " is empty or not finite");
        }
        return Math.min(origin + nextFloat() * (bound - origin), Math.nextDown(bound));
    }
}
