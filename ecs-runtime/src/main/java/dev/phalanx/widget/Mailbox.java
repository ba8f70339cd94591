package dev.phalanx.widget;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One widget's waiting events. Each is stamped with the number of intakes so far, and is due after the next. */
final class Mailbox {
    private static final int CAPACITY = 1024;

    private static final class Letter {
        final @Nullable Object key;
        Object event;
        long queuedAt;
        long writtenAt;

        /** What the letter held at the last intake, if it has been replaced since. */
        Object admitted;

        Letter(@Nullable Object key, Object event, long intakes) {
            this.key = key;
            this.event = event;
            admitted = event;
            queuedAt = intakes;
            writtenAt = intakes;
        }
    }

    private final Deque<Letter> letters = new ArrayDeque<>(2);
    private final Map<Object, Letter> byKey = new HashMap<>();

    /** Whether an event without a key waits, which forces an update. */
    boolean isUrgent() {
        return letters.size() > byKey.size();
    }

    boolean offer(@Nullable Object key, Object event, long intakes) {
        Letter waiting = key == null ? null : byKey.get(key);
        if (waiting != null) {
            if (waiting.writtenAt < intakes) {
                waiting.admitted = waiting.event;
            }
            waiting.event = event;
            waiting.writtenAt = intakes;
        } else if (letters.size() < CAPACITY) {
            add(key, event, intakes);
        } else {
            return false;
        }
        return true;
    }

    /** Adds an event whatever the number waiting. */
    void add(@Nullable Object key, Object event, long intakes) {
        Letter letter = new Letter(key, event, intakes);
        if (key != null) {
            byKey.put(key, letter);
        }
        letters.add(letter);
    }

    /** Takes out the next event that was here at the last intake. */
    @Nullable
    Object poll(long intakes) {
        if (letters.isEmpty() || letters.getFirst().queuedAt == intakes) {
            return null;
        }
        Letter letter = letters.removeFirst();
        if (letter.writtenAt == intakes) {
            // Were the older event dropped, one that is replaced in every tick would never arrive.
            letter.queuedAt = intakes;
            letters.add(letter);
            return letter.admitted;
        }
        if (letter.key != null) {
            byKey.remove(letter.key);
        }
        return letter.event;
    }
}
