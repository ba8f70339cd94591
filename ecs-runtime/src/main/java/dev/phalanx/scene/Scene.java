package dev.phalanx.scene;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.Extensions;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Shared;
import dev.phalanx.ecs.Transient;
import dev.phalanx.ecs.TypeRules;
import dev.phalanx.ecs.World;
import dev.phalanx.scene.internal.graph.SceneGraph;
import dev.phalanx.scene.internal.message.BuiltInMessageQueue;
import dev.phalanx.scene.internal.message.MessageBus;
import dev.phalanx.scene.internal.script.DelayedTasks;
import dev.phalanx.scene.internal.script.TweenFields;
import dev.phalanx.scene.internal.spec.CoordinateSpace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;

/**
 * A world seen as a tree of {@link GameObject}s with {@link Behaviour}s. It has no store or index of its own, and needs
 * no window. Parallel work may ask only for its world, stage, time and size.
 */
@Transient
@Shared
public final class Scene {
    private static final int MOST_TAG_QUERIES = 256;

    final World world;
    final TypeRules rules;
    final SceneGraph graph;
    final BehaviourPasses passes;
    final DelayedTasks delayedTasks = new DelayedTasks();
    final TweenFields tweenFields;
    final MessageBus messages;
    final BuiltInMessageQueue builtIns;
    final SceneListener listener;
    final CoordinateSpace coordinates;

    private final Extensions extensions;
    private final GameObject stage;

    /** Making an aspect takes far longer than the search, which a behaviour may repeat in each update. */
    private final Map<String, Query> queriesByTag = new HashMap<>();

    private Vector2fc size = new Vector2f(800, 600);

    private Scene(World world) {
        this.world = world;
        extensions = world.extensions();
        rules = extensions.data().typeRules();
        stage = new GameObject(this, world.spawn());
        extensions.pin(stage.id());
        listener = new SceneListener(this);
        graph = new SceneGraph(world, extensions.addFollower(listener), stage.id(), id -> new GameObject(this, id));
        passes = new BehaviourPasses(this);
        messages = new MessageBus(world, graph, Message::new);
        builtIns = new BuiltInMessageQueue(world, messages, graph.follower, listener::isSilent);
        coordinates = new CoordinateSpace(world);
        tweenFields = new TweenFields(world);
    }

    /**
     * Gives a world its scene, with one system in FIXED and one in UPDATE after those that it has so far. The scene is
     * also a resource. A second call throws.
     */
    public static Scene install(World world) {
        if (Objects.requireNonNull(world, "the world is null").findResource(Scene.class) != null) {
            throw new IllegalStateException("the world has a scene already; get it with world.resource(Scene.class)");
        }
        Scene scene = new Scene(world);
        world.setResource(scene);
        world.addSystem(Phase.FIXED, context -> new FixedPass(context.world().resource(Scene.class)));
        world.addSystem(Phase.UPDATE, context -> new UpdatePass(context.world().resource(Scene.class)));
        scene.extensions.events().tap(scene.messages::tap);
        scene.extensions.events().onReadersChanged(scene.builtIns::refreshWantedTypes);
        scene.builtIns.refreshWantedTypes();
        return scene;
    }

    /** The world that holds the objects. */
    public World world() {
        return world;
    }

    /** The root of the tree: a pinned entity, of which every parentless one counts as a child. */
    public GameObject stage() {
        return stage;
    }

    /** The seconds of world time so far. */
    public float time() {
        return (float) world.time().elapsed();
    }

    /** The virtual size that {@link GameObjectBuilder#relativePos} refers to; 800 by 600 until it is set. */
    public Vector2fc size() {
        return size;
    }

    /** Sets the virtual size. No object moves. */
    public void setSize(float width, float height) {
        requireSerial("setSize");
        if (!(width > 0 && height > 0 && Float.isFinite(width) && Float.isFinite(height))) {
            throw new IllegalArgumentException(
                    "the scene's size is " + width + " by " + height + ", but both must be finite and above 0");
        }
        size = new Vector2f(width, height);
    }

