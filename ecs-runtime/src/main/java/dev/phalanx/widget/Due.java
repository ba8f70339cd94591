package dev.phalanx.widget;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** When a widget wants to update: the answer of {@link Widget#shouldUpdate}. */
public final class Due {
    /** In this tick, whatever the budget. */
    public static final Due NOW = new Due(Kind.NOW, 0);

    /** Not in this tick. */
    public static final Due SKIP = new Due(Kind.SKIP, 0);

    /** As {@link #NOW} if {@link Widgets#visibility} has the widget in sight, and otherwise as priority 0. */
    public static final Due ON_SCREEN = new Due(Kind.ON_SCREEN, 0);

    private static final int RECENT_BITS = 10;

    private static final int SHARED_PRIORITIES = 1024;

    private static final Due[] PRIORITIES = IntStream.range(-SHARED_PRIORITIES, SHARED_PRIORITIES)
            .mapToObj(priority -> new Due(Kind.PRIORITY, priority))
            .toArray(Due[]::new);

    /** Widgets give the same answers tick after tick. The values are immutable, so a race only costs a miss. */
    private static final @Nullable Due[] RECENT = new Due[1 << RECENT_BITS];

    enum Kind {
        NOW,
        SKIP,
        ON_SCREEN,
        AT,
        PRIORITY
    }

    final Kind kind;
    final double value;

    private Due(Kind kind, double value) {
        this.kind = kind;
        this.value = value;
    }

    /**
     * As {@link #NOW} once {@link Widgets#time()} has reached this many seconds, and as {@link #SKIP} until then.
     * Recent answers are reused; where many widgets wait for different times, keep each in a field to make no garbage.
     */
    public static Due at(double seconds) {
        if (!(seconds >= 0)) {
            throw new IllegalArgumentException("Due.at was given " + seconds + ", but takes zero or more seconds");
        }
        return of(Kind.AT, Math.abs(seconds));
    }

    /** Deferred: when the budget allows, and before those of a lower priority. */
    public static Due priority(int priority) {
        boolean shared = priority >= -SHARED_PRIORITIES && priority < SHARED_PRIORITIES;
        return shared ? PRIORITIES[priority + SHARED_PRIORITIES] : of(Kind.PRIORITY, priority);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Due due && kind == due.kind && value == due.value;
    }

    @Override
    public int hashCode() {
        return hash(kind, value);
    }

    @Override
    public String toString() {
        return switch (kind) {
            case AT -> "Due.at(" + value + ")";
            case PRIORITY -> "Due.priority(" + (int) value + ")";
            default -> "Due." + kind;
        };
    }

    private static Due of(Kind kind, double value) {
        int index = hash(kind, value) >>> (Integer.SIZE - RECENT_BITS);
        Due due = RECENT[index];
        if (due == null || due.kind != kind || due.value != value) {
            due = new Due(kind, value);
            RECENT[index] = due;
        }
        return due;
    }

    private static int hash(Kind kind, double value) {
        return (kind == Kind.PRIORITY ? (int) value : ~Double.hashCode(value)) * 0x9E3779B9;
    }
}
