package dev.phalanx.ecs.model;

import static dev.phalanx.ecs.model.Expect.require;
import static dev.phalanx.ecs.model.Expect.requireEqual;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.RefField;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.model.Parts.Caption;
import dev.phalanx.ecs.model.Parts.Health;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/** Asks a world and its model the same questions. Only those about queries can make rows move. */
final class Comparison {
    private static final List<Class<?>> TYPES_BY_NAME = Parts.STORED_TYPES.stream()
            .sorted(Comparator.comparing(Class::getName))
            .toList();

    final Mapper<Health> healths;
    final IntField points;
    final RefField<String> text;

    private final World world;
    private final Model model;

    Comparison(World world, Model model) {
        this.world = world;
        this.model = model;
        healths = world.mapper(Health.class);
        points = healths.intField("points");
        text = world.mapper(Caption.class).refField("text", String.class);
    }

    static List<Long> listOf(long[] ids) {
        return Arrays.stream(ids).boxed().toList();
    }

    static List<Long> idsOf(Collection<ModelEntity> entities) {
        return entities.stream().map(entity -> entity.id).toList();
    }

    void checkById(ModelEntity entity) {
        long id = entity.id;
        requireEqual(world.isAlive(id), entity.alive, "isAlive", entity);
        for (Class<?> type : Parts.STORED_TYPES) {
            Object value = entity.alive ? entity.components.get(type) : null;
            requireEqual(world.find(id, type), value, "a component", entity);
            requireEqual(world.mapper(type).find(id), value, "a mapper's component", entity);
            requireEqual(world.has(id, type), value != null, "has", entity);
            requireEqual(world.mapper(type).has(id), value != null, "a mapper's has", entity);
        }
        if (entity.alive) {
            checkFields(entity);
            checkLabels(entity);
            checkTies(entity);
        }
    }

    /** The questions that cost more. */
    void checkLists(ModelEntity entity) {
        long id = entity.id;
        requireEqual(
                world.componentTypes(id),
                TYPES_BY_NAME.stream().filter(entity::has).toList(),
                "types",
                entity);
        requireEqual(world.tags(id), List.copyOf(entity.tags), "tags", entity);
        requireEqual(Arrays.stream(world.flags(id)).boxed().toList(), List.copyOf(entity.flags), "flags", entity);
        List<ModelEntity> children =
                entity.children.stream().filter(model::isSeen).toList();
        requireEqual(listOf(world.children(id)), idsOf(children), "children", entity);
        String description = world.describe(id);
        require(entity.tags.stream().allMatch(description::contains), "a tag is not described", description);
    }

    void checkAllById() {
        model.living.forEach(this::checkById);
        requireEqual(
                world.size(), (int) model.living.stream().filter(model::isSeen).count(), "the size", "the world");
        for (String name : Parts.NAMES) {
            List<Long> bearers = idsOf(model.named.stream()
                    .filter(entity -> name.equals(entity.name) && entity.isAttached() && model.isSeen(entity))
                    .toList());
            requireEqual(listOf(world.findAllByName(name)), bearers, "findAllByName", name);
            requireEqual(world.findByName(name), bearers.isEmpty() ? Entity.NONE : bearers.get(0), "findByName", name);
        }
    }

    /** Returns the matches in visiting order. */
    List<ModelEntity> checkQuery(Rule rule) {
        Query query = world.query(rule.aspect());
        long[] order = query.toArray();
        long[] actual = order.clone();
        long[] expected =
                model.find(rule).stream().mapToLong(entity -> entity.id).toArray();
        Arrays.sort(actual);
        Arrays.sort(expected);
        if (!Arrays.equals(actual, expected)) {
            requireEqual(listOf(actual), listOf(expected), "the matches", rule);
        }
        requireEqual(query.count(), order.length, "the count", rule);
        requireEqual(query.first(), order.length == 0 ? Entity.NONE : order[0], "the first", rule);
        return Arrays.stream(order).mapToObj(model::entity).toList();
    }

    private void checkFields(ModelEntity entity) {
        if (entity.has(Health.class)) {
            requireEqual(points.get(entity.id), entity.get(Health.class).points(), "points", entity);
            requireEqual(healths.get(entity.id), entity.get(Health.class), "a mapper's get", entity);
        }
        if (entity.has(Caption.class)) {
            requireEqual(text.get(entity.id), entity.get(Caption.class).text(), "text", entity);
        }
    }

    private void checkLabels(ModelEntity entity) {
        for (String tag : Parts.TAGS) {
            requireEqual(world.hasTag(entity.id, tag), entity.tags.contains(tag), tag, entity);
        }
        for (int flag : Parts.FLAGS) {
            requireEqual(world.hasFlag(entity.id, flag), entity.flags.contains(flag), "a flag", entity);
        }
        requireEqual(world.state(entity.id), entity.state, "the state", entity);
    }

    private void checkTies(ModelEntity entity) {
        requireEqual(world.name(entity.id), entity.name, "the name", entity);
        requireEqual(world.parent(entity.id), ModelEntity.idOf(entity.parent), "the parent", entity);
        requireEqual(world.isAttached(entity.id), entity.isAttached(), "isAttached", entity);
        requireEqual(world.extensions().isPinned(entity.id), entity.pinned, "isPinned", entity);
    }
}
