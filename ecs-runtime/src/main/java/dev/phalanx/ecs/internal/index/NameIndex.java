package dev.phalanx.ecs.internal.index;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The names of entities, and the index that finds them. Entities that share a name form a ring, oldest first. */
public final class NameIndex {
    public static final int NONE = -1;

    private final Int2ObjectOpenHashMap<String> bySlot = new Int2ObjectOpenHashMap<>();
    private final Object2IntOpenHashMap<String> firsts = new Object2IntOpenHashMap<>();
    private final SlotRings rings = new SlotRings();
    private final LocalRingMembers locals = new LocalRingMembers();
    private final List<String> localNames = new ArrayList<>();

    /** Stands for the names of the ordinary entities: equal versions mean equal names. */
    private long version;

    private long lastVersion;

    public NameIndex() {
        firsts.defaultReturnValue(NONE);
    }

    public @Nullable String of(int slot) {
        return bySlot.get(slot);
    }

    public int first(String name) {
        return firsts.getInt(Objects.requireNonNull(name, "the name is null"));
    }

    /** The next slot with the name, or none. */
    public int next(int slot, int first) {
        return rings.next(slot) == first ? NONE : rings.next(slot);
    }

    public void set(int slot, @Nullable String name) {
        String old = bySlot.get(slot);
        if (Objects.equals(old, name)) {
            return;
        }
        version = Ids.isLocalSlot(slot) ? version : ++lastVersion;
        if (old != null) {
            bySlot.remove(slot);
            int first = rings.leave(slot, first(old));
            if (first == NONE) {
                firsts.removeInt(old);
            } else {
                firsts.put(old, first);
            }
        }
        if (name != null) {
            bySlot.put(slot, name);
            firsts.put(name, rings.append(slot, first(name)));
        }
    }

    /** The list must be new, or a copy of these names. */
    public void copyTo(NameList list) {
        if (list.version == version) {
            return;
        }
        list.clear();
        for (String name : firsts.keySet()) {
            for (int first = first(name), slot = first; slot != NONE; slot = next(slot, first)) {
                if (!Ids.isLocalSlot(slot)) {
                    list.add(slot, name);
                }
            }
        }
        list.version = version;
    }

    /** Replaces the names of the ordinary entities. Local ones keep theirs, and their places among namesakes. */
    public void restore(NameList list) {
        if (list.version == version) {
            return;
        }
        for (String name : firsts.keySet()) {
            int first = first(name);
            locals.addRing(rings, first);
            localNames.add(name);
            while (first != NONE) {
                first = rings.leave(first, first);
            }
        }
        bySlot.clear();
        firsts.clear();
        for (int i = 0; i < list.size(); i++) {
            set(list.slot(i), list.name(i));
        }
        for (int ring = 0; ring < locals.ringCount(); ring++) {
            relinkLocals(ring, localNames.get(ring));
        }
        locals.clear();
        localNames.clear();
        version = list.version == NameList.UNKNOWN ? ++lastVersion : list.version;
    }

    public void trim() {
        bySlot.trim();
        firsts.trim();
        rings.trim();
    }

    private void relinkLocals(int ring, String name) {
        if (locals.from(ring) < locals.to(ring)) {
            firsts.put(name, rings.relink(locals, ring, first(name)));
        }
        for (int local = locals.from(ring); local < locals.to(ring); local++) {
            bySlot.put(locals.slot(local), name);
        }
    }
}
