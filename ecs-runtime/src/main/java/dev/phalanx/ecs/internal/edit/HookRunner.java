package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.change.PastRows;
import dev.phalanx.ecs.internal.change.SubjectIndex;
import dev.phalanx.ecs.internal.context.DeferredCall;
import dev.phalanx.ecs.internal.context.DeferredCallQueue;
import dev.phalanx.ecs.internal.context.EditGuard;
import dev.phalanx.ecs.internal.context.ExecutionContexts;
import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.ecs.internal.type.ColumnBlock;
import dev.phalanx.internal.Failures;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Calls back when components come and go. The calls wait until the edit that caused them is complete, and run first in,
 * first out, so a hook's own edits nest no deeper and every hook sees events in the order that they happened.
 */
public final class HookRunner {
    /** What one edit may cause, besides {@link #CALLS_PER_ENTITY}. */
    public static final int CHAIN_LIMIT = 1_000_000;

    private static final int CALLS_PER_ENTITY = 16;

    private final Store store;
    private final EditGuard guard;
    private final ExecutionContexts contexts;
    private final Set<Hook> all = new LinkedHashSet<>();
    private final SubjectIndex<Hook, Table> byTable =
            new SubjectIndex<>(all, new Hook[0], (hook, table) -> hook.component.marker || table.has(hook.component));
    private final SubjectIndex<Hook, Component> byComponent =
            new SubjectIndex<>(all, new Hook[0], (hook, component) -> hook.component == component);
    private final DeferredCallQueue queue = new DeferredCallQueue();
    private List<Runnable> afterwards = new ArrayList<>();
    private int holds;
    private String lastRun = "";

    HookRunner(Store store, EditGuard guard, ExecutionContexts contexts) {
        this.store = store;
        this.guard = guard;
        this.contexts = contexts;
    }

    /** How many steps a chain of consequences may take before it counts as endless. */
    public static long budget(Store store) {
        return CHAIN_LIMIT + (long) CALLS_PER_ENTITY * store.size();
    }

    /** Returns what takes the hook out again. */
    public Runnable add(Component component, boolean onAdd, DeferredCall callback) {
        Hook hook = new Hook(component, onAdd, callback);
        all.add(hook);
        reindex(hook, 1);
        return () -> {
            hook.cancelled = true;
            all.remove(hook);
            reindex(hook, -1);
        };
    }

    public boolean isHeld() {
        return holds > 0;
    }

    /** Keeps hooks from running until {@link #release}. */
    public void hold() {
        holds++;
    }

    /** Ends a hold and runs what is due. */
    public void release() {
        holds--;
        finish();
    }

    /** The same after a failure, which it gives back to be thrown. */
    public RuntimeException releaseAfter(Throwable failure) {
        holds--;
        Failures.attempt(failure, this::finish);
        return Failures.unchecked(failure);
    }

    /** Runs a task once the outermost edit and its hooks have ended, which may be now. */
    public void afterEdit(Runnable task) {
        if (holds == 0) {
            task.run();
            return;
        }
        afterwards.add(task);
        // The end of an edit looks at the queue alone.
        queue.add((entity, number, value) -> {}, 0, 0, DeferredCall.NO_VALUE);
    }

    /** Ends an edit: runs what is due, and then throws the first failure. */
    void finish() {
        if (holds == 0 && !queue.isEmpty()) {
            Failures.rethrow(drain());
        }
    }

    /** Keeps a failure for the end of the outermost edit. */
    void fail(Throwable failure) {
        queue.add((entity, number, thrown) -> Failures.rethrow((Throwable) thrown), 0, 0, failure);
    }

    /** Ends a hold in the middle of an edit. */
    void resume() {
        holds--;
    }

    /** Whether an entity of this table may have a hooked component. */
    public boolean concern(Table table) {
        return !all.isEmpty() && byTable.get(table.id, table).length > 0;
    }

    public void added(long entity, Component component) {
        for (Hook hook : byComponent.get(component.number, component)) {
            hook.note(entity, true);
        }
    }

    /** Comes while the value is still there. */
    void removing(long entity, Component component) {
        for (Hook hook : byComponent.get(component.number, component)) {
            hook.note(entity, false);
        }
    }

    /** The component is gone, and a row holds what it was. */
    public void removed(long entity, Component component, PastRows past, int row) {
        for (Hook hook : byComponent.get(component.number, component)) {
            hook.note(entity, false, component.marker ? component.staging.block : past.block(component), row);
        }
    }

