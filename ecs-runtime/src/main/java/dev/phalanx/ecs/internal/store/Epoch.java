package dev.phalanx.ecs.internal.store;

import java.util.concurrent.atomic.AtomicLong;

/**
 * A number that changes whenever rows may move, and that differs between worlds. A row carries the value that it was
 * made under, so one comparison refuses both a stale row and one from another world.
 */
public final class Epoch {
    /** No epoch ever has this value: theirs are odd, except that of {@link #NEVER}. */
    public static final long EXPIRED = 0;

    /** Matches no row. Handles that may not write check their writes against it. */
    public static final Epoch NEVER = new Epoch(2);

    private static final AtomicLong WORLDS = new AtomicLong();

    private long value;

    Epoch() {
        this(WORLDS.incrementAndGet() * 0x9E3779B97F4A7C15L | 1);
    }

    private Epoch(long value) {
        this.value = value;
    }

    public long value() {
        return value;
    }

    public void advance() {
        value += 2;
    }
}
