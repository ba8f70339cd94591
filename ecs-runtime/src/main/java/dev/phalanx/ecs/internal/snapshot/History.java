package dev.phalanx.ecs.internal.snapshot;

import dev.phalanx.ecs.internal.change.Events;
import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.edit.Listeners;
import dev.phalanx.ecs.internal.schedule.StepControl;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Ids;
import dev.phalanx.ecs.internal.store.Slots;
import dev.phalanx.ecs.internal.store.SlotsBuilder;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.value.Rules;
import dev.phalanx.ecs.state.Merged;
import dev.phalanx.ecs.state.Simulation;
import dev.phalanx.ecs.state.WorldState;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One world's way to snapshots, checksums and plain data. The caller has made sure that no loop or edit is running. */
public final class History {
    private final Editor editor;
    private final Store store;
    private final Events events;
    private final StepControl steps;
    private final Surroundings world;
    private final Rules rules;
    private final Ancestry ancestry;
    private final List<SystemParts> stateful = new ArrayList<>();
    private SnapshotCopier taking;
    private SnapshotCopier restoring;
    private Restorer restorer;
    private Image borrowed;

    /** What the last snapshot that might have been refused has taken the place of. */
    private @Nullable Image spare;

    private long earlierTimelines;

    /** The index that the last load built and copied. The next builds its own there, unless the collector was first. */
    private WeakReference<@Nullable Slots> spareIndex = new WeakReference<>(null);

    public History(Editor editor, Events events, StepControl steps, Surroundings world) {
        this.editor = editor;
        this.events = events;
        this.steps = steps;
        this.world = world;
        store = editor.store;
        rules = store.values.rules;
        ancestry = new Ancestry(editor.listeners);
        makeWorkingCopies();
    }

    /** How many restores and loads there have been. */
    public long timeline() {
        return earlierTimelines + restorer.count();
    }

    public boolean owns(Image image) {
        return image.store == store;
    }

    /** Copies the simulation, into an old image of this world if one is given. A refusal leaves that as it was. */
    public Image capture(@Nullable Image old) {
        settle();
        boolean inPlace = old != null && !mayRefuseCopy();
        Image image = inPlace ? Objects.requireNonNull(old) : spare != null ? spare : newImage();
        try {
            image.copyEntities(taking);
            image.takeResources(world, steps.steps(), taking);
            image.takeSystems(statefulSystems(), taking, steps.isGated());
        } finally {
            taking.forget();
        }
        spare = inPlace ? spare : old;
        ancestry.noteTaken(image.fork);
        return image;
    }

    public void restore(Image image) {
        settle();
        Image whole = image;
        if (!Pins.areAllIn(image)) {
            Pins pins = new Pins(borrow(), false);
            whole = imageOf(pins.fitInto(new Exporter(image, type -> true).whole(), image));
            whole.arrivals = pins.arrivals(image, whole);
            whole.systems.addAll(image.systems);
            whole.fork = image.fork;
        }
        restorer.restore(whole, restoring, Listeners.News.RESTORED);
    }

    public long checksum() {
        return borrow().checksum();
    }

    public WorldState state() {
        settle();
        borrow().takeSystems(statefulSystems(), SnapshotCopier.NONE, steps.isGated());
        return Exporter.forSaving(borrowed);
    }

    public WorldState state(long[] entities) {
        return Exporter.forSaving(borrow(), entities);
    }

    public void load(WorldState given) {
        settle();
        given.tables().forEach(StateChecks::checkTable);
        Simulation stored = given.simulation() != null ? withTransients(given.simulation()) : around(given);
        StateChecks.checkSimulation(stored);
        WorldState state = given.with(stored);
        Image image = imageOf(state);
        Pins pins = new Pins(borrow(), true);
        if (!Pins.areAllIn(image) || pins.haveTransients()) {
            state = pins.fitInto(state, image);
            Image fitted = imageOf(state);
            fitted.arrivals = pins.arrivals(image, fitted);
            image = fitted;
        }
        if (given.attributes() == null) {
            pins.keepAttributesIn(image);
        }
        image.systems.addAll(
                SystemPairing.pair(Objects.requireNonNull(state.simulation()).systems(), statefulSystems()));
        restorer.restore(image, SnapshotCopier.NONE, Listeners.News.LOADED);
        spareIndex = new WeakReference<>(image.slots);
    }

    public Merged merge(WorldState state) {
        editor.loops.settle();
        return new Merger(editor).merge(state);
    }

    /** Lets go of the copies and loans that make later calls cheap. */
    public void trim() {
        earlierTimelines = timeline();
        makeWorkingCopies();
    }

    private void makeWorkingCopies() {
        taking = SnapshotCopier.forTaking(store.values);
        restoring = SnapshotCopier.forRestoring(store.values);
        restorer = new Restorer(editor, events, steps, world, ancestry);
        borrowed = new Image(store, rules);
        spare = null;
    }

    private Image newImage() {
        Image image = new Image(store, rules);
        ancestry.track(image.fork);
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
        List<SystemParts> systems = statefulSystems();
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

    private Image borrow() {
        editor.loops.settle();
        borrowed.borrowEntities();
        borrowed.takeResources(world, steps.steps(), SnapshotCopier.NONE);
        return borrowed;
    }

    private Image imageOf(WorldState state) {
        Slots index = spareIndex.get();
        spareIndex.clear();
        return Importer.imageOf(state, Objects.requireNonNull(state.simulation()), store, rules, index);
    }

    private List<SystemParts> statefulSystems() {
        stateful.clear();
        List<SystemParts> all = world.simulatedSystems();
        for (int i = 0; i < all.size(); i++) {
            if (!all.get(i).isEmpty()) {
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
    private Simulation around(WorldState part) {
        BitSet taken = new BitSet();
        StateChecks.checkAll(part).forEach((long entity) -> taken.set(Ids.slot(entity)));
        Slots slots = store.ordinary.slots;
        LongArrayList free = new LongArrayList();
        IntArrayList retired = new IntArrayList();
        int end = Math.max(taken.length(), slots.used());
        for (int slot = taken.nextClearBit(0); slot < end; slot = taken.nextClearBit(slot + 1)) {
            int generation = slot >= slots.used() ? 1 : slots.generationAt(slot) + (slots.entityAt(slot) == 0 ? 0 : 1);
            if (SlotsBuilder.isOrdinaryId(Ids.of(generation, slot))) {
                free.add(Ids.of(generation, slot));
            } else {
                retired.add(slot);
            }
        }
        return new Simulation(
                steps.steps(),
                world.randomState(),
                free.toLongArray(),
                retired.toIntArray(),
                presentResources(),
                List.of());
    }

    private Map<Class<?>, Object> presentResources() {
        Map<Class<?>, Object> resources = new LinkedHashMap<>(world.resources());
        resources.entrySet().removeIf(entry -> !borrowed.isRewound(entry.getKey(), entry.getValue()));
        return resources;
    }
}
