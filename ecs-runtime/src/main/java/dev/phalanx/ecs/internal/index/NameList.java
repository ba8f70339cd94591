package dev.phalanx.ecs.internal.index;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;

/** The names of a world's ordinary entities, copied. Those that share one are neighbours, oldest first. */
public final class NameList {
    /** The version of a list that was not copied from a world. */
    static final long UNKNOWN = -1;

    long version = UNKNOWN;
    private final IntArrayList slots = new IntArrayList();
    private final List<String> names = new ArrayList<>();

    public int size() {
        return slots.size();
    }

    public int slot(int index) {
        return slots.getInt(index);
    }

    public String name(int index) {
        return names.get(index);
    }

    /** The slot that has had the same name for longer and is next in age, or none. */
    public int elder(int index) {
        return index > 0 && name(index - 1).equals(name(index)) ? slot(index - 1) : NameIndex.NONE;
    }

    public void add(int slot, String name) {
        slots.add(slot);
        names.add(name);
    }

    void clear() {
        slots.clear();
        names.clear();
    }
}
