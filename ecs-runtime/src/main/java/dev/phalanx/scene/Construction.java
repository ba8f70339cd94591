package dev.phalanx.scene;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.World;
import dev.phalanx.internal.Failures;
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
final class Construction {
    private final Scene scene;
    private final World world;

    /** In tree order. */
    private final List<Part> parts = new ArrayList<>();

    private final LongArrayList made = new LongArrayList();
    private final List<Life> lives = new ArrayList<>();

    /** The values that this build is the first to use. */
    private final Set<Design.Given> firstUsed = new HashSet<>();

    private static final class Part {
        final Design design;
        final @Nullable Part parent;
        final List<Behaviour> behaviours = new ArrayList<>();
        final Map<Class<?>, Object> components = new LinkedHashMap<>();
        final Map<Attribute<?>, Object> attributes = new LinkedHashMap<>();
        long entity;

        Part(Design design, @Nullable Part parent) {
            this.design = design;
            this.parent = parent;
        }
    }

    /** Asks the suppliers and checks what they give, before anything has changed. */
    Construction(Scene scene, Design root) {
        this.scene = scene;
        world = scene.world;
        Set<Behaviour> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Part> open = new ArrayDeque<>(List.of(new Part(root, null)));
        while (!open.isEmpty()) {
            Part part = open.pop();
            parts.add(part);
            for (Supplier<? extends Behaviour> supplier : part.design.behaviours) {
                Behaviour behaviour = Objects.requireNonNull(supplier.get(), "a supplier of behaviours gave null");
                Behaviour.requireOwnerless(behaviour);
                if (!seen.add(behaviour)) {
                    throw new IllegalStateException(
                            "behaviour " + behaviour.name() + " is in one build twice; make one for each use");
                }
                part.behaviours.add(behaviour);
            }
            part.design.components.forEach((type, given) -> part.components.put(type, take(given)));
            part.design.attributes.forEach((key, given) -> part.attributes.put(key, take(given)));
            for (int i = part.design.children.size() - 1; i >= 0; i--) {
                open.push(new Part(part.design.children.get(i), part));
            }
        }
    }

    /** Makes the tree. If {@code target} is not null, it takes the root's place. Returns the root. */
    GameObject run(@Nullable GameObject target) {
        scene.notices.hold();
        Throwable failure = Failures.attempt(null, () -> build(target));
        if (failure != null) {
            failure = undo(failure);
        }
        failure = scene.notices.resume(failure);
        Failures.rethrow(failure == null ? null : undo(failure));
        firstUsed.forEach(given -> given.used = true);
        for (Part part : parts) {
            for (Supplier<? extends Behaviour> supplier : part.design.behaviours) {
                if (supplier instanceof Design.Single single) {
                    single.used = true;
                }
            }
        }
        return new GameObject(scene, parts.get(0).entity);
    }

    private Object take(Design.Given given) {
        return !given.used && firstUsed.add(given) ? given.keepSpare(scene.rules) : given.copy(scene.rules);
    }

    private void build(@Nullable GameObject target) {
        // A hook that threw in the middle of a spawn would leave an entity whose id nobody has.
        world.extensions().asOneEdit(() -> make(target));
        lives.forEach(Life::start);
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
                lives.add(object.queue(behaviour));
            }
        }
    }

    private void spawn(Part part) {
        Design design = part.design;
        long parent = part.parent != null
                ? new GameObject(scene, part.parent.entity).asParentIn(scene)
                : parentOf(design, Entity.NONE);
        Map<Class<?>, Object> components = new LinkedHashMap<>(part.components);
        components.put(Transform.class, transformOf(part, Transform.IDENTITY, parent, null));
        Object[] values = components.values().toArray();
        part.entity = parent != Entity.NONE && Entity.isLocal(parent) ? world.spawnLocal(values) : world.spawn(values);
        made.add(part.entity);
        GameObject object = new GameObject(scene, part.entity);
        long outer = scene.edits.unfinished;
        scene.edits.unfinished = part.entity;
        try {
            label(design, object);
        } finally {
            scene.edits.unfinished = outer;
        }
        part.attributes.forEach((key, value) -> Attributes.put(object, key, value));
        if (parent != Entity.NONE) {
            world.setParent(part.entity, parent);
        }
    }

    private void edit(Part part, GameObject target) {
        Design design = part.design;
        part.entity = target.id();
        long parent = parentOf(design, world.parent(target.id()));
        Transform transform = transformOf(part, target.transform(), parent, target.find(Anchor.class));
        if (design.parent != null) {
            target.setParent(design.parent);
        }
        part.components.values().forEach(target::set);
        if (!design.placement.isEmpty()) {
            target.set(transform);
        }
        label(design, target);
        part.attributes.forEach((key, value) -> Attributes.set(target, key, value));
    }

    private long parentOf(Design design, long otherwise) {
        if (design.parent == null) {
            return otherwise;
        }
        design.parent.beginEdit("build");
        return design.parent.asParentIn(scene);
    }

    private Transform transformOf(Part part, Transform present, long parent, @Nullable Anchor presentAnchor) {
        return part.design.placement.applyTo(
                part.components.get(Transform.class) instanceof Transform given ? given : present,
                scene,
                parent,
                part.components.get(Anchor.class) instanceof Anchor anchor ? anchor : presentAnchor);
    }

    private static void label(Design design, GameObject object) {
        if (design.name != null) {
            object.setName(design.name);
        }
        design.tags.forEach(object::addTag);
        design.flags.forEach(object::setFlag);
        if (design.state != null) {
            object.setState(design.state);
        }
    }

    private @Nullable Throwable undo(Throwable cause) {
        Throwable failure = cause;
        for (Life life : lives) {
            failure = Failures.add(failure, life.end());
        }
        for (long entity : made.toLongArray()) {
            failure = Failures.attempt(failure, () -> world.destroy(entity));
        }
        return failure;
    }
}