    /** A handle for any entity, living or dead. */
    public GameObject object(long id) {
        requireSerial("object");
        if (id == Entity.NONE) {
            throw new IllegalArgumentException("Entity.NONE is no entity; findById gives null for it");
        }
        return new GameObject(this, id);
    }

    /** Whether a behaviour has subscribed to this class or a supertype, so that such an event is worth making. */
    public boolean hasSubscriber(Class<?> type) {
        requireSerial("hasSubscriber");
        return messages.hasSubscriber(Objects.requireNonNull(type, "the type is null"));
    }

    /** A new, empty builder. */
    public GameObjectBuilder builder() {
        requireSerial("builder");
        return new GameObjectBuilder(this);
    }

    /** The object with this id, or null. Like every search, it skips the stage and detached objects. */
    public @Nullable GameObject findById(long id) {
        requireSerial("findById");
        return id != stage.id() && graph.isAttached(id) ? new GameObject(this, id) : null;
    }

    /** The object that has had this name longest, or null. */
    public @Nullable GameObject findByName(String name) {
        requireSerial("findByName");
        long first = world.findByName(name);
        return first == stage.id() ? findAllByName(name).stream().findFirst().orElse(null) : findById(first);
    }

    /** The first object with this tag, or null. */
    public @Nullable GameObject findByTag(String tag) {
        requireSerial("findByTag");
        return findFirst(queryOf(tag));
    }

    /** The first object with this flag, or null. */
    public @Nullable GameObject findByFlag(int flag) {
        requireSerial("findByFlag");
        return findFirst(world.query(Aspect.all().flag(flag)));
    }

    /** The first object in this state, or null. */
    public @Nullable GameObject findByState(int state) {
        requireSerial("findByState");
        return findFirst(world.query(Aspect.all().state(state)));
    }

    /** The objects with this name, in the order that they got it. */
    public List<GameObject> findAllByName(String name) {
        requireSerial("findAllByName");
        return objects(world.findAllByName(name));
    }

    /** The objects with this tag. */
    public List<GameObject> findAllByTag(String tag) {
        requireSerial("findAllByTag");
        return objects(queryOf(tag).toArray());
    }

    /** The objects with this flag. */
    public List<GameObject> findAllByFlag(int flag) {
        return query(Aspect.all().flag(flag));
    }

    /** The objects in this state. */
    public List<GameObject> findAllByState(int state) {
        return query(Aspect.all().state(state));
    }

    /** The objects that match an aspect now, in the order that a loop would visit them. */
    public List<GameObject> query(Aspect aspect) {
        requireSerial("query");
        return objects(world.query(aspect).toArray());
    }

    /** Queues a behaviour on the stage, and returns it. */
    public <B extends Behaviour> B addGlobalBehaviour(B behaviour) {
        return stage.addBehaviour(behaviour);
    }

    /** Starts a behaviour on the stage now, calls its {@code onUpdate(0)}, and returns it. */
    public <B extends Behaviour> B addGlobalBehaviourAndRun(B behaviour) {
        return stage.addBehaviourAndRun(behaviour);
    }

    /** The stage's first behaviour of this type, or null. */
    public <B> @Nullable B findGlobalBehaviour(Class<B> type) {
        return stage.findBehaviour(type);
    }

    /** The stage's first behaviour with this name, or null. */
    public @Nullable Behaviour findGlobalBehaviour(String name) {
        return stage.findBehaviour(name);
    }

    /** Ends a behaviour of the stage, and tells whether the stage had it. */
    public boolean removeGlobalBehaviour(Behaviour behaviour) {
        return stage.removeBehaviour(behaviour);
    }

    /** Sets an attribute of the stage. */
    public <T> void setGlobalAttribute(Attribute<T> key, T value) {
        stage.setAttribute(key, value);
    }

    /** An attribute of the stage; throws if it has none. */
    public <T> T globalAttribute(Attribute<T> key) {
        return stage.attribute(key);
    }

    /** An attribute of the stage, or null. */
    public <T> @Nullable T findGlobalAttribute(Attribute<T> key) {
        return stage.findAttribute(key);
    }

