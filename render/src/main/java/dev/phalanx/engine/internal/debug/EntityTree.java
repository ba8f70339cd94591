package dev.phalanx.engine.internal.debug;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Extensions;
import dev.phalanx.ecs.IdIndex;
import dev.phalanx.ecs.TableView;
import dev.phalanx.ecs.World;
import dev.phalanx.input.InputSource;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A window on a world's entities as a tree whose branches open and close. No list of rows exists: it keeps the entity
 * at the top, and walks on from there. Parentless entities go by place: the ordinary slots, and then the local ones.
 */
public final class EntityTree {
    /** No entity, but a row that holds those of the input devices, which every game has and few look at. */
    static final long DEVICES = -1;

    record Row(long entity, int depth, boolean hasChildren, boolean open) {}

    private final World world;
    private final Extensions links;
    private final IdIndex ids;
    private final LongPredicate leftOut;
    /** They are pinned, so they keep their ids and have no parent. */
    private final LongList devices;

    private final LongOpenHashSet open = new LongOpenHashSet();
    private long top = Entity.NONE;

    /** The place of the top row's root, which outlives it. */
    private int topPlace;

    /** The local entities by slot. Like the siblings, they are listed only on demand and for one call. */
    private long @Nullable [] locals;

    private int firstLocalSlot;

    /** Siblings in order, up to the one that a walk backwards has reached. */
    private final LongArrayList siblings = new LongArrayList();

    public EntityTree(World world, LongPredicate leftOut) {
        this.world = world;
        this.leftOut = leftOut;
        links = world.extensions();
        ids = links.data().ids();
        devices = LongList.of(world.query(Aspect.all(InputSource.class)).toArray());
    }

    List<Row> rows(int count) {
        catchUpWithWorld();
        List<Row> rows = new ArrayList<>();
        for (long at = top; at != Entity.NONE; at = rows.size() < count ? next(at) : Entity.NONE) {
            rows.add(new Row(at, depthOf(at), firstChildOf(at) != Entity.NONE, open.contains(at)));
        }
        return rows;
    }

    /** How far down the top row's root is, from 0 to 1. */
    float position() {
        return (float) topPlace / Math.max(1, ids.slotCount());
    }

    void toggle(long entity) {
        if (!open.remove(entity)) {
            open.add(entity);
        }
    }

    void scroll(int rows) {
        catchUpWithWorld();
        for (int i = 0; top != Entity.NONE && i < Math.abs((long) rows); i++) {
            long other = rows > 0 ? next(top) : previous(top);
            if (other == Entity.NONE) {
                break;
            }
            top = other;
        }
        catchUpWithWorld();
    }

    void jump(float position) {
        top = Entity.NONE;
        topPlace = (int) (position * ids.slotCount());
    }

    /** Opens the entity's ancestors and, unless it is among so many rows, scrolls to it. */
    void reveal(long entity, int count) {
        for (long at = parentOf(entity); at != Entity.NONE; at = parentOf(at)) {
            open.add(at);
        }
        if (rows(count).stream().noneMatch(row -> row.entity == entity)) {
            top = entity;
            scroll(-count / 2);
        }
    }

    /** Catches up with what the game has destroyed and moved. */
    private void catchUpWithWorld() {
        locals = null;
        siblings.clear();
        open.removeIf((long entity) -> !exists(entity));
        if (!exists(top)) {
            top = rootFrom(topPlace, 1);
            top = top == Entity.NONE ? rootFrom(Math.min(topPlace, placeCount() - 1), -1) : top;
        }
        for (long at = top; at != Entity.NONE; at = parentOf(at)) {
            top = open.contains(at) ? top : at;
            if (parentOf(at) == Entity.NONE) {
                topPlace = placeOf(at);
            }
        }
    }

    private long next(long entity) {
        if (open.contains(entity) && firstChildOf(entity) != Entity.NONE) {
            return firstChildOf(entity);
        }
        long at = entity;
        while (parentOf(at) != Entity.NONE) {
            if (nextSiblingOf(at) != Entity.NONE) {
                return nextSiblingOf(at);
            }
            at = parentOf(at);
        }
        return rootFrom(placeOf(at) + 1, 1);
    }

    private long previous(long entity) {
        long parent = parentOf(entity);
        if (parent != Entity.NONE && firstChildOf(parent) == entity) {
            return parent;
        }
        long at = parent == Entity.NONE ? rootFrom(placeOf(entity) - 1, -1) : siblingBefore(parent, entity);
        while (open.contains(at) && firstChildOf(at) != Entity.NONE) {
            at = siblingBefore(at, Entity.NONE);
        }
        return at;
    }

    /** Links only lead forwards, so those passed are kept for the next step back. Before NONE comes the last. */
    private long siblingBefore(long parent, long child) {
        if (siblings.size() > 1 && siblings.topLong() == child) {
            siblings.popLong();
        } else {
            siblings.clear();
            for (long at = firstChildOf(parent); at != child; at = nextSiblingOf(at)) {
                siblings.add(at);
            }
        }
        return siblings.topLong();
    }

    private long rootFrom(int from, int step) {
        int ordinary = ids.slotCount();
        for (int place = from; place >= 0 && (place < ordinary || place < placeCount()); place += step) {
            long entity = place < ordinary ? ids.entityAt(place) : locals()[place - ordinary];
            if (entity == devices.getLong(0)) {
                return DEVICES;
            }
            if (entity != Entity.NONE && parentOf(entity) == Entity.NONE && !leftOut.test(entity)) {
                return entity;
            }
        }
        return Entity.NONE;
    }

    private boolean exists(long row) {
        return row == DEVICES || world.isAlive(row);
    }

    private long parentOf(long row) {
        return row == DEVICES ? Entity.NONE : devices.contains(row) ? DEVICES : world.parent(row);
    }

    private long firstChildOf(long row) {
        return row == DEVICES ? devices.getLong(0) : links.firstChild(row);
    }

    private long nextSiblingOf(long row) {
        int after = devices.indexOf(row) + 1;
        return after == 0 ? links.nextSibling(row) : after < devices.size() ? devices.getLong(after) : Entity.NONE;
    }

    private int placeCount() {
        return ids.slotCount() + locals().length;
    }

    private int placeOf(long entity) {
        if (entity == DEVICES) {
            return Entity.slot(devices.getLong(0));
        }
        if (!Entity.isLocal(entity)) {
            return Entity.slot(entity);
        }
        locals();
        return ids.slotCount() + Entity.slot(entity) - firstLocalSlot;
    }

    private int depthOf(long entity) {
        int depth = 0;
        for (long at = parentOf(entity); at != Entity.NONE; at = parentOf(at)) {
            depth++;
        }
        return depth;
    }

    private long[] locals() {
        if (locals == null) {
            LongArrayList all = new LongArrayList();
            for (TableView table : links.data().tables()) {
                if (table.isLocal()) {
                    all.addElements(all.size(), table.entities(), 0, table.size());
                }
            }
            firstLocalSlot = all.longStream().mapToInt(Entity::slot).min().orElse(0);
            int last = all.longStream().mapToInt(Entity::slot).max().orElse(-1);
            long[] bySlot = new long[last + 1 - firstLocalSlot];
            all.forEach((long entity) -> bySlot[Entity.slot(entity) - firstLocalSlot] = entity);
            locals = bySlot;
        }
        return locals;
    }
}
