package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.edit.Loops;
import dev.phalanx.ecs.internal.edit.Recipe;
import dev.phalanx.ecs.internal.edit.Spawner;
import dev.phalanx.ecs.internal.loop.LoopCall;
import dev.phalanx.ecs.internal.loop.LoopRunner;
import dev.phalanx.ecs.internal.query.Filter;
import dev.phalanx.ecs.internal.query.Plan;
import dev.phalanx.ecs.internal.store.Places;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.ecs.internal.value.ValueCopier;
import dev.phalanx.internal.Failures;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns records and templates into entities. */
final class Spawning {
    private final Editor editor;
    private final Loops loops;
    private final LoopRunner runner;
    private final Spawner spawner;
    private final Recipe root;
    private final Filter living;
    private final Map<Template, Blueprint> blueprints = new WeakHashMap<>();
    private final Function<Template, Blueprint> resolve;
    // The entities of the trees that are being spawned whose children are not all there yet.
    private final LongArrayList pathEntities = new LongArrayList();
    private final ObjectArrayList<Blueprint> pathBlueprints = new ObjectArrayList<>();
    private final IntArrayList pathChildrenDone = new IntArrayList();

    private Recipe recentRecipe;
    private Template recentTemplate = Template.of();
    private Blueprint recentBlueprint;

    Spawning(Editor editor, LoopRunner runner) {
        this.runner = runner;
        this.editor = editor;
        loops = editor.loops;
        spawner = new Spawner(editor);
        root = new Recipe(editor.store);
        recentRecipe = root;
        living = Aspect.all().compile(editor.store);
        ValueCopier copier = new ValueCopier(
                editor.store.values, ValueCopier.Uncopyable.REFUSED, "give each entity of a template its own");
        resolve = template -> Blueprint.of(template, root, copier);
        recentBlueprint = resolve.apply(recentTemplate);
    }

    long spawn(Object[] components, boolean local) {
        admit(local);
        return spawner.spawn(recentRecipe.fits(components) ? recentRecipe : lookUp(components), components, local);
    }

    long spawn(Template template) {
        long entity = spawner.trySpawnAgain(Objects.requireNonNull(template, "the template is null"));
        return entity != Entity.NONE ? entity : spawn(template, false);
    }

    long spawn(Template template, boolean local) {
        admit(local);
        Blueprint blueprint = blueprintOf(template);
        if (blueprint.uniform) {
            return spawner.spawnConstant(template, blueprint.recipe, blueprint.values, local);
        }
        requireRoom(blueprint, 1, local);
        long entity;
        editor.hooks.hold();
        try {
            entity = spawnTree(blueprint, local);
        } catch (RuntimeException | Error e) {
            throw editor.hooks.releaseAfter(e);
        }
        editor.hooks.release();
        return entity;
    }

    /**
     * Spawns, then visits each new entity in one loop, and then lets the hooks run. Returns the first entity, if there
     * is one.
     */
    long spawnMany(Template template, int count, boolean local, @Nullable Consumer<? super Row> init) {
        if (count < 0) {
            throw new IllegalArgumentException("cannot spawn " + count + " entities: the count is negative");
        }
        admit(local);
        Blueprint blueprint = blueprintOf(template);
        requireRoom(blueprint, count, local);
        if (count == 0) {
            return Entity.NONE;
        }
        long first;
        editor.hooks.hold();
        try {
            first = blueprint.uniform && !editor.listeners.any()
                    ? spawnUniform(blueprint, count, local, init)
                    : spawnTrees(blueprint, count, local, init);
        } catch (RuntimeException | Error e) {
            throw editor.hooks.releaseAfter(e);
        }
        editor.hooks.release();
        return first;
    }

    private void admit(boolean local) {
        editor.guard.admit(local ? "spawnLocal" : "spawn", local);
    }

    private void requireRoom(Blueprint blueprint, int count, boolean local) {
        (local ? editor.store.local : editor.store.ordinary).slots.requireRoom((long) count * blueprint.size);
    }

    private long spawnUniform(Blueprint blueprint, int count, boolean local, @Nullable Consumer<? super Row> init) {
        loops.settle(local);
        Table table = spawner.tableFor(blueprint.recipe, local);
        int from = table.size;
        spawner.spawnMany(table, blueprint.recipe, blueprint.values, count);
        long first = table.entities[from];
        if (init != null) {
            int unborn = table.isNursery() ? 0 : count;
            Plan plan = loops.beginSpawning(local);
            table.unborn = unborn;
            try {
                plan.addRange(table, from, from + count);
                initialise(plan, init);
            } catch (Throwable e) {
                table.unborn = 0;
                plan.closeAfter(e);
                throw e;
            }
            table.unborn = 0;
            plan.close();
        }
        return first;
    }

