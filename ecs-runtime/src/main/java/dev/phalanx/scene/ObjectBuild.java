package dev.phalanx.scene;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.World;
import dev.phalanx.internal.Failures;
import dev.phalanx.scene.internal.graph.BehaviourState;
import dev.phalanx.scene.internal.spec.ObjectSpec;
import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.Transform;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One build. It is a single edit to those who get built-in messages, and if it fails, what it made is destroyed. */
final class ObjectBuild {
    private final Scene scene;
    private final World world;

    /** In tree order. */
    private final List<Part> parts = new ArrayList<>();

    private final List<ObjectSpec.SingleBehaviour> singles = new ArrayList<>();
    private final LongArrayList made = new LongArrayList(1);
    private final List<BehaviourState> behaviours = new ArrayList<>();

    /** The values that this build is the first to use. */
    private final Set<ObjectSpec.ValueSource> firstUsed = new HashSet<>();

    private static final class Part {
        final ObjectSpec spec;
        final @Nullable Part parent;

        // What this build has got for the spec's behaviours, components and attributes, in their order.
        final Behaviour[] behaviours;
        final Object[] components;
        final Object[] attributes;

        long entity;

        Part(ObjectSpec spec, @Nullable Part parent) {
            this.spec = spec;
            this.parent = parent;
            behaviours = new Behaviour[spec.behaviours.size()];
            components = new Object[spec.components.size()];
            attributes = new Object[spec.attributes.size()];
        }

        <T> @Nullable T findComponent(Class<T> type) {
            for (Object component : components) {
                if (type.isInstance(component)) {
                    return type.cast(component);
                }
            }
            return null;
        }

        void forEachAttribute(BiConsumer<Attribute<?>, Object> action) {
            int index = 0;
            for (Attribute<?> key : spec.attributes.keySet()) {
                action.accept(key, attributes[index++]);
            }
        }
    }

    /** Asks the suppliers and checks what they give, before anything has changed. */
    ObjectBuild(Scene scene, ObjectSpec root) {
        this.scene = scene;
        world = scene.world;
        Set<Behaviour> seen = Collections.newSetFromMap(new IdentityHashMap<>(root.behaviours.size()));
        Deque<Part> open = new ArrayDeque<>(root.children.size());
        for (Part part = new Part(root, null); part != null; part = open.poll()) {
            parts.add(part);
            for (int i = 0; i < part.behaviours.length; i++) {
                Supplier<? extends Behaviour> supplier = part.spec.behaviours.get(i);
                Behaviour behaviour = Objects.requireNonNull(supplier.get(), "a supplier of behaviours gave null");
                Behaviour.requireOwnerless(behaviour);
                if (!seen.add(behaviour)) {
                    throw new IllegalStateException(
                            "behaviour " + behaviour.name() + " is in one build twice; make one for each use");
                }
                part.behaviours[i] = behaviour;
                if (supplier instanceof ObjectSpec.SingleBehaviour single) {
                    singles.add(single);
                }
            }
            takeAll(part.spec.components.values(), part.components);
            takeAll(part.spec.attributes.values(), part.attributes);
            for (int i = part.spec.children.size() - 1; i >= 0; i--) {
                open.push(new Part(part.spec.children.get(i), part));
            }
        }
    }

    /** Makes the tree. If {@code target} is not null, it takes the root's place. Returns the root. */
    GameObject run(@Nullable GameObject target) {
        scene.builtIns.hold();
        Throwable failure = Failures.attempt(null, () -> build(target));
        if (failure != null) {
            failure = undo(failure);
        }
        failure = scene.builtIns.resume(failure);
        Failures.rethrow(failure == null ? null : undo(failure));
        firstUsed.forEach(given -> given.used = true);
        singles.forEach(single -> single.used = true);
        return new GameObject(scene, parts.get(0).entity);
    }

