package dev.phalanx.ecs.internal.transfer;

import dev.phalanx.ecs.internal.change.EventRouter;
import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.edit.ListenerNotifier.Notification;
import dev.phalanx.ecs.internal.index.EntitySlots;
import dev.phalanx.ecs.internal.index.EntitySlotsBuilder;
import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.schedule.ScheduledSystem;
import dev.phalanx.ecs.internal.schedule.StepControl;
import dev.phalanx.ecs.internal.snapshot.ImageRestorer;
import dev.phalanx.ecs.internal.snapshot.SnapshotCopier;
import dev.phalanx.ecs.internal.snapshot.TimelineTracker;
import dev.phalanx.ecs.internal.snapshot.WorldImage;
import dev.phalanx.ecs.internal.snapshot.WorldSingletons;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.value.TypePolicy;
import dev.phalanx.ecs.state.Merged;
import dev.phalanx.ecs.state.Simulation;
import dev.phalanx.ecs.state.WorldState;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One world's way to snapshots, checksums and plain data. The caller has made sure that no loop or edit is running. */
public final class SnapshotService {
    private final Editor editor;
    private final Store store;
    private final EventRouter events;
    private final StepControl steps;
    private final WorldSingletons world;
    private final TypePolicy rules;
    private final TimelineTracker timelines;
    private final List<ScheduledSystem> stateful = new ArrayList<>();
    private SnapshotCopier taking;
    private SnapshotCopier restoring;
    private ImageRestorer restorer;
    private WorldImage borrowed;

    /** What the last snapshot that might have been refused has taken the place of. */
    private @Nullable WorldImage spare;

    private long earlierTimelines;

    public SnapshotService(Editor editor, EventRouter events, StepControl steps, WorldSingletons world) {
        this.editor = editor;
        this.events = events;
        this.steps = steps;
        this.world = world;
        store = editor.store;
        rules = store.values.rules;
        timelines = new TimelineTracker(editor.listeners);
        makeWorkingCopies();
    }

    /** How many restores and loads there have been. */
    public long timeline() {
        return earlierTimelines + restorer.count();
    }

    public boolean owns(WorldImage image) {
        return image.store == store;
    }

    /** Copies the simulation, into an old image of this world if one is given. A refusal leaves that as it was. */
    public WorldImage capture(@Nullable WorldImage old) {
        settle();
        boolean inPlace = old != null && !mayRefuseCopy();
        WorldImage image = inPlace ? Objects.requireNonNull(old) : spare != null ? spare : newImage();
        try {
            image.copyEntities(taking);
            image.takeResources(world, steps.steps(), taking);
            image.takeSystems(statefulSystems(), taking, steps.isGated());
        } finally {
            taking.forget();
        }
        spare = inPlace ? spare : old;
        timelines.noteTaken(image.fork);
        return image;
    }

    public void restore(WorldImage image) {
        settle();
        WorldImage fitted = image;
        if (!PinnedEntities.areAllIn(image)) {
            PinnedEntities pins = new PinnedEntities(borrow(), false);
            fitted = StateImporter.imageOf(pins.fitInto(new StateExporter(image).everything(), image), store);
            fitted.arrivals = pins.arrivals(image, fitted);
            fitted.systems.addAll(image.systems);
            fitted.fork = image.fork;
        }
        restorer.restore(fitted, restoring, Notification.RESTORED);
    }

    public long checksum() {
        return borrowChecksummed().checksum();
    }

    public WorldState state() {
        settle();
        borrow().takeSystems(statefulSystems(), SnapshotCopier.NONE, steps.isGated());
        return StateExporter.forSaving(borrowed);
    }

    public WorldState state(long[] entities) {
        return StateExporter.forSaving(borrow(), entities);
    }

    public void load(WorldState given) {
        settle();
        given.tables().forEach(StateChecks::checkTable);
        Simulation stored = given.simulation() != null ? withTransients(given.simulation()) : simulationFor(given);
        StateChecks.checkSimulation(stored);
        WorldState state = given.with(stored);
        WorldImage image = StateImporter.imageOf(state, store);
        PinnedEntities pins = new PinnedEntities(borrow(), true);
        if (!PinnedEntities.areAllIn(image) || pins.haveTransients()) {
            state = pins.fitInto(state, image);
            WorldImage fitted = StateImporter.imageOf(state, store);
            fitted.arrivals = pins.arrivals(image, fitted);
            image = fitted;
        }
        if (given.attributes() == null) {
            pins.keepAttributesIn(image);
        }
        image.systems.addAll(
                SystemPairing.pair(Objects.requireNonNull(state.simulation()).systems(), statefulSystems()));
        restorer.restore(image, SnapshotCopier.NONE, Notification.LOADED);
    }

