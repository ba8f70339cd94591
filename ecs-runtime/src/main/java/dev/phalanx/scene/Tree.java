package dev.phalanx.scene;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Extensions;
import dev.phalanx.ecs.World;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The part of the world's hierarchy that leads to behaviours, which gives them their order. It knows nothing of the
 * other entities. A node is linked for as long as there is a behaviour on it or below it.
 */
final class Tree {
    private static final Comparator<Node> OLDEST_FIRST = Comparator.comparingLong(node -> node.since);

    /** What a walk notes on each node. */
    enum Visit {
        PLAIN,
        /** That the roster has taken it in. */
        ENLISTING,
        /** Whether it is attached. */
        REVIEWING
    }

    private final Scene scene;
    private final World world;
    private final Extensions extensions;
    private final Long2ObjectOpenHashMap<Node> nodes = new Long2ObjectOpenHashMap<>();

    /** The parent of the roots, which stands for no entity. */
    private final Node top;

    private final List<Node> dying = new ArrayList<>();
    private final Runnable forgetDead = this::forgetDead;
    private long clock;

    Tree(Scene scene) {
        this.scene = scene;
        world = scene.world;
        extensions = world.extensions();
        top = new Node(new GameObject(scene, Entity.NONE));
        top.listed = true;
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
        walk(top, lives, Visit.PLAIN);
    }

    /** The same for the roster. */
    void enlistAll(List<Life> lives) {
        walk(top, lives, Visit.ENLISTING);
    }

    /** The behaviours below the last roots, as far back as the roster has not taken those in. */
    void listNewRoots(List<Life> lives, Visit visit) {
        Node first = null;
        for (Node root = top.lastChild(); root != null && !root.listed; root = root.previousSibling) {
            first = root;
        }
        for (Node root = first; root != null; root = root.nextSibling) {
            walk(root, lives, visit);
        }
    }

    /** The behaviours of a subtree in tree order. Its nodes note whether they are attached. */
    List<Life> review(Node root) {
        List<Life> lives = new ArrayList<>();
        walk(root, lives, Visit.REVIEWING);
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
        nodes.values().removeIf(node -> !world.isAlive(node.entity));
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
            parent.unsorted |= last != null && !isPlainlyAfter(node, last);
            parent.append(node);
            if (parent != top || top.unsorted) {
                scene.roster.touch(parent);
            }
            if (parent != top && parent.parent == null) {
                parent.shown = world.isAttached(above);
            }
            node = parent;
        }
    }

    /** Whether a node is known to come after a sibling, without a look at all the others. */
    private boolean isPlainlyAfter(Node node, Node sibling) {
        if (sibling.parent == top) {
            return node.since > sibling.since;
        }
        return extensions.nextSibling(node.entity) == Entity.NONE
                || (world.isAlive(sibling.entity) && extensions.nextSibling(sibling.entity) == node.entity);
    }

    /** Parents first and with no recursion. */
    private void walk(Node root, List<Life> lives, Visit visit) {
        Node node = root;
        while (true) {
            if (visit == Visit.REVIEWING) {
                node.shown = scene.isShown(node.entity);
            }
            node.listed |= visit == Visit.ENLISTING;
            if (node.unsorted) {
                sort(node);
            }
            node.addLivesTo(lives);
            Node next = skip(node.firstChild, root);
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

    private void sort(Node parent) {
        parent.unsorted = false;
        if (parent == top) {
            List<Node> roots = new ArrayList<>();
            for (Node root = top.firstChild; root != null; root = root.nextSibling) {
                roots.add(root);
            }
            roots.sort(OLDEST_FIRST);
            roots.forEach(root -> putLast(root, top));
        } else if (world.isAlive(parent.entity)) {
            for (long at = extensions.firstChild(parent.entity); at != Entity.NONE; at = extensions.nextSibling(at)) {
                Node child = nodes.get(at);
                if (child != null && child.parent == parent) {
                    putLast(child, parent);
                }
            }
        }
    }

    private static void putLast(Node child, Node parent) {
        child.unlink();
        parent.append(child);
    }

    private void forgetDead() {
        for (Node node : dying) {
            Node parent = node.parent;
            node.unlink();
            if (parent != null) {
                prune(parent);
            }
            node.attributes = null;
            nodes.remove(node.entity);
        }
        dying.clear();
    }
}
