package dev.phalanx.ecs.internal.spawn;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Row;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.internal.compiled.DirectSpawner;
import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.edit.LoopTracker;
import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.loop.LoopCall;
import dev.phalanx.ecs.internal.loop.LoopRunner;
import dev.phalanx.ecs.internal.query.AspectFilter;
import dev.phalanx.ecs.internal.query.RowPlan;
import dev.phalanx.ecs.internal.store.OpenFastPaths;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.ecs.internal.type.ComponentLayout;
import dev.phalanx.ecs.internal.value.ValueCopier;
import dev.phalanx.internal.Failures;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns records and templates into entities. */
public final class TemplateSpawner {
    public final DirectSpawner direct;

    private final Editor editor;
    private final LoopTracker loops;
    private final LoopRunner runner;
    private final RowSpawner spawner;
    private final SpawnLayout root;
    private final AspectFilter living;
    private final Map<Template, ResolvedTemplate> resolvedTemplates = new WeakHashMap<>();
    private final Function<Template, ResolvedTemplate> resolve;
    // The entities of the trees that are being spawned whose children are not all there yet.
    private final LongArrayList pathEntities = new LongArrayList();
    private final List<ResolvedTemplate> pathTemplates = new ArrayList<>();
    private final IntArrayList pathChildrenDone = new IntArrayList();

    private SpawnLayout recentLayout;
    private Template recentTemplate = Template.of();
    private ResolvedTemplate recentResolved;

    /** {@code living} matches every entity. */
    public TemplateSpawner(
            Editor editor,
            LoopRunner runner,
            AspectFilter living,
            BiFunction<Template, ResolvedTemplate.Maker, ResolvedTemplate> resolver) {
        this.runner = runner;
        this.editor = editor;
        loops = editor.loops;
        spawner = new RowSpawner(editor);
        root = new SpawnLayout(editor.store);
        recentLayout = root;
        direct = new FieldSpawner(spawner, root);
        this.living = living;
        ValueCopier copier = new ValueCopier(
                editor.store.values, ValueCopier.Uncopyable.REFUSED, "give each entity of a template its own");
        ResolvedTemplate.Maker maker =
                (components, labels, children) -> new ResolvedTemplate(components, labels, children, root, copier);
        resolve = template -> resolver.apply(template, maker);
        recentResolved = resolve.apply(recentTemplate);
    }

    public long spawn(Object[] components, boolean local) {
        spawner.requireAllowed(local);
        return spawner.spawn(recentLayout.fits(components) ? recentLayout : lookUp(components), components, local);
    }

    public long spawn(Template template) {
        long entity = spawner.trySpawnAgain(Objects.requireNonNull(template, "the template is null"));
        return entity != Entity.NONE ? entity : spawn(template, false);
    }