    /** Takes an attribute from the stage, and tells whether it had it. */
    public boolean removeGlobalAttribute(Attribute<?> key) {
        return stage.removeAttribute(key);
    }

    /** Delivers a message with no sender to its subscribers, now. Inboxes get it too. */
    public <T> Message<T> send(T payload) {
        return send(payload, null, null, null);
    }

    /** The same, to those whose owner matches an aspect. */
    public <T> Message<T> send(T payload, Aspect aspect) {
        return send(payload, null, null, Objects.requireNonNull(aspect, "the aspect is null"));
    }

    /**
     * Runs a task at the end of an UPDATE pass, once the passes that begin later have covered the delay. So 0 means the
     * end of this one; only a task's own tasks always wait for the next. A clear or load drops the tasks that wait.
     */
    public DelayedCall callWithDelay(float seconds, Runnable task) {
        requireSerial("callWithDelay");
        return new DelayedCall(this, delayedTasks.add(seconds, task));
    }

    /**
     * The same as {@link World#clear()}: sends {@link SceneCleared}, ends all behaviours, drops the delayed tasks,
     * empties the stage and destroys all entities but the pinned.
     */
    public void clear() {
        requireSerial("clear");
        world.clear();
    }

    void requireSerial(String call) {
        if (extensions.inParallelWork()) {
            throw new IllegalStateException(call + " cannot be called on a scene, object or behaviour in parallel work;"
                    + " use commands() or an outbox, or take context.world() when the system is built");
        }
    }

    /** Comes before a change of behaviours or attributes. */
    void beginEdit(String call) {
        requireSerial(call);
        if (world.isRestoring()) {
            throw new IllegalStateException(call + " cannot be called in a hook of a restore or load;"
                    + " ask world.isRestoring() first, or subscribe to SceneRestored");
        }
        listener.syncWithRestore();
    }

    <T> Message<T> send(T payload, @Nullable Behaviour sender, @Nullable GameObject source, @Nullable Aspect aspect) {
        requireSerial("send");
        return messages.send(Objects.requireNonNull(payload, "the payload is null"), sender, source, aspect);
    }

    /** Handles for these entities, but for the stage. */
    List<GameObject> objects(long[] entities) {
        List<GameObject> objects = new ArrayList<>(entities.length);
        for (long entity : entities) {
            if (entity != stage.id()) {
                objects.add(new GameObject(this, entity));
            }
        }
        return Collections.unmodifiableList(objects);
    }

    private Query queryOf(String tag) {
        Query query = queriesByTag.get(tag);
        if (query == null) {
            query = world.query(Aspect.all().tag(tag));
            if (queriesByTag.size() == MOST_TAG_QUERIES) {
                queriesByTag.clear();
            }
            queriesByTag.put(tag, query);
        }
        return query;
    }

    private @Nullable GameObject findFirst(Query query) {
        long first = query.first();
        if (first != stage.id()) {
            return findById(first);
        }
        long[] last = {first};
        query.forEachWhile(row -> (last[0] = row.entity()) == first);
        return findById(last[0]);
    }

    /** The scene's system in FIXED, for {@code before} and {@code after}. It owns nothing that a restore rewinds. */
    public static final class FixedPass implements EntitySystem {
        private final Extensions extensions;
        private final Runnable step;

        private FixedPass(Scene scene) {
            extensions = scene.extensions;
            step = scene.passes::step;
        }

        @Override
        public void update(float delta) {
            extensions.runUnrepeatable(step);
        }
    }

    /** The scene's system in UPDATE, for {@code before} and {@code after}. */
    public static final class UpdatePass implements EntitySystem, AutoCloseable {
        private final Scene scene;

        private UpdatePass(Scene scene) {
            this.scene = scene;
        }

        @Override
        public void update(float delta) {
            scene.passes.update(delta);
        }

        /** Ends all behaviours while their owners can be read. The world calls this when it closes. */
        @Override
        public void close() {
            scene.listener.close();
        }
    }
}