    public Merged merge(WorldState state) {
        editor.loops.settle();
        return new StateMerger(editor).merge(state);
    }

    /** Lets go of the copies and loans that make later calls cheap. */
    public void trim() {
        earlierTimelines = timeline();
        makeWorkingCopies();
    }

    private void makeWorkingCopies() {
        taking = SnapshotCopier.forTaking(store.values);
        restoring = SnapshotCopier.forRestoring(store.values);
        restorer = new ImageRestorer(editor, events, steps, world, timelines);
        borrowed = new WorldImage(store);
        spare = null;
    }

    private WorldImage newImage() {
        WorldImage image = new WorldImage(store);
        timelines.track(image.fork);
        return image;
    }

    /** False for a world of plain values. */
    private boolean mayRefuseCopy() {
        List<Component> components = store.components.all();
        for (int i = 0; i < components.size(); i++) {
            if (taking.concerns(components.get(i))) {
                return true;
            }
        }
        List<ScheduledSystem> systems = statefulSystems();
        for (int i = 0; i < systems.size(); i++) {
            if (systems.get(i).hasUnreadEvents()) {
                return true;
            }
        }
        borrowed.takeResources(world, steps.steps(), SnapshotCopier.NONE);
        for (int i = 0; i < borrowed.resources.size(); i++) {
            if (!store.values.isValue(borrowed.resources.get(i).getClass())) {
                return true;
            }
        }
        return !store.attributes.isEmpty();
    }

    private void settle() {
        editor.loops.settle();
        editor.watchers.marks.collect();
    }

    private WorldImage borrow() {
        borrowChecksummed().borrowAttributes();
        return borrowed;
    }

    private WorldImage borrowChecksummed() {
        editor.loops.settle();
        borrowed.borrowEntities();
        borrowed.takeResources(world, steps.steps(), SnapshotCopier.NONE);
        return borrowed;
    }

    private List<ScheduledSystem> statefulSystems() {
        stateful.clear();
        List<ScheduledSystem> all = world.simulatedSystems();
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).hasState()) {
                stateful.add(all.get(i));
            }
        }
        return stateful;
    }

    private Simulation withTransients(Simulation stored) {
        Map<Class<?>, Object> resources = presentResources();
        resources
                .entrySet()
                .removeIf(entry -> !rules.isTransient(entry.getKey())
                        && !rules.isTransient(entry.getValue().getClass()));
        resources.putAll(stored.resources());
        return stored.with(resources, stored.systems());
    }

    /**
     * For some entities alone: the world keeps its clock and resources. The other slots become free as if their
     * entities were destroyed, since a resource or a local entity may still link to one.
     */
    private Simulation simulationFor(WorldState part) {
        BitSet taken = new BitSet();
        StateChecks.checkAll(part).forEach((long entity) -> taken.set(Ids.slot(entity)));
        EntitySlots slots = store.ordinary.slots;
        LongArrayList free = new LongArrayList();
        IntArrayList retired = new IntArrayList();
        int end = Math.max(taken.length(), slots.used());
        for (int slot = taken.nextClearBit(0); slot < end; slot = taken.nextClearBit(slot + 1)) {
            int generation = slot >= slots.used() ? 1 : slots.generationAt(slot) + (slots.entityAt(slot) == 0 ? 0 : 1);
            if (EntitySlotsBuilder.isOrdinaryId(Ids.of(generation, slot))) {
                free.add(Ids.of(generation, slot));
            } else {
                retired.add(slot);
            }
        }
        long[] freeIds = free.toLongArray();
        int[] retiredSlots = retired.toIntArray();
        return new Simulation(
                steps.steps(), world.randomState().getAsLong(), freeIds, retiredSlots, presentResources(), List.of());
    }

    private Map<Class<?>, Object> presentResources() {
        Map<Class<?>, Object> resources = new LinkedHashMap<>(world.resources());
        resources.entrySet().removeIf(entry -> !borrowed.isRewound(entry.getKey(), entry.getValue()));
        return resources;
    }
}