    public long spawn(Template template, boolean local) {
        spawner.requireAllowed(local);
        ResolvedTemplate resolved = resolvedOf(template);
        if (resolved.uniform && OpenFastPaths.ENABLED) {
            return spawner.spawnConstant(template, resolved.layout, resolved.values, local);
        }
        requireRoom(resolved, 1, local);
        long entity;
        editor.hooks.hold();
        try {
            entity = spawnTree(resolved, local);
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
    public long spawnMany(Template template, int count, boolean local, @Nullable Consumer<? super Row> init) {
        if (count < 0) {
            throw new IllegalArgumentException("cannot spawn " + count + " entities: the count is negative");
        }
        spawner.requireAllowed(local);
        ResolvedTemplate resolved = resolvedOf(template);
        requireRoom(resolved, count, local);
        if (count == 0) {
            return Entity.NONE;
        }
        long first;
        editor.hooks.hold();
        try {
            first = resolved.uniform && !editor.listeners.any()
                    ? spawnUniform(resolved, count, local, init)
                    : spawnTrees(resolved, count, local, init);
        } catch (RuntimeException | Error e) {
            throw editor.hooks.releaseAfter(e);
        }
        editor.hooks.release();
        return first;
    }

    private void requireRoom(ResolvedTemplate resolved, int count, boolean local) {
        (local ? editor.store.local : editor.store.ordinary).slots.requireRoom((long) count * resolved.size);
    }

    private long spawnUniform(
            ResolvedTemplate resolved, int count, boolean local, @Nullable Consumer<? super Row> init) {
        loops.settle(local);
        Table table = spawner.tableFor(resolved.layout, local);
        int from = table.size;
        spawner.spawnMany(table, resolved.layout, resolved.values, count);
        long first = table.entities[from];
        if (init != null) {
            int hiddenRows = table.isSpawnBuffer() ? 0 : count;
            RowPlan plan = loops.beginSpawning(local);
            table.hideLastRows(hiddenRows);
            try {
                plan.addRange(table, from, from + count);
                initialise(plan, init);
            } catch (Throwable e) {
                table.hideLastRows(0);
                plan.closeAfter(e);
                throw e;
            }
            table.hideLastRows(0);
            plan.close();
        }
        return first;
    }

    private long spawnTrees(ResolvedTemplate resolved, int count, boolean local, @Nullable Consumer<? super Row> init) {
        RowPlan plan = loops.beginSpawning(local);
        long first;
        try {
            first = planTrees(resolved, count, local, plan);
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

    private void initialise(RowPlan plan, Consumer<? super Row> init) {
        runner.run(LoopCall.SPAWN, plan, living, "new entities", init, init.getClass());
    }

    /** Spawns all or, if a supplier throws, none. Puts the roots in the plan and returns the first. */
    private long planTrees(ResolvedTemplate resolved, int count, boolean local, RowPlan plan) {
        long first = Entity.NONE;
        try {
            for (int i = 0; i < count; i++) {
                long entity = spawnTree(resolved, local);
                long place = editor.store.findPlace(entity);
                if (place != PackedPlaces.NOWHERE) {
                    plan.addRange(editor.store.tableAt(place), PackedPlaces.row(place), PackedPlaces.row(place) + 1);
                }
                first = i == 0 ? entity : first;
            }
        } catch (RuntimeException | Error e) {
            Failures.attempt(e, () -> Arrays.stream(plan.toEntities()).forEach(editor.destroyer::destroy));
            throw e;
        }
        return first;
    }

    /**
     * Spawns parents first, and gives each its parent once its own subtree is complete. No depth overflows the stack.
     */
    private long spawnTree(ResolvedTemplate top, boolean local) {
        // A supplier or listener may be spawning another tree, whose path comes first.
        int base = pathEntities.size();
        try {
            long first = descend(top, local);
            while (true) {
                int last = pathEntities.size() - 1;
                long entity = pathEntities.getLong(last);
                List<ResolvedTemplate> children = pathTemplates.get(last).children;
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

    private long descend(ResolvedTemplate resolved, boolean local) {
        Object[] values = resolved.nextValues();
        spawner.requireAllowed(local);
        long entity = spawner.spawn(resolved.layout, values, local);
        pathEntities.add(entity);
        pathTemplates.add(resolved);
        pathChildrenDone.add(0);
        return entity;
    }

    private void shortenPath(int length) {
        pathEntities.size(length);
        while (pathTemplates.size() > length) {
            pathTemplates.remove(pathTemplates.size() - 1);
        }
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

    private SpawnLayout lookUp(Object[] components) {
        SpawnLayout layout = root;
        for (Object component : components) {
            layout = layout.then(classOf(component));
        }
        recentLayout = layout;
        return layout;
    }

    private ResolvedTemplate resolvedOf(Template template) {
        return template == recentTemplate ? recentResolved : lookUp(template);
    }

    private ResolvedTemplate lookUp(Template template) {
        recentResolved =
                resolvedTemplates.computeIfAbsent(Objects.requireNonNull(template, "the template is null"), resolve);
        recentTemplate = template;
        return recentResolved;
    }

    /** The type that a value is held under. */
    public static Class<?> classOf(Object component) {
        if (Objects.requireNonNull(component, ComponentLayout.NULL_COMPONENT) instanceof Template) {
            throw new IllegalArgumentException(
                    "a Template is no component; spawn it alone, or add to it with template.with(component)");
        }
        // A constant with a body has a class of its own.
        return component instanceof Enum<?> constant ? constant.getDeclaringClass() : component.getClass();
    }
}
