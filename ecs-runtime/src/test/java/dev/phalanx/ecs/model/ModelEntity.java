package dev.phalanx.ecs.model;

import dev.phalanx.ecs.Entity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** All that is true of one entity. A dead one keeps the values that it had. */
final class ModelEntity {
    final long id;
    final Map<Class<?>, Object> components = new HashMap<>();
    final Set<String> tags = new TreeSet<>();
    final Set<Integer> flags = new TreeSet<>();
    final List<ModelEntity> children = new ArrayList<>();

    @Nullable
    ModelEntity parent;

    @Nullable
    String name;

    int state;
    boolean alive = true;
    boolean detached;
    boolean pinned;
    boolean deathAnnounced;
    boolean spawnedInLoop;
    /** What its row goes on reading once the component is removed. */
    int lastPoints;
    /** Its types when the outermost loop began, if they have changed since. */
    @Nullable
    Set<Class<?>> typesBeforeLoop;

    ModelEntity(long id) {
        this.id = id;
    }

    static long idOf(@Nullable ModelEntity entity) {
        return entity == null ? Entity.NONE : entity.id;
    }

    /** Takes all but the ties to parent and children from another, or from a new one to start afresh. */
    void become(ModelEntity other) {
        components.clear();
        components.putAll(other.components);
        tags.clear();
        tags.addAll(other.tags);
        flags.clear();
        flags.addAll(other.flags);
        children.clear();
        parent = null;
        name = other.name;
        state = other.state;
        alive = other.alive;
        detached = other.detached;
        pinned = other.pinned;
        deathAnnounced = false;
    }

    ModelEntity copy() {
        ModelEntity copy = new ModelEntity(id);
        copy.become(this);
        return copy;
    }

    boolean isLocal() {
        return Entity.isLocal(id);
    }

    boolean has(Class<?> type) {
        return components.containsKey(type);
    }

    <T> T get(Class<T> type) {
        return type.cast(Objects.requireNonNull(components.get(type)));
    }

    /** The types that its row has room for. */
    Set<Class<?>> columns() {
        return typesBeforeLoop != null ? typesBeforeLoop : components.keySet();
    }

    boolean isAttached() {
        return !detached && (parent == null || parent.isAttached());
    }

    boolean isInSubtreeOf(ModelEntity root) {
        return equals(root) || (parent != null && parent.isInSubtreeOf(root));
    }

    /** Itself and all below it, parents first. */
    List<ModelEntity> subtree() {
        List<ModelEntity> members = new ArrayList<>(List.of(this));
        children.forEach(child -> members.addAll(child.subtree()));
        return members;
    }

    @Override
    public String toString() {
        return Entity.toString(id);
    }
}
