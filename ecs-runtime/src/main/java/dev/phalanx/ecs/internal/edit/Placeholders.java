package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.type.ComponentLayout;
import dev.phalanx.ecs.internal.value.ValueLinks;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongUnaryOperator;

/** What stands for an entity until its queued spawn is carried out: a negative number that is never issued twice. */
public final class Placeholders {
    private final Store store;
    private final AtomicLong issued = new AtomicLong();
    private long expired;

    /** The entities of the placeholders that have not expired, in the order of issue; 0 until spawned. */
    private final LongArrayList entities = new LongArrayList();

    private final ValueLinks checking;
    private final ValueLinks resolving;
    private final ValueLinks finding;

    Placeholders(Store store) {
        this.store = store;
        checking = new ValueLinks(store.values, true, this::requireKnownLink);
        resolving = new ValueLinks(store.values, true, this::resolve);
        finding = new ValueLinks(store.values, true, link -> isPending(link) ? 0 : link);
    }

    public long issue() {
        return -issued.incrementAndGet();
    }

    /** Whether a value holds a present placeholder in a link, at any depth. */
    @SuppressWarnings("ReferenceEquality") // what holds none is given back as it is
    public boolean isAnyIn(Object value) {
        return issued.get() > expired && finding.inValue(value) != value;
    }

    /** Refuses a component with a negative link that is no present placeholder. */
    public void requireKnownIn(Object component) {
        inComponent(component, checking, this::requireKnownLink);
    }

    /** A component or event with ids in the place of its placeholders. */
    public Object resolveIn(Object value) {
        return issued.get() > expired ? inComponent(value, resolving, this::resolve) : value;
    }

    /** Refuses what is neither a present placeholder nor the id of an entity, living or dead. */
    public long requireKnown(long entity) {
        if (entity < 0 ? entity >= -expired || entity < -issued.get() : !store.wasIssued(entity)) {
            throw store.describer.notAlive(entity, "");
        }
        return entity;
    }

    public void fill(long placeholder, long entity) {
        int index = indexOf(placeholder);
        while (entities.size() <= index) {
            entities.add(0);
        }
        entities.set(index, entity);
    }

    /** Gives an id back as it is, and 0 for a spawn that failed. */
    public long resolve(long entity) {
        if (!isPending(entity)) {
            return entity;
        }
        return indexOf(entity) < entities.size() ? entities.getLong(indexOf(entity)) : 0;
    }

    public void expire() {
        expired = issued.get();
        entities.clear();
    }

    public void trim() {
        entities.trim();
    }

    private static Object inComponent(Object value, ValueLinks deep, LongUnaryOperator change) {
        // Columns are quicker than reflection.
        return value instanceof Record && ComponentLayout.of(value.getClass()).isPlain()
                ? ComponentLayout.of(value.getClass()).withLinks(value, change)
                : deep.inValue(value);
    }

    private long requireKnownLink(long link) {
        return link < 0 ? requireKnown(link) : link;
    }

    private boolean isPending(long link) {
        return link < -expired && link >= -issued.get();
    }

    private int indexOf(long placeholder) {
        return (int) (-placeholder - expired - 1);
    }
}
