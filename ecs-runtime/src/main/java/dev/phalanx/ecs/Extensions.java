package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.change.Events;
import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.edit.Interest;
import dev.phalanx.ecs.internal.edit.Listeners;
import dev.phalanx.ecs.internal.store.Bits;
import dev.phalanx.ecs.internal.store.Hierarchy;
import dev.phalanx.ecs.internal.store.Places;
import dev.phalanx.ecs.state.Merged;
import dev.phalanx.ecs.state.WorldState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Ways into a world for add-ons such as input. They cost nothing while unused. Parallel work may only ask questions.
 */
public final class Extensions {
    private final Editor editor;
    private final Scheduler scheduler;
    private final Events events;
    private final Timelines timelines;

    Extensions(Editor editor, Scheduler scheduler, Events events, Timelines timelines) {
        this.editor = editor;
        this.timelines = timelines;
        this.scheduler = scheduler;
        this.events = events;
    }

    /** Tells a listener of spawns, deaths, and edits of parents and bits. Bulk edits then go one entity at a time. */
    public Registration addListener(WorldListener listener) {
        editor.guard.requireSerial("addListener");
        return registration(editor.listeners.add(adapt(listener), null));
    }

    /** Adds a listener that hears only of the entities that it follows. Edits of the others keep their speed. */
    public Follower addFollower(WorldListener listener) {
        editor.guard.requireSerial("addFollower");
        Interest interest = new Interest(editor);
        return new Follower(editor.guard, interest, registration(editor.listeners.add(adapt(listener), interest)));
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
        return append(
                "onPhaseStart",
                task,
                () -> scheduler.startTasks.getOrDefault(phase, List.of()),
                tasks -> scheduler.startTasks.put(phase, tasks));
    }

