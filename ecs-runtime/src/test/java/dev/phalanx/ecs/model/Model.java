package dev.phalanx.ecs.model;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.WorldListener;
import dev.phalanx.ecs.model.Parts.Health;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A world made of plain collections, and the edits that touch it in one go. {@link LongEdits} has the others. */
final class Model {
    /** What a {@link WorldListener} hears. */
    record News(String what, long entity, List<Object> details) {}

    private static final int FIRST_LOCAL_SLOT = Entity.slot(new World().spawnLocal());

    final List<ModelEntity> living = new ArrayList<>();
    final List<ModelEntity> dead = new ArrayList<>();
    final Map<Long, ModelEntity> byId = new HashMap<>();
    /** In the order that they got their names. */
    final List<ModelEntity> named = new ArrayList<>();

    final List<ModelWatch> watches = new ArrayList<>();
    final Map<Class<?>, Object> resources = new HashMap<>();
    final ModelHooks hooks = new ModelHooks();
    final Deque<News> owedNews = new ArrayDeque<>();
    boolean listening;
    boolean inFixedStep;
    /** Whether the hooks of a restore are running. */
    boolean restoring;

    long steps;

    private final ModelIds ordinaryIds = new ModelIds(0);
    private final ModelIds localIds = new ModelIds(FIRST_LOCAL_SLOT);
    private final List<ModelEntity> unsettled = new ArrayList<>();
    private int loopDepth;

    ModelIds ids(boolean local) {
        return local ? localIds : ordinaryIds;
    }

    ModelEntity entity(long id) {
        return Objects.requireNonNull(byId.get(id), () -> Entity.toString(id) + " should not exist");
    }

    boolean wasIssued(ModelEntity entity) {
        return ids(entity.isLocal()).wasIssued(entity.id);
    }

    boolean isObserved() {
        return listening || hooks.any() || !watches.isEmpty();
    }

    boolean isSeen(ModelEntity entity) {
        return !inFixedStep || !entity.isLocal();
    }

    /** What a query gives now, in no particular order. */
    List<ModelEntity> find(Rule rule) {
        List<ModelEntity> found = new ArrayList<>();
        for (ModelEntity entity : living) {
            if (isSeen(entity) && rule.isFound(entity)) {
                found.add(entity);
            }
        }
        return found;
    }

    boolean inLoop() {
        return loopDepth > 0;
    }

    void beginLoop() {
        loopDepth++;
    }

    void endLoop() {
        if (--loopDepth == 0) {
            for (ModelEntity entity : unsettled) {
                entity.spawnedInLoop = false;
                entity.typesBeforeLoop = null;
            }
            unsettled.clear();
        }
    }

    /** Makes the root of a shape alone. */
    ModelEntity spawn(Shape shape, boolean local) {
        // An id that a restore has taken back comes again, and a watch knows an entity by its id alone.
        ModelEntity entity = byId.computeIfAbsent(ids(local).take(), ModelEntity::new);
        entity.become(new ModelEntity(entity.id));
        shape.values().forEach(value -> entity.components.put(value.getClass(), value));
        entity.tags.addAll(shape.tags());
        entity.flags.addAll(shape.flags());
        entity.state = shape.state();
        entity.spawnedInLoop = inLoop();
        unsettle(entity);
        living.add(entity);

        edited(entity);
        hooks.note(entity, entity.components, true);
        tell("spawned", entity.id);
        return entity;
    }

    void kill(ModelEntity entity) {
        entity.alive = false;
        if (entity.parent != null) {
            entity.parent.children.remove(entity);
        }
        setName(entity, null);
        living.remove(entity);
        dead.add(entity);
        ids(entity.isLocal()).release(entity.id);

        edited(entity);
        hooks.note(entity, entity.components, false);
    }

