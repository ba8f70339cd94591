package dev.phalanx.ecs.internal.change;

import dev.phalanx.ecs.internal.index.BitColumn;
import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.index.SlotInts;
import dev.phalanx.ecs.internal.index.SlotSet;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.OpenFastPaths;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;

/**
 * Three disjoint sets into which events are netted. Added and removed entities keep the order of events. Changed ones
 * are in slot order, which does not depend on when the write marks happened to be collected.
 */
public final class ChangeSets {
    /** One of the three sets. */
    public enum Part {
        ADDED,
        CHANGED,
        REMOVED
    }

    static final long VACANT = 0;

    final LastValues lastValues;
    private final LongArrayList added = new LongArrayList();
    private final LongArrayList removed = new LongArrayList();
    private final SlotSet changed = new SlotSet();
    /**
     * For an added entity its index plus one; for a changed one its negated generation, which may outlast the change.
     */
    private final SlotInts bySlot = new SlotInts();
    /** Keyed by whole id, since a slot may be reused while its last owner is still listed. */
    private final PositionIndex removedIndex = new PositionIndex();

    private int addedCount;

    ChangeSets(List<Component> kept) {
        lastValues = new LastValues(kept);
    }

    boolean isEmpty() {
        return addedCount == 0 && changed.size() == 0 && removedIndex.isEmpty();
    }

    public int size(Part part) {
        return switch (part) {
            case ADDED -> addedCount;
            case CHANGED -> changed.size();
            case REMOVED -> removedIndex.size();
        };
    }

    public boolean contains(Part part, long entity) {
        int entry = bySlot.get(Ids.slot(entity));
        return switch (part) {
            case ADDED -> entry > 0 && added.getLong(entry - 1) == entity;
            case CHANGED -> entry < 0 && changedIn(Ids.slot(entity)) == entity && changed.contains(Ids.slot(entity));
            case REMOVED -> removedIndex.containsKey(entity);
        };
    }

    public void forEach(Part part, LongConsumer action) {
        SetWalk walk = SetWalk.of(action, size(part));
        if (part == Part.CHANGED) {
            for (int first = 0; first <= Ids.FIRST_LOCAL_SLOT; first += Ids.FIRST_LOCAL_SLOT) {
                walk.visitSlots(changed.bitsOf(first), first, bySlot.arrayOf(first), action);
            }
        } else {
            LongArrayList log = part == Part.ADDED ? added : removed;
            walk.visitListed(log.elements(), log.size(), action);
        }
    }

    /** The first position from this one up that holds a member, or -1. */
    int next(Part part, int from) {
        if (part == Part.CHANGED) {
            return changed.next(from);
        }
        LongArrayList log = part == Part.ADDED ? added : removed;
        for (int position = from; position < log.size(); position++) {
            if (log.getLong(position) != VACANT) {
                return position;
            }
        }
        return -1;
    }

    long entityAt(Part part, int position) {
        return part == Part.CHANGED ? changedIn(position) : (part == Part.ADDED ? added : removed).getLong(position);
    }

    int removedPosition(long entity) {
        return removedIndex.get(entity);
    }

    void enter(long entity) {
        int position = removedIndex.isEmpty() ? -1 : removedIndex.remove(entity);
        if (position >= 0) {
            removed.set(position, VACANT);
            write(entity);
            return;
        }
        if (added.size() > 2 * addedCount + 64) {
            compactAdded();
        }
        added.add(entity);
        addedCount++;
        bySlot.set(Ids.slot(entity), added.size());
    }

    void write(long entity) {
        int slot = Ids.slot(entity);
        if (addedCount == 0 || bySlot.get(slot) <= 0) {
            bySlot.set(slot, -Ids.generation(entity));
            changed.set(slot, true);
        }
    }

