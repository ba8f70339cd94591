package dev.phalanx.scene;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Extensions;
import dev.phalanx.ecs.World;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The part of the world's hierarchy that leads to behaviours, which gives them their order. It knows nothing of the
 * other entities. A node is linked for as long as there is a behaviour on it or below it.
 */
final class Tree {
    /** A comparison climbs to the top, so below this depth a walk of the whole tree is the safer way to an order. */
    private static final int SHALLOW = 32;

    /** Tree order, for behaviours that have an owner. */
    final Comparator<Life> order = this::compare;

    private final Scene scene;
    private final World world;
    private final Extensions extensions;
    private final Long2ObjectOpenHashMap<Node> nodes = new Long2ObjectOpenHashMap<>();

    /** The parent of the roots, which stands for no entity. */
    private final Node top;

    private final List<Node> dying = new ArrayList<>();
    private final Runnable forgetDead = this::forgetDead;
    private final Comparator<Node> siblingOrder = Comparator.comparingLong(this::placeOf);
    private long clock;

    Tree(Scene scene) {
        this.scene = scene;
        world = scene.world;
        extensions = world.extensions();
        top = new Node(new GameObject(scene, Entity.NONE));
    }

    @Nullable
    Node find(long entity) {
        return nodes.get(entity);
    }

    /** The node of a living entity, made if it has none. */
    Node of(long entity) {
        Node node = nodes.get(entity);
        if (node == null) {
            boolean inTime = scene.follower.follow(entity);
            node = new Node(new GameObject(scene, entity));
            node.since = entity == scene.stage().id() ? -1 : 0;
            nodes.put(entity, node);
            if (!inTime) {
                condemn(node);
            }
        }
        return node;
    }

    /** The node stays until the entity is dead, so that its attributes can be read to the end. */
    void condemn(Node node) {
        if (!node.dying) {
            node.dying = true;
            dying.add(node);
            if (dying.size() == 1) {
                extensions.afterEdit(forgetDead);
            }
        }
    }

    /** Links a node, and those of its ancestors that are not linked yet. */
    void link(Node node) {
        if (node.parent == null) {
            node.shown = world.isAttached(node.entity);
            climb(node);
        }
    }

    /** Puts a linked node below the parent that its entity has now. */
    void move(Node node) {
        Node old = Objects.requireNonNull(node.parent);
        node.unlink();
        climb(node);
        prune(old);
    }

    /** Unlinks a node and its ancestors, as far as they lead to no behaviour. */
    void prune(Node from) {
        Node node = from;
        while (node.parent != null && node.firstChild == null && node.firstLife == null) {
            Node parent = node.parent;
            node.unlink();
            node = parent;
        }
    }

    /** All behaviours in tree order. */
    void listAll(List<Life> lives) {
        walk(top, lives, node -> true);
    }

    /** The same for one subtree. */
    void listBelow(Node root, List<Life> lives) {
        walk(root, lives, node -> true);
    }

    /** Whether {@link #order} is cheap for all of these. */
    static boolean areShallow(List<Life> lives) {
        return lives.stream().allMatch(life -> isShallow(life.node()));
    }

    static boolean isShallow(Node from) {
        Node node = from;
        for (int depth = 0; node != null && depth <= SHALLOW; depth++) {
            node = node.parent;
        }
        return node == null;
    }

    /** Puts some behaviours in tree order. */
    void sort(List<Life> lives) {
        if (areShallow(lives)) {
            lives.sort(order);
        } else {
            Set<Life> chosen = new HashSet<>(lives);
            lives.clear();
            listAll(lives);
            lives.retainAll(chosen);
        }
    }

    /** The behaviours of a subtree in tree order, as far as it has come into view or left it. Its nodes note that. */
    List<Life> review(Node root) {
        List<Life> lives = new ArrayList<>();
        // Late news may hide that a part has been in view, or out of it, for a while.
        boolean late = extensions.isNewsLate();
        walk(root, lives, node -> {
            boolean before = node.shown;
            node.shown = scene.isShown(node.entity);
            return late || node.shown != before;
        });
        return lives;
    }

