package dev.phalanx.rollback;

import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.World;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayDeque;
import java.util.Deque;

/** The last steps, each with its input and the world as it was before it. Their snapshots are reused. */
final class StepRing<I> {
    final int capacity;

    private final Deque<Snapshot> spare = new ArrayDeque<>();
    private final Long2ObjectOpenHashMap<Entry<I>> byStep = new Long2ObjectOpenHashMap<>();
    private long oldest;
    private long next;

    private record Entry<I>(Snapshot start, I input) {}

    StepRing(int capacity) {
        this.capacity = capacity;
    }

    long oldest() {
        return oldest;
    }

    long next() {
        return next;
    }

    boolean isFull() {
        return next - oldest == capacity;
    }

    Snapshot startOf(long step) {
        return byStep.get(step).start();
    }

    I inputOf(long step) {
        return byStep.get(step).input();
    }

    void setInput(long step, I input) {
        byStep.put(step, new Entry<>(startOf(step), input));
    }

    /** Keeps the step that is about to run, in place of the oldest if it is full. */
    void add(World world, I input) {
        if (isFull()) {
            spare.push(byStep.remove(oldest++).start());
        }
        byStep.put(next, new Entry<>(spare.isEmpty() ? world.snapshot() : world.snapshot(spare.pop()), input));
        next++;
    }

    void dropFrom(long step) {
        while (next > step) {
            spare.push(byStep.remove(--next).start());
        }
    }

    void restart(long step) {
        dropFrom(oldest);
        oldest = step;
        next = step;
    }
}