    /** The same for the entities of one table that some bits pick, counted from a row. There must be some. */
    void writeAll(long[] entities, int from, long rows) {
        int anySlot = Ids.slot(entities[from + Long.numberOfTrailingZeros(rows)]);
        int[] entries = bySlot.arrayOf(anySlot);
        BitColumn bits = changed.bitsOf(anySlot);
        if (OpenFastPaths.ENABLED && rows == -1 && tryWriteRange(entities, from, entries, bits)) {
            return;
        }
        long others = 0;
        // Neighbouring rows often have neighbouring slots, whose bits are gathered here.
        int word = 0;
        long members = 0;
        for (long rest = rows; rest != 0; rest &= rest - 1) {
            long entity = entities[from + Long.numberOfTrailingZeros(rest)];
            int index = Ids.slot(entity) & (Ids.FIRST_LOCAL_SLOT - 1);
            if (index >= entries.length || entries[index] != -Ids.generation(entity)) {
                others |= Long.lowestOneBit(rest);
            } else if (index >>> 6 == word) {
                members |= 1L << index;
            } else {
                bits.addWord(word, members);
                word = index >>> 6;
                members = 1L << index;
            }
        }
        bits.addWord(word, members);
        for (; others != 0; others &= others - 1) {
            write(entities[from + Long.numberOfTrailingZeros(others)]);
        }
    }

    /** Returns the position for the entity's last values, or -1 if it only came and went. */
    int leave(long entity) {
        if (forget(entity)) {
            return -1;
        }
        if (removed.size() > 2 * removedIndex.size() + 64) {
            compactRemoved();
        }
        removedIndex.put(entity, removed.size());
        removed.add(entity);
        return removed.size() - 1;
    }

    /** Takes an entity out of the added and the changed, and tells whether it was added. */
    boolean forget(long entity) {
        if (addedCount == 0 && changed.size() == 0) {
            // The look at its slot would most often miss the cache.
            return false;
        }
        int slot = Ids.slot(entity);
        int entry = bySlot.get(slot);
        bySlot.set(slot, 0);
        if (entry > 0) {
            added.set(entry - 1, VACANT);
            addedCount--;
        } else if (entry < 0) {
            changed.set(slot, false);
        }
        return entry > 0;
    }

    void clearRemoved() {
        removedIndex.clear(removed);
        lastValues.release(0, removed.size());
        removed.clear();
    }

    void clear() {
        clearRemoved();
        for (int position = next(Part.ADDED, 0); position >= 0; position = next(Part.ADDED, position + 1)) {
            forget(added.getLong(position));
        }
        added.clear();
        changed.clear();
    }

    void trim() {
        compactAdded();
        compactRemoved();
        added.trim();
        removed.trim();
        changed.trim();
        bySlot.trim(slot -> bySlot.get(slot) > 0 || changed.contains(slot));
        removedIndex.trim();
        lastValues.resize(removed.size());
    }

    /** Writes 64 rows at once, if their ids lie in a range as long, which they then fill, and none is added. */
    private boolean tryWriteRange(long[] entities, int from, int[] entries, BitColumn bits) {
        long start = entities[from];
        int first = Ids.slot(start) & (Ids.FIRST_LOCAL_SLOT - 1);
        if (entities[from + Long.SIZE - 1] - start >= Long.SIZE || first + Long.SIZE > entries.length) {
            return false;
        }
        long distances = 0;
        for (int i = from; i < from + Long.SIZE; i++) {
            distances |= entities[i] - start;
        }
        for (int i = first; addedCount > 0 && i < first + Long.SIZE; i++) {
            distances |= entries[i] > 0 ? -1 : 0;
        }
        if (distances >>> 6 != 0) {
            return false;
        }
        Arrays.fill(entries, first, first + Long.SIZE, -Ids.generation(start));
        bits.setRange(first, first + Long.SIZE);
        return true;
    }

    private long changedIn(int slot) {
        return Ids.of(-bySlot.get(slot), slot);
    }

    private void compactAdded() {
        int size = 0;
        for (int position = next(Part.ADDED, 0); position >= 0; position = next(Part.ADDED, position + 1)) {
            long entity = added.getLong(position);
            added.set(size++, entity);
            bySlot.set(Ids.slot(entity), size);
        }
        added.size(size);
    }

    private void compactRemoved() {
        int size = 0;
        for (int position = next(Part.REMOVED, 0); position >= 0; position = next(Part.REMOVED, position + 1)) {
            long entity = removed.getLong(position);
            lastValues.copyTo(position, lastValues, size);
            removedIndex.put(entity, size);
            removed.set(size++, entity);
        }
        lastValues.release(size, removed.size());
        removed.size(size);
    }
}
