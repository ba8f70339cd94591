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
 * The extension points for add-ons such as input. They cost nothing while unused. Parallel work may call only the
 * methods that change nothing.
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

    /** Lets an add-on observe all events, find out which are read, and send one to only some inboxes. */
    public WorldEvents events() {
        return events;
    }

    /** Entire columns, the id index, and the simulation as plain data. */
    public WorldData data() {
        return data;
    }

    /**
     * Adds a listener for spawns, destructions, and changes of parents, attachment and marks. Bulk edits then go one
     * entity at a time.
     */
    public Registration addListener(WorldListener listener) {
        editor.guard.requireSerial("addListener");
        return registration(editor.listeners.add(adapt(listener), null));
    }

    /** Adds a listener that is notified only about the entities that it follows. Other edits keep their speed. */
    public Follower addFollower(WorldListener listener) {
        editor.guard.requireSerial("addFollower");
        FollowedEntities followed = new FollowedEntities(editor);
        return new Follower(editor.guard, followed, registration(editor.listeners.add(adapt(listener), followed)));
    }

    /**
     * True if an earlier listener has edited the world again, so that the parent or attachment in the current
     * notification may be out of date. A listener should ask this before it makes edits of its own.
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
     * Runs a task when the current edit is complete: its listeners and hooks have run, and what it destroys is gone.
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
     * Whether a system that has not taken the world, or a {@link Query#forEachParallel} body, is running. Edits then
     * need {@link Commands}.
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
     * first call for one parent's children, and the first after a restore, has to visit them all.
     */
    public int siblingRank(long entity) {
        editor.guard.requireSerial("siblingRank");
        return editor.store.parentOf(entity) == Entity.NONE ? 0 : editor.store.hierarchy.rank(Entity.slot(entity));
    }

    /** Whether a fixed step is keeping the local entities out of queries, searches and lists of children. */
    public boolean hidesLocals() {
        return editor.store.hidesLocals();
    }

    /** Runs a task that is not part of the simulation, and sees the local entities even in a fixed step. */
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

    /**
     * Whether a rollback may undo what is done now, and no replay would do it again. That holds in a task of
     * {@link #runUnrepeatable} while the steps have a gate, and between steps while one is unconfirmed.
     */
    public boolean isUnrepeatable() {
        return editor.guard.isProvisional();
    }

    /** Starts to follow which blocks of rows keep their values of a component with fields. */
    public RowVersions versionsOf(Class<?> type) {
        editor.guard.requireSerial("versionsOf");
        return new RowVersions(editor, editor.store.components.of(type), snapshotGate);
    }

    /** Values under keys that snapshots and saves keep with an entity. */
    public EntityAttributes attributes() {
        return attributes;
    }

    /** Whether the entity itself has been detached. Unlike {@link Entities#isAttached}, it ignores the ancestors. */
    public boolean isDetachedItself(long entity) {
        return editor.store.hasBit(entity, Bits.DETACHED);
    }

    /** The number of restores and loads so far. While it stays the same, no id is given to a second entity. */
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
     * Makes an attached entity with no parent last as long as the world. Destroying it, detaching it or giving it a
     * parent then throws {@link IllegalStateException}. Bulk edits and {@link World#clear()} skip it, and it keeps its
     * id through restores and loads.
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
