package dev.phalanx.render.pipeline.pose;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.World;
import dev.phalanx.render.view.Hidden;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;

/** Finds out whether an entity is in a {@link Hidden} subtree, climbing past each ancestor once a frame. */
public final class HiddenEntities {
    private static final int FEW = 256;
    private static final int UNKNOWN = 0;
    private static final int SHOWN = 1;
    private static final int HIDDEN = 2;

    private final World world;
    private final Mapper<Hidden> markers;
    private final Query marked;
    private final Long2IntOpenHashMap known = new Long2IntOpenHashMap();
    private int count;

    HiddenEntities(World world) {
        this.world = world;
        markers = world.mapper(Hidden.class);
        marked = world.query(Aspect.all(Hidden.class));
    }

    void beginFrame() {
        known.clear();
        count = marked.count();
    }

    /**
     * Whether so many entities are marked that asking each row is cheaper than a query that excludes them, which would
     * cut the tables into as many chunks.
     */
    public boolean areMany() {
        return count > FEW;
    }

    public boolean isMarked(long entity) {
        return markers.has(entity);
    }

    boolean hides(long entity) {
        if (count == 0) {
            return false;
        }
        long top = entity;
        while (top != Entity.NONE && known.get(top) == UNKNOWN && !markers.has(top)) {
            top = world.parent(top);
        }
        boolean hidden = top != Entity.NONE && known.get(top) != SHOWN;
        for (long at = entity; at != top; at = world.parent(at)) {
            known.put(at, hidden ? HIDDEN : SHOWN);
        }
        return hidden;
    }
}
