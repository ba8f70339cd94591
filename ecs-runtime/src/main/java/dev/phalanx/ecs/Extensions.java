package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.change.EventRouter;
import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.edit.FollowedEntities;
import dev.phalanx.ecs.internal.edit.ListenerNotifier;
import dev.phalanx.ecs.internal.index.Hierarchy;
import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.schedule.Scheduler;
import dev.phalanx.ecs.internal.store.Bits;
import java.util.Objects;
import java.util.function.LongPredicate;

/**
 * Ways into a world for add-ons such as input. They cost nothing while unused. Parallel work may only ask questions.
 */
public final class Extensions {
    private final Editor editor;
    private final Scheduler scheduler;
    private final SnapshotGate snapshotGate;
    private final WorldEvents events;
    private final WorldData data;
    private final EntityAttributes attributes;

    Extensions(Editor editor, Scheduler scheduler, EventRouter events, SnapshotGate snapshotGate) {
        this.editor = editor;
        this.snapshotGate = snapshotGate;
        this.scheduler = scheduler;
        this.events = new WorldEvents(editor, events);
        data = new WorldData(editor, snapshotGate);
        attributes = new EntityAttributes(editor);
    }

    /** Taps on the events, who reads them, and ways to send one to only some inboxes. */
    public WorldEvents events() {
        return events;
    }

    /** Whole columns, the id index, and the simulation as plain data. */
    public WorldData data() {
        return data;
    }

    /** Tells a listener of spawns, deaths, and edits of parents and bits. Bulk edits then go one entity at a time. */
    public Registration addListener(WorldListener listener) {
        editor.guard.requireSerial("addListener");
        return registration(editor.listeners.add(adapt(listener), null));
    }

    /** Adds a listener that hears only of the entities that it follows. Edits of the others keep their speed. */
    public Follower addFollower(WorldListener listener) {
        editor.guard.requireSerial("addFollower");
        FollowedEntities followed = new FollowedEntities(editor);
        return new Follower(editor.guard, followed, registration(editor.listeners.add(adapt(listener), followed)));
    }

    /**
     * For a listener to ask before it edits: whether an earlier listener has made further edits, so that the world is
     * ahead of the news of a parent or attachment.
     */
    public boolean isNewsLate() {
        return editor.listeners.wasLate();
    }

    /**
     * Makes several edits count as one: hooks, {@link #afterEdit} tasks and the failures of listeners wait until all
     * have been made. If {@code edits} throws, those made so far stay.
     */
    public void asOneEdit(Runnable edits) {
        editor.guard.requireSerial("asOneEdit");
        Objects.requireNonNull(edits, "the edits are null");
        editor.hooks.hold();
        try {
            edits.run();
        } catch (Throwable e) {
            throw editor.hooks.releaseAfter(e);
        }
        editor.hooks.release();
    }

    /**
     * Runs a task when the edit that is under way is whole: after its listeners and hooks, with what it destroyed dead.
     * Outside an edit, the task runs now. Its exception reaches the caller of the edit.
     */
    public void afterEdit(Runnable task) {
        editor.guard.requireSerial("afterEdit");
        editor.hooks.afterEdit(Objects.requireNonNull(task, "the task is null"));
    }

    /** Runs a task each time the phase starts, before its systems; for FIXED, before each step. */
    public Registration onPhaseStart(Phase phase, Runnable task) {
        Objects.requireNonNull(phase, "the phase is null");
        return Registration.append(editor, "onPhaseStart", task, scheduler.startTasks(phase));
    }

    /**
     * Runs a task each time the outermost loop has ended and its rows have moved, and after each group of systems that
     * did parallel work. The task's own loops do not start it again.
     */
    public Registration onLoopEnd(Runnable task) {
        return Registration.append(editor, "onLoopEnd", task, editor.loops.endTasks);
    }

    /** Whether a loop or parallel work is running, so that {@link #onLoopEnd} tasks are still to come. */
    public boolean inLoop() {
        return editor.loops.isRunning();
    }

    /** Whether a step could run now: the world is open, and no system, loop, hook or submitted task is running. */
    public boolean isIdle() {
        return !scheduler.isClosed() && scheduler.occupation() == null;
    }

    /**
     * Whether a system without the world or a {@link Query#forEachParallel} body is running, so that edits need {@link
     * Commands}.
     */
    public boolean inParallelWork() {
        return editor.guard.isParallel();
    }

    /** Whether an entity is alive and matches the aspect of one of this world's queries, with its latest edits. */
    public boolean matches(long entity, Query query) {
        if (!query.belongsTo(editor)) {
            throw new IllegalArgumentException(query + " belongs to another world");
        }
        long place = editor.store.findPlace(entity);
        return place != PackedPlaces.NOWHERE
                && query.filter.matches(editor.store.tableAt(place), PackedPlaces.row(place));
    }