    void set(ModelEntity entity, Object value) {
        Class<?> type = value.getClass();
        Map<Class<?>, Object> before = snapshot(entity);
        unsettle(entity);
        Object old = entity.components.put(type, value);
        for (ModelWatch watch : watches) {
            watch.edited(entity, before);
            if (watch.changesOf.contains(type)) {
                watch.touched(entity);
            }
        }

        boolean swapped = old != null && !type.isRecord() && !old.equals(value);
        if (swapped) {
            hooks.note(entity, Map.of(type, Objects.requireNonNull(old)), false);
        }
        if (old == null || swapped) {
            hooks.note(entity, Map.of(type, value), true);
        }
        if (old == null && Parts.isMarker(type)) {
            tell("marker", entity.id, type, true);
        }
    }

    boolean remove(ModelEntity entity, Class<?> type) {
        if (!entity.has(type)) {
            return false;
        }
        Map<Class<?>, Object> before = snapshot(entity);
        unsettle(entity);
        Object old = Objects.requireNonNull(entity.components.remove(type));
        if (old instanceof Health health) {
            entity.lastPoints = health.points();
        }

        watches.forEach(watch -> watch.edited(entity, before));
        hooks.note(entity, Map.of(type, old), false);
        if (Parts.isMarker(type)) {
            tell("marker", entity.id, type, false);
        }
        return true;
    }

    void touch(ModelEntity entity) {
        watches.forEach(watch -> watch.touched(entity));
    }

    boolean setTag(ModelEntity entity, String tag, boolean present) {
        return setLabel(entity, "tag", entity.tags, tag, present);
    }

    boolean setFlag(ModelEntity entity, int flag, boolean present) {
        return setLabel(entity, "flag", entity.flags, flag, present);
    }

    void setState(ModelEntity entity, int state) {
        int old = entity.state;
        if (old != state) {
            entity.state = state;
            edited(entity);
            tell("state", entity.id, old, state);
        }
    }

    void setName(ModelEntity entity, @Nullable String name) {
        if (!Objects.equals(entity.name, name)) {
            entity.name = name;
            named.remove(entity);
            if (name != null) {
                named.add(entity);
            }
        }
    }

    static boolean mayBeParent(ModelEntity entity, @Nullable ModelEntity parent) {
        return parent == null
                || (parent.alive
                        && !entity.pinned
                        && (entity.isLocal() || !parent.isLocal())
                        && !parent.isInSubtreeOf(entity));
    }

    void setParent(ModelEntity entity, @Nullable ModelEntity parent) {
        ModelEntity old = entity.parent;
        if (Objects.equals(old, parent)) {
            return;
        }
        if (old != null) {
            old.children.remove(entity);
        }
        if (parent != null) {
            parent.children.add(entity);
        }
        entity.parent = parent;
        entity.subtree().forEach(this::edited);
        tell("parent", entity.id, ModelEntity.idOf(old), ModelEntity.idOf(parent));
    }

    boolean setDetached(ModelEntity entity, boolean detached) {
        if (entity.detached == detached) {
            return false;
        }
        entity.detached = detached;
        entity.subtree().forEach(this::edited);
        tell(detached ? "detached" : "attached", entity.id);
        return true;
    }

    void tell(String what, long entity, Object... details) {
        if (listening) {
            owedNews.add(new News(what, entity, List.of(details)));
        }
    }

    private <T> boolean setLabel(ModelEntity entity, String sort, Set<T> labels, T label, boolean present) {
        boolean differs = present ? labels.add(label) : labels.remove(label);
        if (differs) {
            edited(entity);
            tell(sort, entity.id, label, present);
        }
        return differs;
    }

    /** Comes after an edit that left the components alone. */
    void edited(ModelEntity entity) {
        Map<Class<?>, Object> components = snapshot(entity);
        watches.forEach(watch -> watch.edited(entity, components));
    }

    private Map<Class<?>, Object> snapshot(ModelEntity entity) {
        return watches.isEmpty() ? Map.of() : new HashMap<>(entity.components);
    }

    private void unsettle(ModelEntity entity) {
        if (inLoop() && entity.typesBeforeLoop == null) {
            entity.typesBeforeLoop = new HashSet<>(entity.components.keySet());
            unsettled.add(entity);
        }
    }
}
