package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.change.ChangeSets;
import dev.phalanx.ecs.internal.change.ChangeSets.Part;
import dev.phalanx.ecs.internal.change.WatchLog;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.function.LongConsumer;

/** A live view of one of a {@link Watch}'s three sets. */
public final class EntitySet {
    private final Watch watch;
    private final Part part;

    EntitySet(Watch watch, Part part) {
        this.watch = watch;
        this.part = part;
    }

    /** The number of members. */
    public int size() {
        return watch.log().current().size(part);
    }

    /** Whether there is no member. */
    public boolean isEmpty() {
        return size() == 0;
    }

    /** Whether the entity is a member, in constant time. */
    public boolean contains(long entity) {
        return watch.log().current().contains(part, entity);
    }

    /** Visits the members. The action may make any edit: the watch's sets do not change until this returns. */
    public void forEach(LongConsumer action) {
        WatchLog log = watch.log();
        ChangeSets sets = log.hold();
        try {
            sets.forEach(part, action);
        } finally {
            log.release();
        }
    }

    /** The members in order, in a new array. */
    public long[] toArray() {
        LongArrayList members = new LongArrayList();
        forEach(members::add);
        return members.toLongArray();
    }

    @Override
    public String toString() {
        return Arrays.toString(toArray());
    }
}
