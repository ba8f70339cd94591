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

    private final SlotRings rings = new SlotRings();
    private final List<String> localNames = new ArrayList<>();

    /** Made with the first name, since the classes of its maps take long to load. */
    private @Nullable Maps maps;

    /** Stands for the names of the ordinary entities: equal versions mean equal names. */
    private long version;

    private long lastVersion;

    private static final class Maps {
        final Int2ObjectOpenHashMap<String> bySlot = new Int2ObjectOpenHashMap<>();
        final Object2IntOpenHashMap<String> firsts = new Object2IntOpenHashMap<>();
        final LocalRingMembers locals = new LocalRingMembers();
    }

    public @Nullable String of(int slot) {
        return maps == null ? null : maps.bySlot.get(slot);
    }

    public int first(String name) {
        Objects.requireNonNull(name, "the name is null");
        return maps == null ? NONE : maps.firsts.getOrDefault(name, NONE);
    }

    /** The next slot with the name, or none. */
    public int next(int slot, int first) {
        return rings.next(slot) == first ? NONE : rings.next(slot);
    }

    public void set(int slot, @Nullable String name) {
        String old = of(slot);
        if (Objects.equals(old, name)) {
            return;
        }
        version = Ids.isLocalSlot(slot) ? version : ++lastVersion;
        if (old != null) {
            maps().bySlot.remove(slot);
            int first = rings.leave(slot, first(old));
            if (first == NONE) {
                maps().firsts.removeInt(old);
            } else {
                maps().firsts.put(old, first);
            }
        }
        if (name != null) {
            maps().bySlot.put(slot, name);
            maps().firsts.put(name, rings.append(slot, first(name)));
        }
    }

    /** The list must be new, or a copy of these names. */
    public void copyTo(NameList list) {
        if (list.version == version) {
            return;
        }
        list.clear();
        for (String name : maps().firsts.keySet()) {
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
        for (String name : maps().firsts.keySet()) {
            int first = first(name);
            maps().locals.addRing(rings, first);
            localNames.add(name);
            while (first != NONE) {
                first = rings.leave(first, first);
            }
        }
        maps().bySlot.clear();
        maps().firsts.clear();
        for (int i = 0; i < list.size(); i++) {
            set(list.slot(i), list.name(i));
        }
        for (int ring = 0; ring < maps().locals.ringCount(); ring++) {
            relinkLocals(ring, localNames.get(ring));
        }
        maps().locals.clear();
        localNames.clear();
        version = list.version == NameList.UNKNOWN ? ++lastVersion : list.version;
    }

    public void trim() {
        if (maps != null) {
            maps.bySlot.trim();
            maps.firsts.trim();
        }
        rings.trim();
    }

    private Maps maps() {
        if (maps == null) {
            maps = new Maps();
        }
        return maps;
    }

    private void relinkLocals(int ring, String name) {
        if (maps().locals.from(ring) < maps().locals.to(ring)) {
            maps().firsts.put(name, rings.relink(maps().locals, ring, first(name)));
        }
        for (int local = maps().locals.from(ring); local < maps().locals.to(ring); local++) {
            maps().bySlot.put(maps().locals.slot(local), name);
        }
    }
}
