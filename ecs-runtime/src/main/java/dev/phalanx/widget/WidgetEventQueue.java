package dev.phalanx.widget;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One widget's waiting events. Each is stamped with the number of intakes so far, and is due after the next. */
final class WidgetEventQueue {
    private static final int CAPACITY = 1024;

    private static final class Entry {
        final @Nullable Object key;
        Object event;
        long queuedAt;
        long writtenAt;

        /** What the entry held at the last intake, if it has been replaced since. */
        Object admitted;

        Entry(@Nullable Object key, Object event, long intakes) {
            this.key = key;
            this.event = event;
            admitted = event;
            queuedAt = intakes;
            writtenAt = intakes;
        }
    }

    private final Deque<Entry> entries = new ArrayDeque<>(2);
    private final Map<Object, Entry> byKey = new HashMap<>();

    /** Whether an event without a key waits, which forces an update. */
    boolean isUrgent() {
        return entries.size() > byKey.size();
    }

    boolean offer(@Nullable Object key, Object event, long intakes) {
        Entry waiting = key == null ? null : byKey.get(key);
        if (waiting != null) {
            if (waiting.writtenAt < intakes) {
                waiting.admitted = waiting.event;
            }
            waiting.event = event;
            waiting.writtenAt = intakes;
        } else if (entries.size() < CAPACITY) {
            add(key, event, intakes);
        } else {
            return false;
        }
        return true;
    }

    /** Adds an event whatever the number waiting. */
    void add(@Nullable Object key, Object event, long intakes) {
        Entry entry = new Entry(key, event, intakes);
        if (key != null) {
            byKey.put(key, entry);
        }
        entries.add(entry);
    }

    /** Takes out the next event that was here at the last intake. */
    @Nullable
    Object poll(long intakes) {
        if (entries.isEmpty() || entries.getFirst().queuedAt == intakes) {
            return null;
        }
        Entry entry = entries.removeFirst();
        if (entry.writtenAt == intakes) {
            // Were the older event dropped, one that is replaced in every tick would never arrive.
            entry.queuedAt = intakes;
            entries.add(entry);
            return entry.admitted;
        }
        if (entry.key != null) {
            byKey.remove(entry.key);
        }
        return entry.event;
    }
}
