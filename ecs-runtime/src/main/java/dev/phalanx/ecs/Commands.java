package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.context.DeferredCall;
import dev.phalanx.ecs.internal.schedule.CommandQueue;
import dev.phalanx.ecs.internal.store.BitLabel;
import dev.phalanx.ecs.internal.type.ComponentLayout;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A queue of edits, through which parallel work spawns, destroys and changes components and marks. They are carried out
 * after the system that gave them, in the order of systems and rows. Commands that are given outside a system are
 * carried out at the end of the next {@link Query#forEachParallel}, or else before the next system, snapshot or save.
 *
 * <p>An edit of an entity that has died meanwhile is dropped. If another fails, the rest are still carried out, and
 * then the failure is thrown.
 */
public final class Commands {
    private final CommandQueue queue;

    Commands(CommandQueue queue) {
        this.queue = queue;
    }

    /**
     * Queues a spawn, and returns a placeholder. Until the commands are carried out, later ones accept it as an entity,
     * as a parent, and in an {@link EntityId} field at any depth, as do events. It is not an id, so do not store it.
     */
    public long spawn(Object... components) {
        return queue.spawn(queue.spawn, queue.copyAll(components));
    }

    /** Queues a spawn from a template, and returns a placeholder. */
    public long spawn(Template template) {
        return queue.spawn(queue.spawn, Objects.requireNonNull(template, "the template is null"));
    }

    /** Queues the spawn of a local entity, and returns a placeholder. */
    public long spawnLocal(Object... components) {
        return queue.spawn(queue.spawnLocal, queue.copyAll(components));
    }

    /** Queues the spawn of a local entity from a template, and returns a placeholder. */
    public long spawnLocal(Template template) {
        return queue.spawn(queue.spawnLocal, Objects.requireNonNull(template, "the template is null"));
    }

    /** Queues {@link World#set(long, Object)}. */
    public void set(long entity, Object component) {
        queue.add(queue.set, entity, 0, queue.copy(component));
    }

    /** Queues {@link World#set(long, Class, Object)}. */
    public <T> void set(long entity, Class<T> type, T component) {
        Object value = type.cast(Objects.requireNonNull(component, ComponentLayout.NULL_COMPONENT));
        if (type == value.getClass()) {
            set(entity, value);
        } else {
            queue.add(
                    queue.setAs,
                    entity,
                    0,
                    new CommandQueue.Typed(type, value instanceof Record ? queue.copy(value) : value));
        }
    }

    /** Queues {@link World#remove}. */
    public void remove(long entity, Class<?> type) {
        queue.add(queue.remove, entity, 0, Objects.requireNonNull(type, "the component type is null"));
    }

    /** Queues {@link World#destroy}. */
    public void destroy(long entity) {
        queue.add(queue.destroy, entity, 0, DeferredCall.NO_VALUE);
    }

    /** Queues {@link World#touch}. */
    public void touch(long entity) {
        queue.add(queue.touch, entity, 0, DeferredCall.NO_VALUE);
    }

    /** Queues {@link World#addTag}. */
    public void addTag(long entity, String tag) {
        queue.add(queue.setTag, entity, 1, BitLabel.requireTag(tag));
    }

    /** Queues {@link World#removeTag}. */
    public void removeTag(long entity, String tag) {
        queue.add(queue.setTag, entity, 0, BitLabel.requireTag(tag));
    }

    /** Queues {@link World#setFlag}. */
    public void setFlag(long entity, int flag) {
        queue.add(queue.setFlag, entity, BitLabel.requireFlag(flag), DeferredCall.NO_VALUE);
    }

    /** Queues {@link World#clearFlag}. */
    public void clearFlag(long entity, int flag) {
        queue.add(queue.setFlag, entity, -BitLabel.requireFlag(flag), DeferredCall.NO_VALUE);
    }

    /** Queues {@link World#setState}. */
    public void setState(long entity, int state) {
        queue.add(queue.setState, entity, state, DeferredCall.NO_VALUE);
    }

    /** Queues {@link World#setName}. */
    public void setName(long entity, @Nullable String name) {
        queue.add(queue.setName, entity, name == null ? 0 : 1, Objects.requireNonNullElse(name, ""));
    }

    /** Queues {@link World#setParent}. It is dropped if either has died. */
    public void setParent(long entity, long parent) {
        queue.add(
                queue.setParent,
                entity,
                parent == Entity.NONE ? parent : queue.requireKnown(parent),
                DeferredCall.NO_VALUE);
    }

    /** Queues {@link World#detach}. */
    public void detach(long entity) {
        queue.add(queue.setDetached, entity, 1, DeferredCall.NO_VALUE);
    }

    /** Queues {@link World#attach}. */
    public void attach(long entity) {
        queue.add(queue.setDetached, entity, 0, DeferredCall.NO_VALUE);
    }
}
