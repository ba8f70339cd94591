package dev.phalanx.scene.internal.graph;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Extensions;
import dev.phalanx.ecs.Follower;
import dev.phalanx.ecs.World;
import dev.phalanx.scene.GameObject;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The part of the world's hierarchy that leads to behaviours, which gives them their order. It knows nothing of the
 * other entities. A node is linked for as long as there is a behaviour on it or below it.
 */
public final class SceneGraph {
    /** A comparison climbs to the top, so below this depth a walk of the whole tree is the safer way to an order. */
    private static final int SHALLOW = 32;

    /** Tree order, for behaviours that have an owner. */
    final Comparator<BehaviourState> order = treeOrder(this::orderOf);

    public final UpdateOrder updateOrder = new UpdateOrder(this);
    public final Follower follower;
    public final RestoreRefitter refitter;

    private final long stage;
    private final LongFunction<GameObject> newObject;
    private final World world;
    private final Extensions extensions;
    final Long2ObjectOpenHashMap<SceneNode> nodes = new Long2ObjectOpenHashMap<>();

    /** The parent of the roots, which stands for no entity. */
    final SceneNode top;

    private final List<SceneNode> dying = new ArrayList<>();
    private final Runnable forgetDead = this::forgetDead;
    private final Comparator<SceneNode> siblingOrder = Comparator.comparingLong(this::orderOf);
    private long lastRootOrder;

    /** The timeline that the nodes were made for. */
    private long timeline;

    /** {@code newObject} makes a handle for any id. */
    public SceneGraph(World world, Follower follower, long stage, LongFunction<GameObject> newObject) {
        this.world = world;
        this.follower = follower;
        this.stage = stage;
        this.newObject = newObject;
        extensions = world.extensions();
        timeline = extensions.timeline();
        top = new SceneNode(newObject.apply(Entity.NONE));
        refitter = new RestoreRefitter(world, this, newObject);
    }

    /** Whether a restore or load has replaced the entities, and {@link RestoreRefitter#refit} is still to come. */
    public boolean isStale() {
        return timeline != extensions.timeline();
    }

    public boolean isAttached(long entity) {
        return world.isAlive(entity) && world.isAttached(entity);
    }

    /** A FIXED pass may come to what the rest of the frame has caused. That must see local objects, as in UPDATE. */
    public void runAsCaused(boolean byStep, Runnable task) {
        if (byStep) {
            task.run();
        } else {
            extensions.showingLocals(task);
        }
    }

    public @Nullable SceneNode find(long entity) {
        return nodes.get(entity);
    }

    /** The node of a living entity, made if it has none. */
    public SceneNode findOrCreate(long entity) {
        SceneNode node = nodes.get(entity);
        if (node == null) {
            boolean inTime = follower.follow(entity);
            node = new SceneNode(newObject.apply(entity));
            node.rootOrder = entity == stage ? -1 : 0;
            nodes.put(entity, node);
            if (!inTime) {
                markDying(node);
            }
        }
        return node;
    }

    /** The node stays until the entity is dead, so that its attributes can be read to the end. */
    public void markDying(SceneNode node) {
        if (!node.dying) {
            node.dying = true;
            dying.add(node);
            if (dying.size() == 1) {
                extensions.afterEdit(forgetDead);
            }
        }
    }

    /** Links a node, and those of its ancestors that are not linked yet. */
    public void link(SceneNode node) {
        if (node.parent == null) {
            node.attached = world.isAttached(node.entity);
            linkAncestors(node);
        }
    }

    /** Puts a linked node below the parent that its entity has now. */
    public void move(SceneNode node) {
        SceneNode old = Objects.requireNonNull(node.parent);
        node.unlink();
        linkAncestors(node);
        prune(old);
        updateOrder.noteMove(node);
    }

    /** Unlinks a node and its ancestors, as far as they lead to no behaviour. */
    public void prune(SceneNode from) {
        SceneNode node = from;
        while (node.parent != null && node.firstChild == null && node.firstBehaviour == null) {
            SceneNode parent = node.parent;
            node.unlink();
            node = parent;
        }
    }

    /** All behaviours in tree order. */
    public List<BehaviourState> listAll() {
        return listBelow(top);
    }

    /** The same for one subtree. */
    List<BehaviourState> listBelow(SceneNode root) {
        return walk(root, node -> true);
    }

    /** Whether {@link #order} is cheap for all of these. */
    static boolean areShallow(List<BehaviourState> states) {
        for (int i = 0; i < states.size(); i++) {
            if (!isShallow(states.get(i).node())) {
                return false;
            }
        }
        return true;
    }

    static boolean isShallow(SceneNode from) {
        SceneNode node = from;
        for (int depth = 0; node != null && depth <= SHALLOW; depth++) {
            node = node.parent;
        }
        return node == null;
    }

