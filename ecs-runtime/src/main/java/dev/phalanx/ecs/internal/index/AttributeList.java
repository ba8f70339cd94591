package dev.phalanx.ecs.internal.index;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;

/** Attributes as three lists of one length. Those of one entity are in the order that it got them. */
public final class AttributeList {
    /** The version of no store. */
    public static final long UNKNOWN = -1;

    /** The version of the store whose very values it holds. */
    public long version = UNKNOWN;

    public final LongArrayList entities = new LongArrayList(0);
    public final List<Object> keys = new ArrayList<>();
    public final List<Object> values = new ArrayList<>();

    public int size() {
        return entities.size();
    }

    public void add(long entity, Object key, Object value) {
        entities.add(entity);
        keys.add(key);
        values.add(value);
    }

    void clear() {
        version = UNKNOWN;
        entities.clear();
        keys.clear();
        values.clear();
    }
}
