package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.change.EventRouter;
import dev.phalanx.ecs.internal.edit.Destroyer;
import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.edit.ResourceStore;
import dev.phalanx.ecs.internal.loop.LoopRunner;
import dev.phalanx.ecs.internal.schedule.Clock;
import dev.phalanx.ecs.internal.schedule.CommandQueue;
import dev.phalanx.ecs.internal.schedule.EventSender;
import dev.phalanx.ecs.internal.schedule.Scheduler;
import dev.phalanx.ecs.internal.spawn.TemplateSpawner;
import dev.phalanx.ecs.internal.type.ComponentLayout;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Entities, their components and the systems that run over them.
 *
 * <p>A component is a record, which is stored field by field, or any other object, which is held by reference. On the
 * id of a destroyed entity {@link #isAlive} and {@link #has} are false, {@link #find} is null, {@link #destroy} does
 * nothing, and every other call throws {@link IllegalArgumentException}. A rejected call changes nothing.
 *
 * <p>A world belongs to the thread that updates it. An edit or loop from another thread throws
 * {@link IllegalStateException}, so such a thread must use {@link #submit}.
 */
public final class World extends Entities implements AutoCloseable {
    final AccessCache accessCache;
    final Scheduler scheduler;
    final ResourceStore resources;
    final EventRouter events = new EventRouter();
    final EventSender sender = new EventSender(editor, events);

    private final Destroyer destroyer = editor.destroyer;
    final TemplateSpawner spawning;
    private final CommandQueue commandQueue;
    private final Commands commands;

    private final Schedule schedule;
    private final Time time;
    private final WorldRandom random;
    private final SnapshotGate snapshotGate;
    private final Extensions extensions;

    /** A world with the default settings. */
    public World() {
        this(new WorldSettings());
    }

    private World(WorldSettings settings) {
        this(settings, new TypeRules(settings));
    }

    private World(WorldSettings settings, TypeRules rules) {
        super(new Editor(rules.values, settings.threads > 1));
        LoopRunner runner = settings.newLoopRunner(editor.contexts);
        spawning = new TemplateSpawner(editor, runner, Aspect.all().compile(store), Template::resolve);
        commandQueue = new CommandQueue(editor, spawning, sender);
        commands = new Commands(commandQueue);
        Clock clock = new Clock(settings.fixedStep, settings.maxDelta, settings.speed);
        scheduler = new Scheduler(editor, clock, events, commandQueue, settings.threads);
        accessCache = new AccessCache(editor, scheduler.parallelRunner, runner, scheduler::applyCommandsOutsideSystems);
        schedule = new Schedule(scheduler, editor.contexts.root.loops());
        time = new Time(clock, scheduler, editor.contexts);
        random = new WorldRandom(editor, settings.seed);
        resources = new ResourceStore(editor, Map.of(Time.class, time, WorldRandom.class, random));
        snapshotGate = new SnapshotGate(editor, events, scheduler, resources, random, rules);
        extensions = new Extensions(editor, scheduler, events, snapshotGate);
    }

    /** Starts a world with other settings. */
    public static Builder builder() {
        return new Builder();
    }

    /** Makes an entity with these components, at most one of each type. */
    public long spawn(Object... components) {
        return spawning.spawn(components, false);
    }

    /** Makes an entity from a template. */
    public long spawn(Template template) {
        return spawning.spawn(template);
    }

    /** Makes an entity from a template and lets {@code init} adjust it. That counts as a loop. */
    public long spawn(Template template, RowBody init) {
        return spawn(template, (Consumer<Row>) init);
    }

    /** The same for an initialiser of any class. */
    public long spawn(Template template, Consumer<? super Row> init) {
        return spawning.spawnMany(template, 1, false, Objects.requireNonNull(init, "init is null"));
    }

    /** Makes many entities from a template, a column at a time. */
    public void spawnMany(Template template, int count) {
        spawning.spawnMany(template, count, false, null);
    }

    /** Makes many entities from a template, then visits each with {@code init}. That counts as a loop. */
    public void spawnMany(Template template, int count, RowBody init) {
        spawnMany(template, count, (Consumer<Row>) init);
    }

    /** The same for an initialiser of any class. */
    public void spawnMany(Template template, int count, Consumer<? super Row> init) {
        spawning.spawnMany(template, count, false, Objects.requireNonNull(init, "init is null"));
    }

    /**
     * Makes a local entity: something outside the simulation, such as a spark or a button. It uses no ordinary id, and
     * the queries and watches of FIXED systems do not see it.
     */
    public long spawnLocal(Object... components) {
        return spawning.spawn(components, true);
    }

    /** Makes a local entity from a template. */
    public long spawnLocal(Template template) {
        return spawning.spawn(template, true);
    }

    /** Makes a local entity from a template and lets {@code init} adjust it. That counts as a loop. */
    public long spawnLocal(Template template, RowBody init) {
        return spawnLocal(template, (Consumer<Row>) init);
    }

    /** The same for an initialiser of any class. */
    public long spawnLocal(Template template, Consumer<? super Row> init) {
        return spawning.spawnMany(template, 1, true, Objects.requireNonNull(init, "init is null"));
    }

    /** Destroys an entity and its subtree, and returns whether it was alive. */
    public boolean destroy(long entity) {
        return destroyer.destroy(entity);
    }

    /** Adds a component, or replaces the one of its class. */
    public void set(long entity, Object component) {
        Class<?> type = TemplateSpawner.classOf(component);
        CallsByClass.of(type).set(editor, entity, type, component);
    }

    /** Adds or replaces a component under a given type, such as an interface that it implements. */
    public <T> void set(long entity, Class<T> type, T component) {
        Objects.requireNonNull(component, ComponentLayout.NULL_COMPONENT);
        CallsByClass.of(type).set(editor, entity, type, type.cast(component));
    }

    /** Removes a component, and returns whether the entity had it. */
    public boolean remove(long entity, Class<?> type) {
        return CallsByClass.of(type).remove(editor, entity, type);
    }

    /** Reports the entity as changed to every watch that it matches. */
    public void touch(long entity) {
        editor.touch(entity);
    }

    /** Gives the entity a tag, and returns false if it had it already. */
    public boolean addTag(long entity, String tag) {
        return editor.bits.setTag(entity, tag, true);
    }

    /** Takes a tag away, and returns whether the entity had it. */
    public boolean removeTag(long entity, String tag) {
        return editor.bits.setTag(entity, tag, false);
    }

    /** Gives the entity a flag, from 1 to 128, and returns false if it had it already. */
    public boolean setFlag(long entity, int flag) {
        return editor.bits.setFlag(entity, flag, true);
    }

    /** Takes a flag away, and returns whether the entity had it. */
    public boolean clearFlag(long entity, int flag) {
        return editor.bits.setFlag(entity, flag, false);
    }

    /** Puts the entity in a state, which may be any number. */
    public void setState(long entity, int state) {
        editor.bits.setState(entity, state);
    }

    /** Names the entity, or takes its name away with null. Names may repeat. */
    public void setName(long entity, @Nullable String name) {
        editor.tree.setName(entity, name);
    }

    /** Makes an entity the last child of another, or a root with {@link Entity#NONE}. Throws if that makes a cycle. */
    public void setParent(long entity, long parent) {
        editor.tree.setParent(entity, parent);
    }

    /** Destroys everything below an entity. */
    public void destroyChildren(long entity) {
        destroyer.destroyChildren(entity);
    }

    /**
     * Hides an entity and its subtree from queries and watches, which see them as removed. They keep their data and
     * parents, and can be read and edited by id. Returns false if it was detached already.
     */
    public boolean detach(long entity) {
        return editor.tree.setDetached(entity, true);
    }

    /**
     * Undoes the {@link #detach} of this entity, and returns whether there was one. Descendants that were detached
     * themselves stay so.
     */
    public boolean attach(long entity) {
        return editor.tree.setDetached(entity, false);
    }

    /** Destroys all entities but the pinned. Systems, hooks, resources and the clock stay. */
    public void clear() {
        editor.guard.admit("clear", true);
        // No replay may bring back the old scene.
        scheduler.stepControl.startOver();
        destroyer.clear();
    }

    /** Frees the memory that was reserved for more entities, events and commands. Throws inside a loop. */
    public void trim() {
        editor.trim();
        events.trim();
        snapshotGate.trim();
        accessCache.trim();
        commandQueue.trim();
        scheduler.order.trim();
    }

    /**
     * Runs a hook for each component of this type that is added from now on, including by a spawn. Replacing a record
     * of plain values does not count, but a replacement for which {@link #onRemove} runs does.
     */
    public <T> Registration onAdd(Class<T> type, ComponentHook<? super T> hook) {
        return Registration.ofHook(editor, type, true, hook);
    }

    /**
     * Runs a hook for each component of this type that is removed, including by {@link #destroy}, {@link #clear} and
     * {@link #close}. Replacing the object that a component is or holds, such as a native handle, counts too.
     */
    public <T> Registration onRemove(Class<T> type, ComponentHook<? super T> hook) {
        return Registration.ofHook(editor, type, false, hook);
    }

    /** Sets or replaces the world's one value of this class. */
    public void setResource(Object value) {
        Objects.requireNonNull(value, "a resource cannot be null; use removeResource");
        resources.set(value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass(), value);
    }

    /** Sets or replaces a resource under a given type, such as an interface that it implements. */
    public <T> void setResource(Class<T> type, T value) {
        resources.set(type, value);
    }

    /** The resource of a type; throws if there is none. */
    public <T> T resource(Class<T> type) {
        return resources.get(type);
    }

    /** The resource of a type, or null. */
    public <T> @Nullable T findResource(Class<T> type) {
        return resources.find(type);
    }

    /** Takes a resource away, and returns whether there was one. */
    public boolean removeResource(Class<?> type) {
        return resources.remove(type);
    }

    /** Sends an event to every {@link Inbox} of its class or a supertype. */
    public void send(Object event) {
        sender.send(event);
    }

    /** Runs a task at the start of the next {@link #update} or {@link #step}. Any thread may call this. */
    public void submit(Runnable task) {
        scheduler.submit(task);
    }

    /** Hands the world to the calling thread, as {@link #update} does. Throws while another thread is using it. */
    public void claim() {
        editor.contexts.owner.claim();
    }

    /** Queues edits, for a {@link Query#forEachParallel} body. A system asks its context instead. */
    public Commands commands() {
        return commands;
    }

    /** The mapper of a component type. It reads and writes rows as well as entities, and makes field handles. */
    public <T> Mapper<T> mapper(Class<T> type) {
        Mapper<T> mapper = accessCache.mapper(type);
        editor.requireRead(mapper.owner.component);
        return mapper;
    }

    /** The entities that match an aspect. Equal aspects share one cache, so this may be called at any time. */
    public Query query(Aspect aspect) {
        return accessCache.query(aspect);
    }

    /** Starts a watch. You must clear it after each read, and close it when you are done. */
    public Watch watch(Aspect aspect) {
        return accessCache.watch(aspect, false, true, component -> {});
    }

    /** Builds a system now, and runs it in a phase after those that were added before. */
    public SystemHandle addSystem(Phase phase, Function<SystemContext, ? extends EntitySystem> factory) {
        return new SystemContext(this, phase).addSystem(null, factory);
    }

    /** The same with a name, by which the schedule, errors and saves know the system. */
    public SystemHandle addSystem(Phase phase, String name, Function<SystemContext, ? extends EntitySystem> factory) {
        if (Objects.requireNonNull(name, "the system's name is null").isBlank()) {
            throw new IllegalArgumentException("a system's name cannot be blank");
        }
        return new SystemContext(this, phase).addSystem(name, factory);
    }

    /** Adds a system that may do anything and so runs alone, as if it had taken {@link SystemContext#world}. */
    public SystemHandle addExclusiveSystem(Phase phase, EntitySystem system) {
        return addSystem(phase, SystemContext.exclusive(system));
    }

    /** The same with a name. */
    public SystemHandle addExclusiveSystem(Phase phase, String name, EntitySystem system) {
        return addSystem(phase, name, SystemContext.exclusive(system));
    }

    /**
     * Runs one frame of {@code delta} seconds: INPUT, as many FIXED steps as are due, UPDATE and RENDER.
     *
     * @throws SystemException if a system throws; the others of its group finish, and the rest of the frame is skipped
     */
    public void update(float delta) {
        scheduler.update(delta);
    }

    /** Runs one FIXED step and nothing else. Throws while a rollback or another gate controls the steps. */
    public void step() {
        scheduler.stepControl.requireNoGate();
        scheduler.step(() -> {});
    }

    /**
     * Copies the simulation: the ordinary entities, the future ids, the resources, the step count, the random
     * generator, and the clocks, watches and inboxes of FIXED systems. Throws in a loop or hook, and for a mutable
     * object that has no {@link Builder#copier copier} or codec and is neither {@link Shared} nor {@link Transient}.
     */
    public Snapshot snapshot() {
        return snapshotGate.snapshot(null);
    }

    /** Like {@link #snapshot()}, but overwrites and returns an old snapshot, whose memory it reuses. */
    public Snapshot snapshot(Snapshot into) {
        return snapshotGate.snapshot(Objects.requireNonNull(into, "the snapshot is null"));
    }

    /**
     * Puts the simulation back, so that the same steps give the same results. Watches outside FIXED see the difference,
     * and hooks run for it but may not edit. Throws in a loop, a hook or a fixed step.
     */
    public void restore(Snapshot snapshot) {
        snapshotGate.restore(snapshot);
    }

    /** Whether the hooks of a restore or a load are running, in which case edits throw. */
    public boolean isRestoring() {
        return editor.guard.isRestoring();
    }

    /**
     * A hash of the ordinary entities, the future ids, the resources, the step count and the random generator. Equal
     * worlds give the same hash on every machine. Throws in a loop or hook.
     */
    public long checksum() {
        return snapshotGate.checksum();
    }

    /** The systems, in order, with their groups and timings. */
    public Schedule schedule() {
        return schedule;
    }

    /** The clock. */
    public Time time() {
        return time;
    }

    /** The seeded generator. */
    public WorldRandom random() {
        return random;
    }

    /** The extension points for add-ons. */
    public Extensions extensions() {
        return extensions;
    }

    /**
     * Closes the systems, the last added first, then destroys all entities and ends the threads. After that, spawns and
     * updates throw. A second call does nothing.
     */
    @Override
    public void close() {
        scheduler.close();
    }

    /** The settings of a new world. */
    public static final class Builder {
        private final WorldSettings settings = new WorldSettings();

        private Builder() {}

        /** The length of a FIXED step; 1/60 s by default. */
        public Builder fixedStep(float seconds) {
            settings.fixedStep = Clock.requireDuration("fixedStep", seconds);
            return this;
        }

        /** A longer frame counts as this long, so that a stall causes no flood of steps; 0.3 s by default. */
        public Builder maxDelta(float seconds) {
            settings.maxDelta = Clock.requireDuration("maxDelta", seconds);
            return this;
        }

        /** How fast time runs at first; 1 by default. */
        public Builder speed(float speed) {
            settings.speed = Time.requireSpeed(speed);
            return this;
        }

        /** The seed of {@link World#random()}; 0 by default. */
        public Builder seed(long seed) {
            settings.seed = seed;
            return this;
        }

        /** How many threads share parallel work, the caller's included; 1 by default. No result depends on it. */
        public Builder threads(int count) {
            settings.setThreads(count);
            return this;
        }

        /** When loops are compiled, in place of the {@link LoopCompilation default}. No result depends on it. */
        public Builder compileLoops(LoopCompilation when) {
            settings.compilation = Objects.requireNonNull(when, "the loop compilation is null");
            return this;
        }

        /** Sets how checksums and saves convert the objects of a type and its subtypes. */
        public <T> Builder codec(Class<T> type, Codec<T, ?> codec) {
            settings.codecs.put(WorldSettings.requireClass(type), Objects.requireNonNull(codec, "the codec is null"));
            return this;
        }

        /**
         * Says how snapshots, templates and {@link Query#setAll} copy the objects of a mutable type and its subtypes.
         */
        public <T> Builder copier(Class<T> type, UnaryOperator<T> copier) {
            settings.addCopier(type, copier);
            return this;
        }

        /** Treats a type as if it were marked {@link Shared}. */
        public Builder shared(Class<?> type) {
            settings.shared.add(WorldSettings.requireClass(type));
            return this;
        }

        /** Treats a type as if it were marked {@link Transient}. */
        public Builder transientType(Class<?> type) {
            settings.transients.add(WorldSettings.requireClass(type));
            return this;
        }

        /** Treats a type as if it were marked {@link OutsideChecksum}. */
        public Builder outsideChecksum(Class<?> type) {
            settings.outsideChecksums.add(WorldSettings.requireClass(type));
            return this;
        }

        /** Makes the world. */
        public World build() {
            return new World(settings);
        }
    }
}