    /** The entity's first child, or {@link Entity#NONE}. Local ones count even in a fixed step. */
    public long firstChild(long entity) {
        editor.store.place(entity);
        return entityIn(editor.store.hierarchy.firstChild(Entity.slot(entity)));
    }

    /** The next child of the entity's parent, or {@link Entity#NONE}. Local ones count even in a fixed step. */
    public long nextSibling(long entity) {
        return editor.store.parentOf(entity) == Entity.NONE
                ? Entity.NONE
                : entityIn(editor.store.hierarchy.nextSibling(Entity.slot(entity)));
    }

    /**
     * A number that orders the entity among its parent's children, until the next edit; 0 if it has no parent. Only the
     * first call for a family, and the first after a restore, looks at all of it.
     */
    public int siblingRank(long entity) {
        editor.guard.requireSerial("siblingRank");
        return editor.store.parentOf(entity) == Entity.NONE ? 0 : editor.store.hierarchy.rank(Entity.slot(entity));
    }

    /** Whether a fixed step is keeping the local entities out of queries, searches and lists of children. */
    public boolean hidesLocals() {
        return editor.store.hidesLocals();
    }

    /** Runs a task that is no part of the simulation: it sees the local entities even in a fixed step. */
    public void showingLocals(Runnable task) {
        editor.guard.requireSerial("showingLocals");
        boolean hidden = editor.store.hidesLocals();
        editor.store.hideLocals(false);
        try {
            task.run();
        } finally {
            editor.store.hideLocals(hidden);
        }
    }

    /**
     * Runs a part of a fixed step that a replay leaves out. While the steps have a {@link #gateSteps gate}, it may not
     * change the simulation.
     */
    public void runUnrepeatable(Runnable task) {
        editor.guard.requireSerial("runUnrepeatable");
        boolean provisional = editor.guard.isProvisional();
        editor.guard.setProvisional(provisional || scheduler.stepControl.isGated());
        try {
            task.run();
        } finally {
            editor.guard.setProvisional(provisional && scheduler.stepControl.isGated());
        }
    }

    /** Values under keys that snapshots and saves keep with an entity. */
    public EntityAttributes attributes() {
        return attributes;
    }

    /** Whether the entity itself has been detached. Unlike {@link Entities#isAttached}, it ignores the ancestors. */
    public boolean isDetachedItself(long entity) {
        return editor.store.hasBit(entity, Bits.DETACHED);
    }

    /** The number of restores and loads so far. Within one timeline no id is valid twice. */
    public long timeline() {
        return snapshotGate.current();
    }

    /**
     * Takes over the fixed steps: {@link World#update} asks the test about each due step, by its number. If the answer
     * is false, the step is not run and its time is dropped. The test may itself {@link StepGate#replay replay} steps.
     * A world has at most one gate.
     */
    public StepGate gateSteps(LongPredicate test) {
        editor.guard.requireSerial("gateSteps");
        return new StepGate(editor, scheduler, snapshotGate, Objects.requireNonNull(test, "the test is null"));
    }

    /**
     * Makes an attached entity with no parent last as long as the world. It refuses to be destroyed, detached or given
     * a parent, bulk edits and {@link World#clear()} skip it, and it keeps its id through restores and loads.
     */
    public void pin(long entity) {
        editor.tree.pin(entity);
    }

    /** Whether the entity has been pinned. */
    public boolean isPinned(long entity) {
        return editor.store.hasBit(entity, Bits.PINNED);
    }

    private long entityIn(int slot) {
        return slot == Hierarchy.NONE ? Entity.NONE : editor.store.entityIn(slot);
    }

    private static ListenerNotifier.Listener adapt(WorldListener listener) {
        Objects.requireNonNull(listener, "the listener is null");
        return (notification, entity, before, after, subject) -> {
            switch (notification) {
                case SPAWNED -> listener.spawned(entity);
                case DESTROYING -> listener.destroying(entity);
                case PARENT -> listener.parentChanged(entity, before, after);
                case DETACHED -> listener.detached(entity);
                case ATTACHED -> listener.attached(entity);
                case MARKER -> listener.markerChanged(entity, (Class<?>) subject, after != 0);
                case TAG -> listener.tagChanged(entity, (String) subject, after != 0);
                case FLAG -> listener.flagChanged(entity, (Integer) subject, after != 0);
                case STATE -> listener.stateChanged(entity, (int) before, (int) after);
                case CLEARING -> listener.clearing();
                case CLEARED -> listener.cleared();
                case RESTORED -> listener.restored();
                case LOADED -> listener.loaded();
            }
        };
    }

    private Registration registration(Runnable undo) {
        return new Registration(editor.contexts, undo);
    }
}