    private long spawnTrees(Blueprint blueprint, int count, boolean local, @Nullable Consumer<? super Row> init) {
        Plan plan = loops.beginSpawning(local);
        long first;
        try {
            first = planTrees(blueprint, count, local, plan);
            if (init != null && plan.segments() > 0) {
                initialise(plan, init);
            }
        } catch (Throwable e) {
            plan.closeAfter(e);
            throw e;
        }
        plan.close();
        return first;
    }

    private void initialise(Plan plan, Consumer<? super Row> init) {
        runner.run(LoopCall.SPAWN, plan, living, "new entities", init, init.getClass());
    }

    /** Spawns all or, if a supplier throws, none. Puts the roots in the plan and returns the first. */
    private long planTrees(Blueprint blueprint, int count, boolean local, Plan plan) {
        long first = Entity.NONE;
        try {
            for (int i = 0; i < count; i++) {
                long entity = spawnTree(blueprint, local);
                long place = editor.store.findPlace(entity);
                if (place != Places.NOWHERE) {
                    plan.addRange(editor.store.tableAt(place), Places.row(place), Places.row(place) + 1);
                }
                first = i == 0 ? entity : first;
            }
        } catch (RuntimeException | Error e) {
            Failures.attempt(e, () -> Arrays.stream(plan.toEntities()).forEach(editor.destroyer::destroy));
            throw e;
        }
        return first;
    }

    /** Spawns parents first, and gives each its parent once its own subtree is whole. No depth overflows the stack. */
    private long spawnTree(Blueprint top, boolean local) {
        // A supplier or listener may be spawning another tree, whose path comes first.
        int base = pathEntities.size();
        try {
            long first = descend(top, local);
            while (true) {
                int last = pathEntities.size() - 1;
                long entity = pathEntities.getLong(last);
                List<Blueprint> children = pathBlueprints.get(last).children;
                int done = pathChildrenDone.getInt(last);
                if (done < children.size() && editor.store.isAlive(entity)) {
                    pathChildrenDone.set(last, done + 1);
                    descend(children.get(done), local);
                } else if (last == base) {
                    return first;
                } else {
                    shortenPath(last);
                    adopt(entity, pathEntities.getLong(last - 1));
                }
            }
        } catch (RuntimeException | Error e) {
            // Half a tree is of no use, and the caller has no id to clean it up by.
            for (int i = pathEntities.size() - 1; i >= base; i--) {
                long entity = pathEntities.getLong(i);
                Failures.attempt(e, () -> editor.destroyer.destroy(entity));
            }
            throw e;
        } finally {
            shortenPath(base);
        }
    }

    private long descend(Blueprint blueprint, boolean local) {
        Object[] values = blueprint.nextValues();
        admit(local);
        long entity = spawner.spawn(blueprint.recipe, values, local);
        pathEntities.add(entity);
        pathBlueprints.add(blueprint);
        pathChildrenDone.add(0);
        return entity;
    }

    private void shortenPath(int length) {
        pathEntities.size(length);
        pathBlueprints.size(length);
        pathChildrenDone.size(length);
    }

    // A listener may have destroyed either.
    private void adopt(long child, long parent) {
        if (!editor.store.isAlive(parent)) {
            editor.destroyer.destroy(child);
        } else if (editor.store.isAlive(child)) {
            editor.tree.setParent(child, parent);
        }
    }

    private Recipe lookUp(Object[] components) {
        Recipe recipe = root;
        for (Object component : components) {
            recipe = recipe.then(classOf(component));
        }
        recentRecipe = recipe;
        return recipe;
    }

    private Blueprint blueprintOf(Template template) {
        return template == recentTemplate ? recentBlueprint : lookUp(template);
    }

    private Blueprint lookUp(Template template) {
        recentBlueprint = blueprints.computeIfAbsent(Objects.requireNonNull(template, "the template is null"), resolve);
        recentTemplate = template;
        return recentBlueprint;
    }

    /** The type that a value is held under. */
    static Class<?> classOf(Object component) {
        if (Objects.requireNonNull(component, Mapper.NULL_COMPONENT) instanceof Template) {
            throw new IllegalArgumentException(
                    "a Template is no component; spawn it alone, or add to it with template.with(component)");
        }
        // A constant with a body has a class of its own.
        return component instanceof Enum<?> constant ? constant.getDeclaringClass() : component.getClass();
    }
}