    /**
     * Runs a task each time the outermost loop has ended and its rows have moved, and after each group of systems that
     * did parallel work. The task's own loops do not start it again.
     */
    public Registration onLoopEnd(Runnable task) {
        return append("onLoopEnd", task, () -> editor.loops.endTasks, tasks -> editor.loops.endTasks = tasks);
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

    /** Shows a tap every event, as it is put into the inboxes. */
    public Registration tapEvents(Consumer<Object> tap) {
        return append("tapEvents", tap, () -> events.taps, taps -> events.taps = taps);
    }

    /** Whether an inbox would get an event of this class. Taps do not count. */
    public boolean hasReader(Class<?> eventType) {
        return events.hasReader(Objects.requireNonNull(eventType, "the event type is null"));
    }

    /** Counts as an inbox of this type for {@link #hasReader}: for a tap that needs what is only sent to readers. */
    public Registration addReader(Class<?> eventType) {
        editor.guard.requireSerial("addReader");
        return registration(events.addReader(Objects.requireNonNull(eventType, "the event type is null")));
    }

    /** Runs a task each time an inbox has been opened or closed, so that {@link #hasReader} may have changed. */
    public Registration onReadersChanged(Runnable task) {
        return append("onReadersChanged", task, () -> events.readerTasks, tasks -> events.readerTasks = tasks);
    }

    /** Sends an event that is no part of the simulation, such as one about a local entity: FIXED inboxes skip it. */
    public void sendLocal(Object event) {
        editor.guard.requireSerial("sendLocal");
        events.send(Objects.requireNonNull(event, "the event is null"), type -> false);
    }

    /**
     * Sends an event that a replay would not repeat, such as the news of a restore. A FIXED inbox gets it only if it is
     * for exactly this class.
     */
    public void sendUnrepeatable(Object event) {
        editor.guard.requireSerial("sendUnrepeatable");
        events.send(Objects.requireNonNull(event, "the event is null"), event.getClass()::equals);
    }

    /** Sends an event to the inboxes that {@link #sendLocal} skips, those of FIXED systems, and to no other or tap. */
    public void sendToFixed(Object event) {
        editor.guard.requireSerial("sendToFixed");
        events.sendToSimulated(Objects.requireNonNull(event, "the event is null"));
    }

    /** Whether the inbox of a FIXED system would get an event of this class. */
    public boolean hasFixedReader(Class<?> eventType) {
        return events.hasSimulatedReader(Objects.requireNonNull(eventType, "the event type is null"));
    }

    /** Whether an entity is alive and matches the aspect of one of this world's queries, with its latest edits. */
    public boolean matches(long entity, Query query) {
        if (!query.belongsTo(editor)) {
            throw new IllegalArgumentException(query + " belongs to another world");
        }
        long place = editor.store.findPlace(entity);
        return place != Places.NOWHERE && query.filter.matches(editor.store.tableAt(place), Places.row(place));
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
        return editor.store.localsHidden;
    }

    /** Runs a task that is no part of the simulation: it sees the local entities even in a fixed step. */
    public void showingLocals(Runnable task) {
        editor.guard.requireSerial("showingLocals");
        boolean hidden = editor.store.localsHidden;
        editor.store.localsHidden = false;
        try {
            task.run();
        } finally {
            editor.store.localsHidden = hidden;
        }
    }

    /** Whether the entity itself has been detached, whatever its ancestors are. */
    public boolean isDetached(long entity) {
        return editor.store.hasBit(entity, Bits.DETACHED);
    }

    /** The tables that have rows, in visiting order. It is refused inside a loop, where rows may be waiting to move. */
    public List<TableView> tables() {
        if (inLoop()) {
            throw new IllegalStateException("tables cannot be called inside a loop or parallel work");
        }
        editor.loops.settle();
        return Stream.of(editor.store.ordinary, editor.store.local)
                .flatMap(realm -> IntStream.range(0, realm.rankedCount()).mapToObj(realm::ranked))
                .filter(table -> table.size > 0)
                .map(TableView::new)
                .toList();
    }

    /** The slots, generations and free list of the ordinary entities. */
    public IdIndex ids() {
        return new IdIndex(editor.store.ordinary.slots);
    }

    /**
     * The simulation as a save holds it: without transient types, and with links to local entities cut. Its arrays are
     * the world's own, and good until the next edit. It is refused in a loop or hook, as are the other calls that give
     * or take a state.
     */
    public WorldState state() {
        return timelines.state();
    }

    /** A copy of some ordinary entities alone, with every parent and link that leads to another cut. */
    public WorldState state(long[] entities) {
        return timelines.state(entities);
    }

    /** The same for the ordinary entities that match a query. */
    public WorldState state(Query query) {
        if (!query.belongsTo(editor)) {
            throw new IllegalArgumentException(query + " belongs to another world");
        }
        return state(Arrays.stream(query.toArray())
                .filter(entity -> !Entity.isLocal(entity))
                .toArray());
    }

    /**
     * Replaces the simulation as {@link World#restore} does, and keeps the ids. If an entity's slot is a pinned one's,
     * it gets a new id and the links to it follow. With some entities alone, the clock and resources stay.
     *
     * @throws InvalidStateException before anything has changed
     */
    public void load(WorldState state) {
        timelines.load(state);
    }

    /**
     * Spawns a state's entities, but for the pinned. Parents and links follow their new ids, or are cut.
     *
     * @throws InvalidStateException before anything has changed
     */
    public Merged merge(WorldState state) {
        return timelines.merge(state);
    }

    /** Which types are transient, and which have a codec. */
    public TypeRules typeRules() {
        return timelines.rules;
    }

    /** The number of restores and loads so far. Within one timeline no id is valid twice. */
    public long timeline() {
        return timelines.current();
    }

    /**
     * Has {@link World#update} ask the gate about each due step, by its number. If the answer is false, the step is not
     * run and its time is dropped. The gate may itself {@link #replay} steps. While it is set, steps are provisional
     * until they are {@link #confirm confirmed}. A world has at most one.
     */
    public Registration gateSteps(LongPredicate gate) {
        editor.guard.requireSerial("gateSteps");
        return registration(scheduler.stepControl.setGate(Objects.requireNonNull(gate, "the gate is null")));
    }

    /** The gate owner's {@link World#step()}. It runs a task between the submitted ones and the step. */
    public void step(Runnable prepare) {
        scheduler.step(Objects.requireNonNull(prepare, "the task is null"));
    }

    /**
     * Sets the step count back to an unconfirmed step and runs it, marked as a {@link Time#isReplay() replay}. What it
     * and later steps had sent to confirmed inboxes is forgotten. The caller restores a snapshot first.
     */
    public void replay(long step) {
        scheduler.replay(step);
    }

    /** Makes the steps up to this one final, and gives their events to the confirmed inboxes. */
    public void confirm(long step) {
        editor.guard.requireSerial("confirm");
        scheduler.stepControl.confirm(step);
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

    private <T> Registration append(String call, T item, Supplier<List<T>> present, Consumer<List<T>> replace) {
        editor.guard.requireSerial(call);
        Objects.requireNonNull(item, call + " was given null");
        replace.accept(Stream.concat(present.get().stream(), Stream.of(item)).toList());
        return registration(() -> {
            List<T> rest = new ArrayList<>(present.get());
            rest.remove(item);
            replace.accept(rest);
        });
    }

    private long entityIn(int slot) {
        return slot == Hierarchy.NONE ? Entity.NONE : editor.store.entityIn(slot);
    }

    private static Listeners.Listener adapt(WorldListener listener) {
        Objects.requireNonNull(listener, "the listener is null");
        return (news, entity, before, after, subject) -> {
            switch (news) {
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
        return new Registration(editor.works, undo);
    }
}
