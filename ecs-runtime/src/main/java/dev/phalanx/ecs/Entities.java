package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.index.NameIndex;
import dev.phalanx.ecs.internal.query.AccessChecks;
import dev.phalanx.ecs.internal.store.Bits;
import dev.phalanx.ecs.internal.store.Store;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Read-only access to a world's entities. A {@link World} has all these methods, and a system that has not taken the
 * world gets them from {@link SystemContext#entities()}.
 *
 * <p>On the id of a destroyed entity {@link #isAlive} and {@link #has} are false, {@link #find} is null, and every
 * other call throws {@link IllegalArgumentException}. In a fixed step, counts and lists leave out local entities.
 */
public sealed class Entities permits World {
    final Editor editor;
    final Store store;

    Entities(Editor editor) {
        this.editor = editor;
        store = editor.store;
    }

    /** Whether this is the id of a living entity. */
    public final boolean isAlive(long entity) {
        return store.isAlive(entity);
    }

    /**
     * A number that rises whenever an entity may have ceased to live, so that a holder of many ids need not test them
     * while it stays the same. It is no part of the simulation.
     */
    public final long lifeVersion() {
        return store.ordinary.slots.endings() + store.local.slots.endings();
    }

    /** The number of living entities, detached and local ones included. */
    public final int size() {
        return store.hidesLocals() ? store.ordinary.slots.alive() : store.size();
    }

    /** The entity's component; throws if it has none. A record is built anew from its columns. */
    public final <T> T get(long entity, Class<T> type) {
        return type.cast(CallsByClass.of(type).get(editor, entity, type));
    }

    /** The entity's component, or null. */
    public final <T> @Nullable T find(long entity, Class<T> type) {
        return type.cast(CallsByClass.of(type).find(editor, entity, type));
    }

    /** Whether the entity is alive and has the component. */
    public final boolean has(long entity, Class<?> type) {
        return CallsByClass.of(type).has(editor, entity, type);
    }

    /** The types of the entity's components, sorted by name. */
    public final List<Class<?>> componentTypes(long entity) {
        return store.describer.typesOf(entity);
    }

    /** The entity's name, components, tags, flags, state and parent, a line each, for people to read. */
    public final String describe(long entity) {
        componentTypes(entity)
                .forEach(type -> editor.requireRead(entity, store.components.of(type), AccessChecks.ALL_LEAVES));
        return store.describer.describe(entity);
    }

    /** Whether the entity has the tag. */
    public final boolean hasTag(long entity, String tag) {
        return store.hasBit(entity, store.bits.findTag(tag).number);
    }

    /** The entity's tags, sorted. */
    public final List<String> tags(long entity) {
        return store.describer.tagsOf(entity);
    }

    /** Whether the entity has the flag, from 1 to 128. */
    public final boolean hasFlag(long entity, int flag) {
        return store.hasBit(entity, store.bits.findFlag(flag).number);
    }

    /** The entity's flags, in rising order. */
    public final int[] flags(long entity) {
        return store.describer.flagsOf(entity);
    }

    /** The entity's state, which is 0 until it is set. */
    public final int state(long entity) {
        return store.stateOf(entity);
    }

    /** The entity's name, or null. */
    public final @Nullable String name(long entity) {
        store.place(entity);
        return store.names.of(Ids.slot(entity));
    }

    /** The attached entity that has had this name longest, or {@link Entity#NONE}. */
    public final long findByName(String name) {
        int slot = nextNamed(store.names.first(name), store.names.first(name));
        return slot == NameIndex.NONE ? Entity.NONE : store.entityIn(slot);
    }

    /** The attached entities with this name, in the order that they got it. */
    public final long[] findAllByName(String name) {
        int first = store.names.first(name);
        return IntStream.iterate(
                        nextNamed(first, first),
                        slot -> slot != NameIndex.NONE,
                        slot -> nextNamed(store.names.next(slot, first), first))
                .mapToLong(store::entityIn)
                .toArray();
    }

    /** The entity's parent, or {@link Entity#NONE}. */
    public final long parent(long entity) {
        return store.parentOf(entity);
    }

    /** The entity's children, detached ones too, in the order that they got this parent. */
    public final long[] children(long entity) {
        return store.childrenOf(entity);
    }

    /** Whether neither the entity nor any ancestor is detached, so that queries see it. */
    public final boolean isAttached(long entity) {
        return !store.hasBit(entity, Bits.HIDDEN);
    }

    /** Whether the caller is in the body of a {@link Query#forEachParallel}, and so must change nothing shared. */
    public final boolean inParallelLoop() {
        return editor.guard.isParallel() && editor.contexts.current().isSlice();
    }

    /** The first slot of a name's ring, from this one on, whose entity can be found. */
    private int nextNamed(int from, int first) {
        int slot = from;
        while (slot != NameIndex.NONE && !(store.isSeen(slot) && isAttached(store.entityIn(slot)))) {
            slot = store.names.next(slot, first);
        }
        return slot;
    }
}
