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
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One build. It is a single edit to those who get built-in messages, and if it fails, what it made is destroyed. */
final class ObjectBuild {
    private final Scene scene;
    private final World world;

    /** In tree order. */
    private final List<Part> parts = new ArrayList<>();

    private final List<ObjectSpec.SingleBehaviour> singles = new ArrayList<>();
    private final LongArrayList made = new LongArrayList();
    private final List<BehaviourState> behaviours = new ArrayList<>();

    /** The values that this build is the first to use. */
    private final Set<ObjectSpec.ValueSource> firstUsed = new HashSet<>();

    private static final class Part {
        final ObjectSpec spec;
        final @Nullable Part parent;
        final List<Behaviour> behaviours = new ArrayList<>();
        final Map<Class<?>, Object> components = new LinkedHashMap<>();
        final Map<Attribute<?>, Object> attributes = new LinkedHashMap<>();
        long entity;

        Part(ObjectSpec spec, @Nullable Part parent) {
            this.spec = spec;
            this.parent = parent;
        }
    }

    /** Asks the suppliers and checks what they give, before anything has changed. */
    ObjectBuild(Scene scene, ObjectSpec root) {
        this.scene = scene;
        world = scene.world;
        Set<Behaviour> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Part> open = new ArrayDeque<>(List.of(new Part(root, null)));
        while (!open.isEmpty()) {
            Part part = open.pop();
            parts.add(part);
            for (Supplier<? extends Behaviour> supplier : part.spec.behaviours) {
                Behaviour behaviour = Objects.requireNonNull(supplier.get(), "a supplier of behaviours gave null");
                Behaviour.requireOwnerless(behaviour);
                if (!seen.add(behaviour)) {
                    throw new IllegalStateException(
                            "behaviour " + behaviour.name() + " is in one build twice; make one for each use");
                }
                part.behaviours.add(behaviour);
                if (supplier instanceof ObjectSpec.SingleBehaviour single) {
                    singles.add(single);
                }
            }
            part.spec.components.forEach((type, given) -> part.components.put(type, take(given)));
            part.spec.attributes.forEach((key, given) -> part.attributes.put(key, take(given)));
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

    private Object take(ObjectSpec.ValueSource given) {
        return !given.used && firstUsed.add(given) ? given.keepSpare(scene.rules) : given.copy(scene.rules);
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
        Map<Class<?>, Object> components = new LinkedHashMap<>(part.components);
        components.put(Transform.class, transformOf(part, Transform.IDENTITY, parent, null));
        Object[] values = components.values().toArray();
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
        part.attributes.forEach((key, value) -> ObjectAttributes.put(object, key, value));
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
        part.components.values().forEach(target::set);
        if (!spec.transform.isEmpty()) {
            target.set(transform);
        }
        applyNameAndMarks(spec, target);
        part.attributes.forEach((key, value) -> ObjectAttributes.set(target, key, value));
    }

    private long parentOf(ObjectSpec spec, long otherwise) {
        if (spec.parent == null) {
            return otherwise;
        }
        spec.parent.beginEdit("build");
        return spec.parent.asParentIn(scene);
    }

    private Transform transformOf(Part part, Transform present, long parent, @Nullable Anchor presentAnchor) {
        return part.spec.transform.applyTo(
                part.components.get(Transform.class) instanceof Transform given ? given : present,
                scene.coordinates,
                scene.size(),
                parent,
                part.components.get(Anchor.class) instanceof Anchor anchor ? anchor : presentAnchor);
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