    /** Builds the tree anew after a restore or load. Gives the behaviours whose owner is gone, in their old order. */
    List<Life> rebuild() {
        // A handler of a death may have brought the dead back.
        forgetDead();
        List<Life> lives = new ArrayList<>();
        listAll(lives);
        List<Life> orphans = new ArrayList<>();
        nodes.values().forEach(Node::unlink);
        nodes.values().removeIf(node -> {
            boolean gone = !scene.follower.follows(node.entity) || !world.isAlive(node.entity);
            if (gone && world.isAlive(node.entity)) {
                node.disown();
            }
            return gone;
        });
        for (Life life : lives) {
            if (world.isAlive(life.node().entity)) {
                link(life.node());
            } else {
                orphans.add(life);
            }
        }
        return orphans;
    }

    private void climb(Node from) {
        Node node = from;
        while (node != top && node.parent == null) {
            node.since = node.since != 0 ? node.since : ++clock;
            long above = world.parent(node.entity);
            Node parent = above == Entity.NONE ? top : of(above);
            Node last = parent.lastChild();
            parent.append(node);
            parent.unsorted |= last != null && siblingOrder.compare(last, node) >= 0;
            if (parent != top && parent.parent == null) {
                parent.shown = world.isAttached(above);
            }
            node = parent;
        }
    }

    private int compare(Life a, Life b) {
        int deeper = depthOf(a.node()) - depthOf(b.node());
        Node left = ancestorOf(a.node(), deeper);
        Node right = ancestorOf(b.node(), -deeper);
        if (left == right) {
            return deeper != 0 ? deeper : Long.compare(a.serial, b.serial);
        }
        while (left.parent != right.parent) {
            left = ancestorOf(left, 1);
            right = ancestorOf(right, 1);
        }
        return siblingOrder.compare(left, right);
    }

    private long placeOf(Node node) {
        if (node.parent == top) {
            return node.since;
        }
        // Its death or move may be known to the world before it is to the scene.
        boolean settled = world.isAlive(node.entity) && world.parent(node.entity) == ancestorOf(node, 1).entity;
        return settled ? extensions.siblingRank(node.entity) : Long.MAX_VALUE;
    }

    private static int depthOf(Node node) {
        int depth = 0;
        for (Node at = node.parent; at != null; at = at.parent) {
            depth++;
        }
        return depth;
    }

    private static Node ancestorOf(Node node, int steps) {
        Node at = node;
        for (int i = 0; i < steps; i++) {
            at = Objects.requireNonNull(at.parent);
        }
        return at;
    }

    /** Parents first and with no recursion. A node that it does not enter is left out with its subtree. */
    private void walk(Node root, List<Life> lives, Predicate<Node> enters) {
        Node node = root;
        while (true) {
            Node next = null;
            if (enters.test(node)) {
                if (node.unsorted) {
                    sortChildren(node);
                }
                node.addLivesTo(lives);
                next = skip(node.firstChild, root);
            }
            while (next == null) {
                if (node == root) {
                    return;
                }
                next = skip(node.nextSibling, root);
                node = Objects.requireNonNull(node.parent);
            }
            node = next;
        }
    }

    // While news of other listeners' edits is still to come, a subtree may seem to hold its own root.
    private static @Nullable Node skip(@Nullable Node node, Node root) {
        return node == root ? root.nextSibling : node;
    }

    private void sortChildren(Node parent) {
        parent.unsorted = false;
        List<Node> children = new ArrayList<>();
        for (Node child = parent.firstChild; child != null; child = child.nextSibling) {
            children.add(child);
        }
        children.sort(siblingOrder);
        for (Node child : children) {
            child.unlink();
            parent.append(child);
        }
    }

    private void forgetDead() {
        for (Node node : dying) {
            Node parent = node.parent;
            node.unlink();
            if (parent != null) {
                prune(parent);
            }
            node.attributes = null;
            scene.roster.forget(node);
            nodes.remove(node.entity);
        }
        dying.clear();
    }
}
