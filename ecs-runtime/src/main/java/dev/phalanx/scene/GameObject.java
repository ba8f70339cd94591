package dev.phalanx.scene;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Shared;
import dev.phalanx.ecs.Transient;
import dev.phalanx.ecs.World;
import dev.phalanx.internal.Failures;
import dev.phalanx.scene.internal.graph.BehaviourState;
import dev.phalanx.scene.internal.graph.RootFinder;
import dev.phalanx.scene.internal.graph.SceneNode;
import dev.phalanx.scene.internal.spec.CoordinateSpace;
import dev.phalanx.spatial.Transform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;

/**
 * A handle for one entity of a {@link Scene}. It holds no state, and equals any other for the same scene and id. Its
 * edits are those of the {@link World}, and it treats a destroyed entity as the world does. No save holds a handle, so
 * keep the {@link #id} in components.
 */
@Transient
@Shared
public final class GameObject {
    private final Scene scene;
    private final long id;

    GameObject(Scene scene, long id) {
        this.scene = scene;
        this.id = id;
    }

    /** The entity. */
    public long id() {
        return id;
    }

    /** The scene that it is in. */
    public Scene scene() {
        return scene;
    }

    /** Whether the entity is alive. */
    public boolean isAlive() {
        return world("isAlive").isAlive(id);
    }

    /** Whether it is alive and attached, and matches an aspect. */
    public boolean matches(Aspect aspect) {
        return world("matches").extensions().matches(id, scene.world.query(aspect));
    }

    /** Its component of a type; throws if it has none. */
    public <T> T get(Class<T> type) {
        return world("get").get(id, type);
    }

    /** Its component of a type, or null. */
    public <T> @Nullable T find(Class<T> type) {
        return world("find").find(id, type);
    }

    /** Whether it is alive and has a component of this type. */
    public boolean has(Class<?> type) {
        return world("has").has(id, type);
    }

    /** Adds a component, or replaces the one of its class. */
    public void set(Object component) {
        world("set").set(id, component);
    }

    /** Adds or replaces a component under a given type. */
    public <T> void set(Class<T> type, T component) {
        world("set").set(id, type, component);
    }

    /** Removes a component, and tells whether it had it. */
    public boolean remove(Class<?> type) {
        return world("remove").remove(id, type);
    }

    /** The types of its components, sorted by name. */
    public List<Class<?>> componentTypes() {
        return world("componentTypes").componentTypes(id);
    }

    /** Reports it as changed to every watch that it matches. */
    public void touch() {
        world("touch").touch(id);
    }

    /** Its name, components, tags, flags, state and parent, for people to read. */
    public String describe() {
        return world("describe").describe(id);
    }

    /** Its name, or null. */
    public @Nullable String name() {
        return world("name").name(id);
    }

    /** Names it, or takes its name away with null. Names may repeat. */
    public void setName(@Nullable String name) {
        world("setName").setName(id, name);
    }

    /** Whether it has a tag. */
    public boolean hasTag(String tag) {
        return world("hasTag").hasTag(id, tag);
    }

    /** Its tags, sorted. */
    public List<String> tags() {
        return world("tags").tags(id);
    }

    /** Gives it a tag, and tells whether that was new. */
    public boolean addTag(String tag) {
        return world("addTag").addTag(id, tag);
    }

    /** Takes a tag away, and tells whether it had it. */
    public boolean removeTag(String tag) {
        return world("removeTag").removeTag(id, tag);
    }

    /** Whether it has a flag, from 1 to 128. */
    public boolean hasFlag(int flag) {
        return world("hasFlag").hasFlag(id, flag);
    }

    /** Its flags, in rising order. */
    public int[] flags() {
        return world("flags").flags(id);
    }

    /** Gives it a flag, and tells whether that was new. */
    public boolean setFlag(int flag) {
        return world("setFlag").setFlag(id, flag);
    }

    /** Takes a flag away, and tells whether it had it. */
    public boolean clearFlag(int flag) {
        return world("clearFlag").clearFlag(id, flag);
    }

    /** Sets a flag that is clear or clears one that is set, and tells whether it set it. */
    public boolean invertFlag(int flag) {
        return !world("invertFlag").clearFlag(id, flag) && scene.world.setFlag(id, flag);
    }

    /** Its state, which is 0 until it is set. */
    public int state() {
        return world("state").state(id);
    }

    /** Puts it in a state. */
    public void setState(int state) {
        world("setState").setState(id, state);
    }

    /** Its parent, which is the stage if the entity has none. The stage's own is null. */
    public @Nullable GameObject parent() {
        long parent = world("parent").parent(id);
        if (parent != Entity.NONE) {
            return new GameObject(scene, parent);
        }
        return isStage() ? null : scene.stage();
    }

