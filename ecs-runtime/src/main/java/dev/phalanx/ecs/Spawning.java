package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.edit.Loops;
import dev.phalanx.ecs.internal.edit.Recipe;
import dev.phalanx.ecs.internal.edit.Spawner;
import dev.phalanx.ecs.internal.query.Filter;
import dev.phalanx.ecs.internal.query.Plan;
import dev.phalanx.ecs.internal.store.Places;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.ecs.internal.type.Layout;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns records and templates into entities. */
final class Spawning {
    private final Editor editor;
    private final Loops loops;
    private final Spawner spawner;
    private final Recipe root;
    private final Filter living;
    private final Map<Template, Blueprint> blueprints = new WeakHashMap<>();
    private Template recentTemplate = Template.of();
    private Blueprint recentBlueprint;

    Spawning(Editor editor) {
        this.editor = editor;
        loops = editor.loops;
        spawner = new Spawner(editor);
        root = new Recipe(editor.store);
        living = Aspect.all().compile(editor.store);
        recentBlueprint = new Blueprint(recentTemplate, root);
    }

    long spawn(Object[] components, boolean local) {
        Recipe recipe = root;
        for (Object component : components) {
            Class<?> type = Layout.classOf(Objects.requireNonNull(component, Mapper.NULL_COMPONENT));
            Recipe known = recipe.findThen(type);
            recipe = known != null ? known : recipe.then(requireComponentType(type));
        }
        return spawner.spawn(recipe, components, local);
    }

    long spawn(Template template, boolean local) {
        Blueprint blueprint = blueprintOf(template);
        return blueprint.uniform
                ? spawner.spawn(blueprint.recipe, blueprint.values, local)
                : spawnTree(blueprint, local);
    }

    /** Spawns, then visits each new entity in one loop. Returns the first, if there is one. */
    long spawnMany(Template template, int count, boolean local, @Nullable Consumer<? super Row> init) {
        if (count < 0) {
            throw new IllegalArgumentException("cannot spawn " + count + " entities: the count is negative");
        }
        (local ? editor.store.local : editor.store.ordinary).slots.requireRoom(count);
        Blueprint blueprint = blueprintOf(template);
        if (count == 0) {
            return Entity.NONE;
        }
        return blueprint.uniform
                ? spawnUniform(blueprint, count, local, init)
                : spawnTrees(blueprint, count, local, init);
    }

    private long spawnUniform(Blueprint blueprint, int count, boolean local, @Nullable Consumer<? super Row> init) {
        loops.settle();
        Table table = spawner.tableFor(blueprint.recipe, local);
        int from = table.size;
        spawner.spawnMany(table, blueprint.recipe, blueprint.values, count);
        long first = table.entities[from];
        if (init != null) {
            int level = loops.depth();
            int unborn = table.isNursery() ? 0 : count;
            Plan plan = loops.begin();
            table.unborn = unborn;
            try {
                plan.addRange(table, from, from + count);
                RowLoop.forBody(init).run(editor.store, living, plan, init);
            } finally {
                table.unborn = 0;
                loops.end(level);
            }
        }
        return first;
    }

    private long spawnTrees(Blueprint blueprint, int count, boolean local, @Nullable Consumer<? super Row> init) {
        int level = loops.depth();
        Plan plan = loops.begin();
        try {
            long first = Entity.NONE;
            for (int i = 0; i < count; i++) {
                long entity = spawnTree(blueprint, local);
                long place = editor.store.place(entity);
                plan.addRange(editor.store.tableAt(place), Places.row(place), Places.row(place) + 1);
                first = i == 0 ? entity : first;
            }
            if (init != null) {
                RowLoop.forBody(init).run(editor.store, living, plan, init);
            }
            return first;
        } finally {
            loops.end(level);
        }
    }

    private long spawnTree(Blueprint blueprint, boolean local) {
        long entity = spawner.spawn(blueprint.recipe, blueprint.nextValues(), local);
        try {
            for (int i = 0; i < blueprint.children.size(); i++) {
                editor.setParent(spawnTree(blueprint.children.get(i), local), entity);
            }
        } catch (RuntimeException e) {
            // Half a tree is of no use, and the caller has no id to clean it up by.
            editor.destroy(entity);
            throw e;
        }
        return entity;
    }

    private Blueprint blueprintOf(Template template) {
        if (template != recentTemplate) {
            Blueprint blueprint = blueprints.get(Objects.requireNonNull(template, "the template is null"));
            if (blueprint == null) {
                blueprint = new Blueprint(template, root);
                blueprints.put(template, blueprint);
            }
            recentTemplate = template;
            recentBlueprint = blueprint;
        }
        return recentBlueprint;
    }

    private static Class<?> requireComponentType(Class<?> type) {
        if (type == Template.class) {
            throw new IllegalArgumentException(
                    "a Template is no component; spawn it alone, or add to it with template.with(component)");
        }
        return type;
    }
}