    public boolean any() {
        return !all.isEmpty();
    }

    /** An object that a hook may have to free has given way to another. */
    void replaced(long entity, Component component, Object old, Object value) {
        contexts.runOrDefer(() -> {
            for (Hook hook : byComponent.get(component.number, component)) {
                hook.note(entity, false, old);
            }
            for (Hook hook : byComponent.get(component.number, component)) {
                hook.note(entity, true, value);
            }
        });
    }

    /** Notes all components of an entity that has been spawned, or is about to be destroyed. */
    public void noteAll(long entity, Table logical, boolean coming) {
        for (Hook hook : byTable.get(logical.id, logical)) {
            if (store.findValue(entity, hook.component) != PackedPlaces.NOWHERE) {
                hook.note(entity, coming);
            }
        }
    }

    void trim() {
        queue.trim();
    }

    private @Nullable Throwable drain() {
        Throwable failure = null;
        long left = queue.size() + budget(store);
        holds++;
        try {
            while (!queue.isEmpty()) {
                if (left-- == 0) {
                    IllegalStateException endless = new IllegalStateException("hooks keep causing each other: after "
                            + CHAIN_LIMIT + " calls, the last for " + lastRun
                            + ", their edits are refused; give the chain an end");
                    guard.stopRunaway(EditGuard.ENDLESS_HOOKS, endless);
                    failure = failure == null ? endless : Failures.add(endless, failure);
                }
                try {
                    queue.runNext();
                } catch (Throwable e) {
                    failure = Failures.add(failure, e);
                }
            }
        } finally {
            holds--;
            guard.lower(EditGuard.ENDLESS_HOOKS);
        }
        return afterwards.isEmpty() ? failure : runAfterwards(failure);
    }

    private @Nullable Throwable runAfterwards(@Nullable Throwable earlier) {
        List<Runnable> tasks = afterwards;
        afterwards = new ArrayList<>();
        Throwable failure = earlier;
        for (Runnable task : tasks) {
            failure = Failures.attempt(failure, task);
        }
        return failure;
    }

    private void reindex(Hook hook, int change) {
        byTable.invalidate();
        byComponent.invalidate();
        hook.component.countHook(hook.onAdd, change);
        store.openPaths.close();
    }

    private final class Hook implements DeferredCall {
        final Component component;
        boolean cancelled;

        final boolean onAdd;
        private final DeferredCall callback;
        private final String name;
        private int waiting;

        /** The entities that have lost the component while calls were waiting. */
        private LongOpenHashSet lostSince = new LongOpenHashSet(0);

        Hook(Component component, boolean onAdd, DeferredCall callback) {
            this.component = component;
            this.onAdd = onAdd;
            this.callback = callback;
            name = (onAdd ? "onAdd of " : "onRemove of ") + component;
        }

        void note(long entity, boolean coming) {
            long place = store.value(entity, component);
            ColumnBlock block = component.marker ? component.staging.block : component.block(PackedPlaces.table(place));
            note(entity, coming, block, PackedPlaces.row(place));
        }

        void note(long entity, boolean coming, ColumnBlock block, int row) {
            Object value;
            try {
                value = coming == onAdd ? component.codec.read(block, row) : NO_VALUE;
            } catch (Throwable e) {
                // A handle may have written what the record's constructor refuses. The edit must still finish.
                fail(new IllegalStateException(
                        name + " cannot run for " + Ids.name(entity) + ": the record's constructor threw " + e, e));
                return;
            }
            note(entity, coming, value);
        }

        void note(long entity, boolean coming, Object value) {
            if (coming == onAdd) {
                waiting++;
                queue.add(this, entity, 0, value);
            } else if (onAdd && waiting > 0) {
                lostSince.add(entity);
            }
        }

        @Override
        public void run(long entity, long number, Object noted) {
            // What was added may have been written since, as by a template's init.
            boolean present = onAdd && component.layout.type().isRecord() && !lostSince.contains(entity);
            if (--waiting == 0 && !lostSince.isEmpty()) {
                lostSince = new LongOpenHashSet(0);
            }
            if (!cancelled) {
                lastRun = name;
                callback.run(entity, 0, present ? component.read(store.value(entity, component)) : noted);
            }
        }
    }
}