    /** Makes it the last child of another. With the stage or null, the entity has no parent. */
    public void setParent(@Nullable GameObject parent) {
        if (isStage()) {
            throw new IllegalStateException("the stage cannot be given a parent: it is the root of the scene");
        }
        world("setParent").setParent(id, parent == null ? Entity.NONE : parent.asParentIn(scene));
    }

    /** Makes another object its last child. */
    public void addChild(GameObject child) {
        Objects.requireNonNull(child, "the child is null").setParent(this);
    }

    /** Its children, detached ones too, in the order that they came. For the stage, this looks at every entity. */
    public List<GameObject> children() {
        long[] own = world("children").children(id);
        return scene.objects(
                isStage()
                        ? LongStream.concat(Arrays.stream(own), RootFinder.of(scene.world))
                                .toArray()
                        : own);
    }

    /** Whether neither it nor an ancestor is detached. */
    public boolean isAttached() {
        return world("isAttached").isAttached(id);
    }

    /**
     * Hides its subtree from queries and searches, and puts the behaviours there to sleep. Tells whether that was new.
     */
    public boolean detach() {
        return world("detach").detach(id);
    }

    /** Undoes its {@link #detach}, and tells whether there was one. */
    public boolean attach() {
        return world("attach").attach(id);
    }

    /** Destroys it with its subtree, and tells whether it was alive. */
    public boolean destroy() {
        return world("destroy").destroy(id);
    }

    /** Destroys everything below it. Below the stage, that is all entities but the pinned. */
    public void destroyChildren() {
        long[] roots = isStage() ? RootFinder.of(world("destroyChildren")).toArray() : new long[0];
        Throwable failure =
                Failures.attempt(null, () -> world("destroyChildren").destroyChildren(id));
        for (long root : roots) {
            if (scene.world.isAlive(root) && !scene.world.extensions().isPinned(root)) {
                failure = Failures.attempt(failure, () -> scene.world.destroy(root));
            }
        }
        Failures.rethrow(failure);
    }

    /** Its {@link Transform}, or the identity if it has none. */
    public Transform transform() {
        return coordinates("transform").transformOf(id);
    }

    /** Its position in its parent's space, in a new vector. */
    public Vector2f position() {
        Transform transform = transform();
        return new Vector2f(transform.x(), transform.y());
    }

    /** Moves it in its parent's space. */
    public void setPosition(float x, float y) {
        set(transform().withPosition(x, y));
    }

    /** The same with a vector. */
    public void setPosition(Vector2fc position) {
        setPosition(position.x(), position.y());
    }

    /** Its position in the world, in a new vector. */
    public Vector2f worldPosition() {
        return toWorld(0, 0);
    }

    /** Moves it to a position in the world. */
    public void setWorldPosition(float x, float y) {
        setPosition(coordinates("setWorldPosition").toLocal(scene.world.parent(id), x, y, new Vector2f()));
    }

    /** The same with a vector. */
    public void setWorldPosition(Vector2fc position) {
        setWorldPosition(position.x(), position.y());
    }

    /** The direction in the world that its rotation points in, in radians. */
    public float worldRotation() {
        return coordinates("worldRotation").worldRotation(id);
    }

    /** Where a point of its own space lies in the world, in a new vector. */
    public Vector2f toWorld(float x, float y) {
        return coordinates("toWorld").toWorld(id, x, y, new Vector2f());
    }

    /** The same with a vector, which stays as it is. */
    public Vector2f toWorld(Vector2fc point) {
        return toWorld(point.x(), point.y());
    }

    /** Where a point of the world lies in its own space, in a new vector. With a scale of 0 it throws. */
    public Vector2f toLocal(float x, float y) {
        return coordinates("toLocal").toLocal(id, x, y, new Vector2f());
    }

    /** The same with a vector, which stays as it is. */
    public Vector2f toLocal(Vector2fc point) {
        return toLocal(point.x(), point.y());
    }

    /** Adds or replaces an attribute. A null value is rejected with {@link NullPointerException}. */
    public <T> void setAttribute(Attribute<T> key, T value) {
        beginEdit("setAttribute");
        ObjectAttributes.set(
                this, key, Objects.requireNonNull(key, "the attribute is null").require(value));
    }

    /** The value of an attribute; throws if it has none. */
    public <T> T attribute(Attribute<T> key) {
        requireAlive("attribute");
        T value = ObjectAttributes.find(this, key);
        if (value == null) {
            throw new IllegalArgumentException(this + " has no attribute " + key + "; ask with findAttribute first");
        }
        return value;
    }

    /** The value of an attribute, or null. */
    public <T> @Nullable T findAttribute(Attribute<T> key) {
        return world("findAttribute").isAlive(id) ? ObjectAttributes.find(this, key) : null;
    }