    /** Puts some behaviours in tree order. */
    public void sort(List<BehaviourState> states) {
        if (areShallow(states)) {
            states.sort(order);
        } else {
            Set<BehaviourState> chosen = new HashSet<>(states);
            states.clear();
            listAll().stream().filter(chosen::contains).forEachOrdered(states::add);
        }
    }

    /** The behaviours of a subtree in tree order, as far as it has become attached or detached. Its nodes note that. */
    public List<BehaviourState> refreshAttachment(SceneNode root) {
        // A stale notification may hide that a part has been attached, or detached, for a while.
        boolean late = extensions.isNewsLate();
        return walk(root, node -> {
            boolean before = node.attached;
            node.attached = isAttached(node.entity);
            return late || node.attached != before;
        });
    }

    /** Ends the time in which it is stale, and tells how many restores and loads there have been in that. */
    long catchUpWithTimeline() {
        long passed = extensions.timeline() - timeline;
        timeline += passed;
        // A handler of a death may have brought the dead back.
        forgetDead();
        return passed;
    }

    /** Forgets a node, and unlinks the ancestors that led only to it. */
    void remove(SceneNode node) {
        SceneNode parent = node.parent;
        node.unlink();
        if (parent != null) {
            prune(parent);
        }
        updateOrder.forget(node);
        nodes.remove(node.entity);
    }

    /** Parents first, and siblings by a rank. */
    Comparator<BehaviourState> treeOrder(ToLongFunction<SceneNode> rank) {
        return (a, b) -> compare(a, b, rank);
    }

    private void linkAncestors(SceneNode from) {
        SceneNode node = from;
        while (node != top && node.parent == null) {
            node.rootOrder = node.rootOrder != 0 ? node.rootOrder : ++lastRootOrder;
            long above = world.parent(node.entity);
            SceneNode parent = above == Entity.NONE ? top : findOrCreate(above);
            SceneNode last = parent.lastChild;
            parent.append(node);
            parent.unsorted |= last != null && siblingOrder.compare(last, node) >= 0;
            if (parent != top && parent.parent == null) {
                parent.attached = world.isAttached(above);
            }
            node = parent;
        }
    }

    private static int compare(BehaviourState a, BehaviourState b, ToLongFunction<SceneNode> rank) {
        int deeper = depthOf(a.node()) - depthOf(b.node());
        SceneNode left = ancestorOf(a.node(), deeper);
        SceneNode right = ancestorOf(b.node(), -deeper);
        if (left == right) {
            return deeper != 0 ? deeper : Long.compare(a.serial, b.serial);
        }
        while (left.parent != right.parent) {
            left = ancestorOf(left, 1);
            right = ancestorOf(right, 1);
        }
        return Long.compare(rank.applyAsLong(left), rank.applyAsLong(right));
    }

    long orderOf(SceneNode node) {
        if (node.parent == top) {
            return node.rootOrder;
        }
        // Its death or move may be known to the world before it is to the scene.
        boolean settled = world.isAlive(node.entity) && world.parent(node.entity) == ancestorOf(node, 1).entity;
        return settled ? extensions.siblingRank(node.entity) : Long.MAX_VALUE;
    }

    private static int depthOf(SceneNode node) {
        int depth = 0;
        for (SceneNode at = node.parent; at != null; at = at.parent) {
            depth++;
        }
        return depth;
    }

    private static SceneNode ancestorOf(SceneNode node, int steps) {
        SceneNode at = node;
        for (int i = 0; i < steps; i++) {
            at = Objects.requireNonNull(at.parent);
        }
        return at;
    }

    /** Parents first and with no recursion. A node that it does not enter is left out with its subtree. */
    private List<BehaviourState> walk(SceneNode root, Predicate<SceneNode> enters) {
        List<BehaviourState> states = new ArrayList<>();
        SceneNode node = root;
        while (true) {
            SceneNode next = null;
            if (enters.test(node)) {
                if (node.unsorted) {
                    sortChildren(node);
                }
                node.addBehavioursTo(states);
                next = skip(node.firstChild, root);
            }
            while (next == null) {
                if (node == root) {
                    return states;
                }
                next = skip(node.nextSibling, root);
                node = Objects.requireNonNull(node.parent);
            }
            node = next;
        }
    }

    // While notifications of other listeners' edits are still to come, a subtree may seem to hold its own root.
    private static @Nullable SceneNode skip(@Nullable SceneNode node, SceneNode root) {
        return node == root ? root.nextSibling : node;
    }

    private void sortChildren(SceneNode parent) {
        parent.unsorted = false;
        List<SceneNode> children = new ArrayList<>();
        for (SceneNode child = parent.firstChild; child != null; child = child.nextSibling) {
            children.add(child);
        }
        children.sort(siblingOrder);
        for (SceneNode child : children) {
            child.unlink();
            parent.append(child);
        }
    }

    private void forgetDead() {
        for (int i = 0; i < dying.size(); i++) {
            remove(dying.get(i));
            dying.get(i).attributes = null;
        }
        dying.clear();
    }
}
