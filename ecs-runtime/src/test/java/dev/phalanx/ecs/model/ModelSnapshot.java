package dev.phalanx.ecs.model;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.model.Parts.Body;
import dev.phalanx.ecs.model.Parts.Link;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A copy of a model's simulation. */
final class ModelSnapshot {
    /** A copy of each ordinary entity, by the entity itself. */
    final Map<ModelEntity, ModelEntity> entities = new LinkedHashMap<>();

    final Map<ModelEntity, List<ModelEntity>> children = new LinkedHashMap<>();
    final List<ModelEntity> named;
    final ModelIds ids = new ModelIds(0);
    final Map<ModelWatch, Runnable> rewinders = new HashMap<>();
    final Map<Class<?>, Object> resources;
    final long steps;

    ModelSnapshot(Model model) {
        for (ModelEntity entity : ordinary(model.living)) {
            entities.put(entity, entity.copy());
            children.put(entity, ordinary(entity.children));
        }
        named = ordinary(model.named);
        ids.copyFrom(model.ids(false));
        model.watches.stream().filter(ModelWatch::isSimulated).forEach(watch -> rewinders.put(watch, watch.rewinder()));
        resources = Map.copyOf(model.resources);
        steps = model.steps;
    }

    static List<ModelEntity> ordinary(List<ModelEntity> entities) {
        return entities.stream().filter(entity -> !entity.isLocal()).toList();
    }

    /** Whether it has another entity in this one's slot. */
    boolean displaces(ModelEntity entity) {
        return !entities.containsKey(entity)
                && entities.keySet().stream().anyMatch(other -> Entity.slot(other.id) == Entity.slot(entity.id));
    }

    /** All that a checksum covers, as a value. */
    List<Object> facts() {
        Map<Long, List<Object>> byId = new HashMap<>();
        entities.forEach((entity, copy) -> {
            Map<Class<?>, Object> components = new HashMap<>(copy.components);
            components.remove(Body.class);
            if (components.get(Link.class) instanceof Link link && Entity.isLocal(link.target())) {
                components.put(Link.class, new Link(Entity.NONE));
            }
            byId.put(
                    entity.id,
                    List.of(components, copy.tags, copy.flags, copy.state, copy.detached, children.get(entity)));
        });
        Map<String, List<ModelEntity>> namesakes = new HashMap<>();
        named.forEach(entity -> namesakes
                .computeIfAbsent(entities.get(entity).name, name -> new ArrayList<>())
                .add(entity));
        return List.of(byId, namesakes, ids.future(), resources, steps);
    }
}
