package dev.phalanx.ecs.internal.store;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The names of entities, and the index that finds them. Entities that share a name form a ring, oldest first. */
public final class Names {
    public static final int NONE = -1;

    private final Int2ObjectOpenHashMap<String> bySlot = new Int2ObjectOpenHashMap<>();
    private final Object2IntOpenHashMap<String> firsts = new Object2IntOpenHashMap<>();
    private final Rings rings = new Rings();

    Names() {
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

    void trim() {
        bySlot.trim();
        firsts.trim();
        rings.trim();
    }
}
