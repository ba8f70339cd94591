package dev.phalanx.ecs.model;

import static dev.phalanx.ecs.model.Expect.requireEqual;

import dev.phalanx.ecs.Entity;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;

/**
 * The ids of the ordinary or the local entities. Hooks and listeners meet an entity before its spawn returns, so its id
 * is foretold: the slot freed last, or else the next new one.
 */
final class ModelIds {
    private final int firstSlot;
    private final List<Integer> generations = new ArrayList<>();
    private final Deque<Integer> free = new ArrayDeque<>();

    ModelIds(int firstSlot) {
        this.firstSlot = firstSlot;
    }

    long take() {
        if (free.isEmpty()) {
            free.push(firstSlot + generations.size());
            generations.add(0);
        }
        int index = free.pop() - firstSlot;
        generations.set(index, generations.get(index) + 1);
        return latestAt(index);
    }

    void release(long id) {
        free.push(Entity.slot(id));
    }

    void copyFrom(ModelIds other) {
        generations.clear();
        generations.addAll(other.generations);
        free.clear();
        free.addAll(other.free);
    }

    /** Takes an id out of turn. The new slots below it are used after those that are free. */
    void claim(long id) {
        while (generations.size() <= Entity.slot(id) - firstSlot) {
            free.addLast(firstSlot + generations.size());
            generations.add(0);
        }
        free.remove(Entity.slot(id));
        generations.set(Entity.slot(id) - firstSlot, (int) (id >>> 32));
    }

    /** False for the ids of a future that a restore has abandoned. */
    boolean wasIssued(long id) {
        int index = Entity.slot(id) - firstSlot;
        return index < generations.size() && id >>> 32 <= generations.get(index);
    }

    /** Equal for two that will give the same ids. */
    List<Object> future() {
        return List.of(List.copyOf(generations), List.copyOf(free));
    }

    int slotsUsed() {
        return generations.size();
    }

    long latestAt(int index) {
        return (long) generations.get(index) << 32 | (firstSlot + index);
    }

    /** Comes after entities were destroyed in an order that nothing could see. */
    void adoptOrder(int[] freeSlots) {
        List<Integer> order = Arrays.stream(freeSlots).boxed().toList();
        requireEqual(new HashSet<>(order), new HashSet<>(free), "the set", "free slots");
        free.clear();
        free.addAll(order);
    }
}