    private void takeAll(Collection<ObjectSpec.ValueSource> sources, Object[] values) {
        int index = 0;
        for (ObjectSpec.ValueSource given : sources) {
            values[index++] =
                    !given.used && firstUsed.add(given) ? given.keepSpare(scene.rules) : given.copy(scene.rules);
        }
    }

    private void build(@Nullable GameObject target) {
        // A hook that threw in the middle of a spawn would leave an entity whose id nobody has.
        world.extensions().asOneEdit(() -> make(target));
        behaviours.forEach(BehaviourState::start);
    }

    private void make(@Nullable GameObject target) {
        for (Part part : parts) {
            if (part.parent == null && target != null) {
                edit(part, target);
            } else {
                spawn(part);
            }
        }
        for (Part part : parts) {
            GameObject object = new GameObject(scene, part.entity);
            for (Behaviour behaviour : part.behaviours) {
                object.beginEdit("build");
                behaviours.add(object.queue(behaviour));
            }
        }
    }

    private void spawn(Part part) {
        ObjectSpec spec = part.spec;
        long parent = part.parent != null
                ? new GameObject(scene, part.parent.entity).asParentIn(scene)
                : parentOf(spec, Entity.NONE);
        int index = 0;
        while (index < part.components.length && !(part.components[index] instanceof Transform)) {
            index++;
        }
        Object[] values = Arrays.copyOf(part.components, Math.max(part.components.length, index + 1));
        values[index] = transformOf(part, Transform.IDENTITY, parent, null);
        part.entity = parent != Entity.NONE && Entity.isLocal(parent) ? world.spawnLocal(values) : world.spawn(values);
        made.add(part.entity);
        GameObject object = new GameObject(scene, part.entity);
        long outer = scene.listener.beingBuilt;
        scene.listener.beingBuilt = part.entity;
        try {
            applyNameAndMarks(spec, object);
        } finally {
            scene.listener.beingBuilt = outer;
        }
        part.forEachAttribute((key, value) -> ObjectAttributes.put(object, key, value));
        if (parent != Entity.NONE) {
            world.setParent(part.entity, parent);
        }
    }

    private void edit(Part part, GameObject target) {
        ObjectSpec spec = part.spec;
        part.entity = target.id();
        long parent = parentOf(spec, world.parent(target.id()));
        Transform transform = transformOf(part, target.transform(), parent, target.find(Anchor.class));
        if (spec.parent != null) {
            target.setParent(spec.parent);
        }
        Arrays.asList(part.components).forEach(target::set);
        if (!spec.transform.isEmpty()) {
            target.set(transform);
        }
        applyNameAndMarks(spec, target);
        part.forEachAttribute((key, value) -> ObjectAttributes.set(target, key, value));
    }

    private long parentOf(ObjectSpec spec, long otherwise) {
        if (spec.parent == null) {
            return otherwise;
        }
        spec.parent.beginEdit("build");
        return spec.parent.asParentIn(scene);
    }

    private Transform transformOf(Part part, Transform present, long parent, @Nullable Anchor presentAnchor) {
        Anchor anchor = part.findComponent(Anchor.class);
        return part.spec.transform.applyTo(
                Objects.requireNonNullElse(part.findComponent(Transform.class), present),
                scene.coordinates,
                scene.size(),
                parent,
                anchor != null ? anchor : presentAnchor);
    }

    private static void applyNameAndMarks(ObjectSpec spec, GameObject object) {
        if (spec.name != null) {
            object.setName(spec.name);
        }
        spec.tags.forEach(object::addTag);
        spec.flags.forEach(object::setFlag);
        if (spec.state != null) {
            object.setState(spec.state);
        }
    }

    private @Nullable Throwable undo(Throwable cause) {
        Throwable failure = BehaviourState.forAll(behaviours, cause, BehaviourState::end);
        for (long entity : made.toLongArray()) {
            failure = Failures.attempt(failure, () -> world.destroy(entity));
        }
        return failure;
    }
}
