package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.schedule.Clock;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Places;
import dev.phalanx.ecs.internal.store.Store;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Entities, their components and the systems that run over them.
 *
 * <p>A component is a record, which is stored field by field, or any other object, which is held by reference. On the
 * id of a destroyed entity {@link #isAlive} and {@link #has} are false, {@link #find} is null, {@link #destroy} does
 * nothing, and every other call throws. A world is for one thread at a time, and worlds share nothing.
 */
public final class World implements AutoCloseable {
    private final Editor editor = new Editor();
    private final Store store = editor.store;
    private final Views views = new Views(editor);
    private final Spawning spawning = new Spawning(editor);
    private final Scheduler scheduler;
    private final Time time;
    private final WorldRandom random;
    private final Extensions extensions;

    /** A world with the default settings. */
    public World() {
        this(new Builder());
    }

    private World(Builder settings) {
        Clock clock = new Clock(settings.fixedStep, settings.maxDelta);
        clock.speed = settings.speed;
        scheduler = new Scheduler(editor, clock);
        time = new Time(clock, scheduler);
        random = new WorldRandom(settings.seed);
        extensions = new Extensions(scheduler);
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
    public long spawn(Template template, Consumer<? super Row> init) {
        return spawning.spawnMany(template, 1, false, Objects.requireNonNull(init, "init is null"));
    }

    /** Makes many entities from a template, a column at a time. */
    public void spawnMany(Template template, int count) {
        spawning.spawnMany(template, count, false, null);
    }

    /** Makes many entities from a template, then visits each with {@code init}. That counts as a loop. */
    public void spawnMany(Template template, int count, Consumer<? super Row> init) {
        spawning.spawnMany(template, count, false, Objects.requireNonNull(init, "init is null"));
    }

    /**
     * Makes a local entity: a spark or a piece of interface that is no part of the simulation. It takes no ordinary id,
     * and the queries and watches of FIXED systems do not see it.
     */
    public long spawnLocal(Object... components) {
        return spawning.spawn(components, true);
    }

    /** Makes a local entity from a template. */
    public long spawnLocal(Template template) {
        return spawning.spawn(template, true);
    }

    /** Makes a local entity from a template and lets {@code init} adjust it. That counts as a loop. */
    public long spawnLocal(Template template, Consumer<? super Row> init) {
        return spawning.spawnMany(template, 1, true, Objects.requireNonNull(init, "init is null"));
    }

    /** Destroys an entity and its subtree, and tells whether it was alive. */
    public boolean destroy(long entity) {
        return editor.destroy(entity);
    }

    /** Whether this is the id of a living entity. */
    public boolean isAlive(long entity) {
        return store.findPlace(entity) != Places.NOWHERE;
    }

    /** The number of living entities, local ones included. */
    public int size() {
        return store.size();
    }

    /** Adds a component, or replaces the one of its class. */
    public void set(long entity, Object component) {
        editor.set(entity, store.components.of(Spawning.classOf(component)), component);
    }

    /** Adds or replaces a component under a given type, such as an interface that it implements. */
    public <T> void set(long entity, Class<T> type, T component) {
        editor.set(
                entity, store.components.of(type), type.cast(Objects.requireNonNull(component, Mapper.NULL_COMPONENT)));
    }

    /** The entity's component; throws if it has none. A record is built anew from its columns. */
    public <T> T get(long entity, Class<T> type) {
        T value = find(entity, type);
        if (value == null) {
            throw store.missing(entity, type.getSimpleName());
        }
        return value;
    }

    /** The entity's component, or null. */
    public <T> @Nullable T find(long entity, Class<T> type) {
        Component component = store.components.find(type);
        if (component == null) {
            return null;
        }
        long place = store.findValue(entity, component);
        return place == Places.NOWHERE ? null : type.cast(component.read(place));
    }

    /** Whether the entity is alive and has the component. */
    public boolean has(long entity, Class<?> type) {
        Component component = store.components.find(type);
        return component != null && store.findValue(entity, component) != Places.NOWHERE;
    }

    /** Removes a component, and tells whether the entity had it. */
    public boolean remove(long entity, Class<?> type) {
        return editor.remove(entity, store.components.of(type));
    }

    /** The types of the entity's components, sorted by name. */
    public List<Class<?>> componentTypes(long entity) {
        return store.typesOf(entity);
    }

    /** Reports the entity as changed to every watch that it matches. */
    public void touch(long entity) {
        editor.touch(entity);
    }

    /** Makes an entity the last child of another, or a root with {@link Entity#NONE}. A cycle is refused. */
    public void setParent(long entity, long parent) {
        editor.setParent(entity, parent);
    }

    /** The entity's parent, or {@link Entity#NONE}. */
    public long parent(long entity) {
        return store.parentOf(entity);
    }

    /** The entity's children in the order that they were attached, in a new array. */
    public long[] children(long entity) {
        return store.childrenOf(entity);
    }

    /** Destroys everything below an entity. */
    public void destroyChildren(long entity) {
        for (long child : children(entity)) {
            editor.destroy(child);
        }
    }

    /** The mapper of a component type. It is faster than {@link #get} and {@link #set}, and makes field handles. */
    public <T> Mapper<T> mapper(Class<T> type) {
        return views.mapper(type);
    }

    /** The entities that match an aspect. Equal aspects share one cache, so this may be called at any time. */
    public Query query(Aspect aspect) {
        return views.query(aspect);
    }

    /** Starts a watch, which its reader must clear and close. */
    public Watch watch(Aspect aspect) {
        return views.watch(aspect, false, true);
    }

    /** Builds a system now, and runs it in a phase after those that were added before. */
    public SystemHandle addSystem(Phase phase, Function<SystemContext, ? extends EntitySystem> factory) {
        return scheduler.add(
                Objects.requireNonNull(phase, "the phase is null"), factory, new SystemContext(this, views, phase));
    }

    /**
     * Runs one frame of {@code delta} seconds: INPUT, as many FIXED steps as are due, UPDATE and RENDER.
     *
     * @throws SystemException if a system throws; the rest of the frame is skipped
     */
    public void update(float delta) {
        scheduler.update(delta);
    }

    /** Runs one FIXED step and nothing else. */
    public void step() {
        scheduler.step();
    }

    /** The clock. */
    public Time time() {
        return time;
    }

    /** The seeded generator. */
    public WorldRandom random() {
        return random;
    }

    /** The ways in for add-ons. */
    public Extensions extensions() {
        return extensions;
    }

    /** Removes and closes all systems, the last added first. The world can then be read but not updated. */
    @Override
    public void close() {
        scheduler.close();
    }

    /** The settings of a new world. */
    public static final class Builder {
        private float fixedStep = 1 / 60f;
        private float maxDelta = 0.3f;
        private float speed = 1;
        private long seed;

        private Builder() {}

        /** The length of a FIXED step; 1/60 s by default. */
        public Builder fixedStep(float seconds) {
            fixedStep = requireDuration("fixedStep", seconds);
            return this;
        }

        /** The longest frame that counts in full, so that a stall brings no avalanche of steps; 0.3 s by default. */
        public Builder maxDelta(float seconds) {
            maxDelta = requireDuration("maxDelta", seconds);
            return this;
        }

        /** How fast time runs at first; 1 by default. */
        public Builder speed(float speed) {
            this.speed = Time.requireSpeed(speed);
            return this;
        }

        /** The seed of {@link World#random()}; 0 by default. */
        public Builder seed(long seed) {
            this.seed = seed;
            return this;
        }

        /** Makes the world. */
        public World build() {
            return new World(this);
        }

        private static float requireDuration(String name, float seconds) {
            if (!(seconds >= 1e-6f && Float.isFinite(seconds))) {
                throw new IllegalArgumentException(
                        name + " is " + seconds + ", but must be finite and at least a microsecond");
            }
            return seconds;
        }
    }
}
