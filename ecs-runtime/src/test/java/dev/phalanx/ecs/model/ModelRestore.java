package dev.phalanx.ecs.model;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.model.Parts.Body;
import dev.phalanx.ecs.model.Parts.Link;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.LongPredicate;

/** One restore of a model, up to the point where its hooks are owed. */
final class ModelRestore {
    private final Model model;
    private final ModelSnapshot snapshot;
    private final List<ModelEntity> pins;
    /** The pins that the snapshot does not have at all. */
    private final List<ModelEntity> newcomers;

    private final Map<ModelEntity, Map<Class<?>, Object>> before = new LinkedHashMap<>();
    /** The children that each ordinary parent of a local entity had. */
    private final Map<ModelEntity, List<ModelEntity>> families = new LinkedHashMap<>();

    ModelRestore(Model model, ModelSnapshot snapshot) {
        this.model = model;
        this.snapshot = snapshot;
        pins = ModelSnapshot.ordinary(model.living).stream()
                .filter(entity -> entity.pinned)
                .toList();
        newcomers =
                pins.stream().filter(pin -> !snapshot.entities.containsKey(pin)).toList();
    }

    boolean isRefused() {
        return newcomers.stream().anyMatch(snapshot::displaces);
    }

    /** Whether no pin has been made since the snapshot. */
    boolean isExact() {
        return newcomers.isEmpty() && pins.stream().allMatch(pin -> snapshot.entities.get(pin).pinned);
    }

    /** Returns the local entities that have lost their parents. {@code copier} tells what each body has become. */
    List<ModelEntity> run(BiFunction<ModelEntity, Body, Body> copier) {
        ModelSnapshot.ordinary(model.living).forEach(entity -> before.put(entity, Map.copyOf(entity.components)));
        model.living.stream()
                .filter(entity -> entity.isLocal() && entity.parent != null && !entity.parent.isLocal())
                .sorted(Comparator.comparingInt(entity -> Entity.slot(entity.id)))
                .forEach(guest -> families.putIfAbsent(guest.parent, List.copyOf(guest.parent.children)));
        Map<String, List<ModelEntity>> namesakes = byName(model.named);
        replaceEntities();
        replaceNames(namesakes);
        List<ModelEntity> ordinary = ModelSnapshot.ordinary(model.living);
        for (ModelEntity entity : ordinary) {
            entity.components.computeIfPresent(Body.class, (type, body) -> copier.apply(entity, (Body) body));
        }
        model.steps = snapshot.steps;
        model.resources.clear();
        model.resources.putAll(snapshot.resources);
        for (ModelWatch watch : model.watches) {
            Runnable rewinder = snapshot.rewinders.get(watch);
            if (rewinder != null) {
                rewinder.run();
            }
            // All that is news to a rewound watch is what later pins have brought in.
            watch.restored(rewinder != null ? Map.of() : before, ordinary);
        }
        before.forEach((entity, old) ->
                model.hooks.note(entity, lost(old, entity.alive ? entity.components : Map.of()), false));
        ordinary.forEach(entity ->
                model.hooks.note(entity, lost(entity.components, before.getOrDefault(entity, Map.of())), true));
        return seatLocalChildren();
    }

    private void replaceEntities() {
        for (ModelEntity entity : before.keySet()) {
            entity.alive = newcomers.contains(entity);
            entity.parent = null;
            entity.children.clear();
        }
        snapshot.entities.forEach(ModelEntity::become);
        snapshot.children.forEach((parent, children) -> children.stream()
                .filter(child -> !pins.contains(child))
                .forEach(child -> {
                    parent.children.add(child);
                    child.parent = parent;
                }));
        model.ids(false).copyFrom(snapshot.ids);
        for (ModelEntity pin : pins) {
            pin.pinned = true;
            pin.detached = false;
        }
        // A link must not come to mean another entity.
        List<Long> pinIds = Comparison.idsOf(pins);
        for (ModelEntity pin : newcomers) {
            model.ids(false).claim(pin.id);
            cutLink(pin, target -> !pinIds.contains(target) && !Entity.isLocal(target));
            snapshot.entities.keySet().forEach(entity -> cutLink(entity, target -> target == pin.id));
        }
        model.living.removeIf(entity -> !entity.isLocal());
        model.living.addAll(snapshot.entities.keySet());
        model.living.addAll(newcomers);
        model.dead.clear();
        model.byId.values().stream()
                .filter(entity -> !entity.alive && model.wasIssued(entity))
                .forEach(model.dead::add);
    }

    private static void cutLink(ModelEntity entity, LongPredicate cut) {
        if (entity.has(Link.class) && cut.test(entity.get(Link.class).target())) {
            entity.components.put(Link.class, new Link(Entity.NONE));
        }
    }

    private void replaceNames(Map<String, List<ModelEntity>> old) {
        List<ModelEntity> named = new ArrayList<>(snapshot.named);
        model.named.stream().filter(newcomers::contains).forEach(named::add);
        Map<String, List<ModelEntity>> restored = byName(named);
        old.forEach((name, bearers) -> seat(bearers, restored.computeIfAbsent(name, key -> new ArrayList<>())));
        model.named.clear();
        restored.values().forEach(model.named::addAll);
    }

    private List<ModelEntity> seatLocalChildren() {
        List<ModelEntity> orphans = new ArrayList<>();
        families.forEach((parent, children) -> {
            if (parent.alive) {
                seat(children, parent.children);
            }
            for (ModelEntity child : children) {
                if (child.isLocal() && !parent.alive) {
                    child.parent = null;
                    orphans.add(child);
                }
                if (child.isLocal()) {
                    child.subtree().forEach(model::edited);
                }
            }
        });
        return orphans;
    }

    /** Puts each local member of the old list among the ordinary ones, after as many of them as before. */
    private static void seat(List<ModelEntity> old, List<ModelEntity> ordinary) {
        for (int i = 0; i < old.size(); i++) {
            if (old.get(i).isLocal()) {
                ordinary.add(Math.min(i, ordinary.size()), old.get(i));
            }
        }
    }

    private static Map<String, List<ModelEntity>> byName(List<ModelEntity> named) {
        Map<String, List<ModelEntity>> groups = new HashMap<>();
        named.forEach(entity ->
                groups.computeIfAbsent(entity.name, name -> new ArrayList<>()).add(entity));
        return groups;
    }

    /** The components of the first that the second lacks. A body counts only if it is the same one. */
    private static Map<Class<?>, Object> lost(Map<Class<?>, Object> first, Map<Class<?>, Object> second) {
        Map<Class<?>, Object> lost = new HashMap<>(first);
        second.forEach((type, value) -> lost.remove(type, type.isRecord() ? first.get(type) : value));
        return lost;
    }
}