    /** A copy of its attributes, the saved ones first, in the order that it got them. */
    public Map<Attribute<?>, Object> attributes() {
        requireAlive("attributes");
        return ObjectAttributes.all(this);
    }

    /** Takes an attribute away, and tells whether it had it. */
    public boolean removeAttribute(Attribute<?> key) {
        beginEdit("removeAttribute");
        return ObjectAttributes.remove(this, key);
    }

    /**
     * Queues a behaviour, to start when a pass next begins with this object attached, and returns it. On an object that
     * is being torn down, the behaviour finishes without a call.
     */
    public <B extends Behaviour> B addBehaviour(B behaviour) {
        beginEdit("addBehaviour");
        queue(behaviour);
        return behaviour;
    }

    /** Starts a behaviour now, calls its {@code onUpdate(0)}, and returns it. On a detached object it throws. */
    public <B extends Behaviour> B addBehaviourAndRun(B behaviour) {
        beginEdit("addBehaviourAndRun");
        Behaviour.requireOwnerless(behaviour);
        if (!isAttached()) {
            throw new IllegalStateException("behaviour " + behaviour.name() + " cannot run on " + this
                    + ", which is detached; attach it first, or use addBehaviour");
        }
        scene.passes.startAndRun(this, behaviour);
        return behaviour;
    }

    /** Ends a behaviour, and tells whether this object had it. */
    public boolean removeBehaviour(Behaviour behaviour) {
        scene.requireSerial("removeBehaviour");
        boolean own =
                Objects.requireNonNull(behaviour, "the behaviour is null").hasOwner() && equals(behaviour.owner());
        if (own) {
            behaviour.finish();
        }
        return own;
    }

    /** Its first behaviour of this type, queued ones included; throws if it has none. */
    public <B> B behaviour(Class<B> type) {
        requireAlive("behaviour");
        B found = findBehaviour(type);
        if (found == null) {
            throw new IllegalArgumentException(
                    this + " has no behaviour " + type.getSimpleName() + "; ask with findBehaviour first");
        }
        return found;
    }

    /** Its first behaviour of this type, queued ones included, or null. */
    public <B> @Nullable B findBehaviour(Class<B> type) {
        return type.cast(firstBehaviour(type::isInstance));
    }

    /** Its first behaviour with this name, queued ones included, or null. */
    public @Nullable Behaviour findBehaviour(String name) {
        Objects.requireNonNull(name, "the name is null");
        return firstBehaviour(behaviour -> name.equals(behaviour.name()));
    }

    /** Its behaviours as they were added, queued ones included. */
    public List<Behaviour> behaviours() {
        List<Behaviour> behaviours = new ArrayList<>();
        for (BehaviourState state = firstState("behaviours"); state != null; state = state.next) {
            behaviours.add(state.behaviour);
        }
        return Collections.unmodifiableList(behaviours);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GameObject object && scene == object.scene && id == object.id;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(id * 0x9E3779B97F4A7C15L);
    }

    @Override
    public String toString() {
        String name = scene.world.isAlive(id) ? scene.world.name(id) : null;
        return (isStage() ? "the stage" : Entity.toString(id)) + (name == null ? "" : " \"" + name + "\"");
    }

    /** The entity's parent, for a child of this object. */
    long asParentIn(Scene other) {
        requireIn(other);
        return isStage() ? Entity.NONE : id;
    }

    void requireIn(Scene other) {
        if (scene != other) {
            throw new IllegalArgumentException(this + " belongs to another scene");
        }
    }

    void beginEdit(String call) {
        scene.beginEdit(call);
        requireAlive(call);
    }

    BehaviourRunner queue(Behaviour behaviour) {
        BehaviourRunner state = Behaviour.nextStateOf(behaviour);
        state.queueOn(scene.graph.findOrCreate(id));
        return state;
    }

    private void requireAlive(String call) {
        // The world throws for an id that is dead or was never given out.
        world(call).parent(id);
    }

    private @Nullable Behaviour firstBehaviour(Predicate<Behaviour> test) {
        BehaviourState state = firstState("findBehaviour");
        while (state != null && !test.test(state.behaviour)) {
            state = state.next;
        }
        return state == null ? null : state.behaviour;
    }

    private @Nullable BehaviourState firstState(String call) {
        SceneNode node = world(call).isAlive(id) ? scene.graph.find(id) : null;
        return node == null ? null : node.firstBehaviour;
    }

    private boolean isStage() {
        return id == scene.stage().id();
    }

    private World world(String call) {
        scene.requireSerial(call);
        return scene.world;
    }

    private CoordinateSpace coordinates(String call) {
        scene.requireSerial(call);
        return scene.coordinates;
    }
}
