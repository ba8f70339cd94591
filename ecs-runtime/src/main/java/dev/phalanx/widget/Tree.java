package dev.phalanx.widget;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Follower;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.WorldListener;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Which widgets there are: it gives them their entities, and unmounts them whoever takes those away. */
final class Tree implements WorldListener {
    private final Host host;
    private final World world;
    private final Long2ObjectMap<Node<?, ?>> byEntity = new Long2ObjectOpenHashMap<>();
    private final List<Node<?, ?>> ticking = new ArrayList<>();
    private final Deque<Node<?, ?>> toList = new ArrayDeque<>();
    private boolean orderChanged;

    /** Unlike a listener to all entities, it leaves the game's edits their speed. */
    private @Nullable Follower follower;

    Tree(Host host) {
        this.host = host;
        world = host.world;
    }

    /** Puts a widget's children on a stack, the first on top. */
    static void pushChildren(Node<?, ?> parent, Deque<Node<?, ?>> stack) {
        for (int i = parent.children.size() - 1; i >= 0; i--) {
            Node<?, ?> child = parent.children.get(i).node;
            if (child != null && !child.isGone()) {
                stack.push(child);
            }
        }
    }

    /** The active widgets, parents first and siblings as declared. */
    List<Node<?, ?>> ticking() {
        if (orderChanged) {
            orderChanged = false;
            ticking.clear();
            List<Node<?, ?>> roots = host.roots.admitted();
            for (int i = 0; i < roots.size(); i++) {
                for (Node<?, ?> node = roots.get(i); node != null; node = toList.poll()) {
                    if (node.isTicking()) {
                        ticking.add(node);
                        pushChildren(node, toList);
                    }
                }
            }
        }
        return ticking;
    }

    void noteNewOrder() {
        orderChanged = true;
    }

    <P extends @Nullable Object> Root<P> mount(Node<P, ?> node, P props) {
        node.requireUnused();
        node.setProps(props);
        place(node);
        Root<P> root = new Root<>(host, node, props);
        host.roots.add(root);
        return root;
    }

    /** Builds a child that is declared and missing. If that fails, the next tick tries again. */
    void build(Node<?, ?> parent, Output.Child child) {
        if (child.failedAt == host.intakes) {
            return;
        }
        child.node = null;
        Node<?, ?> node;
        try {
            node = Objects.requireNonNull(child.constructor.get(), "the constructor gave null").node;
            node.requireUnused();
            if (parent.isGone()) {
                return;
            }
            place(node);
        } catch (Throwable e) {
            host.faults.add(parent, "to build its child " + child.key, e);
            child.failedAt = host.intakes;
            host.markNextTick(parent);
            return;
        }
        child.node = node;
        node.parent = parent;
        node.key = child.key;
        node.setProps(child.props);
        node.dirty = true;
        node.onRoute = true;
        if (node.isGone() || parent.isGone()) {
            unmount(node);
            host.markNextTick(parent);
            return;
        }
        host.faults.attempt(node, "to be given its parent", () -> world.setParent(node.entity, parent.entity));
        if (!node.isGone()) {
            node.active = host.activity.shouldBeActive(node);
            host.activity.declare(node, child.active);
            node.catchUp(host);
        }
    }

    void setChildren(Node<?, ?> node, Output out) {
        List<Output.Child> before = node.children;
        orderChanged |= before.size() != out.children.size();
        for (int i = 0; !orderChanged && i < before.size(); i++) {
            orderChanged = !Objects.equals(before.get(i).node, out.children.get(i).node);
        }
        node.children = out.children;
    }

    void unmount(Node<?, ?> top) {
        if (!top.isGone()) {
            dismiss(top);
            destroyEntity(top);
        }
    }

    @Override
    public void destroying(long entity) {
        Node<?, ?> node = byEntity.get(entity);
        if (node == null) {
            return;
        }
        Node<?, ?> rendering = host.rendering;
        host.rendering = null;
        dismiss(node);
        host.rendering = rendering;
        if (node.parent != null) {
            host.markNextTick(node.parent);
        }
        if (!host.ticking) {
            host.faults.rethrow();
        }
    }

    @Override
    public void parentChanged(long entity, long oldParent, long newParent) {
        Node<?, ?> node = byEntity.get(entity);
        boolean home = node != null && newParent == (node.parent == null ? Entity.NONE : node.parent.entity);
        if (node != null) {
            host.activity.noteParent(node, home);
        }
        // A new child is given its parent, and then its activity.
        host.activity.worldChanged |= !home || oldParent != Entity.NONE || (node != null && node.isMounted());
    }

    @Override
    public void detached(long entity) {
        host.activity.noteAttachment(entity);
    }

    @Override
    public void attached(long entity) {
        host.activity.noteAttachment(entity);
    }

    private void place(Node<?, ?> node) {
        if (follower == null) {
            follower = world.extensions().addFollower(this);
        }
        node.place(host, world.spawnLocal());
        if (world.isAlive(node.entity) && follower.follow(node.entity)) {
            byEntity.put(node.entity, node);
        } else {
            // Another listener has destroyed it on the news of its spawn.
            node.stage = Node.Stage.GONE;
        }
    }

    /** Unmounts a subtree, and leaves the top entity to the caller. All are gone before any callback can edit. */
    private void dismiss(Node<?, ?> top) {
        List<Node<?, ?>> leaving = childrenFirst(top);
        List<Node<?, ?>> mounted = new ArrayList<>();
        for (Node<?, ?> node : leaving) {
            if (node.stage == Node.Stage.MOUNTED) {
                mounted.add(node);
            }
            node.stage = Node.Stage.GONE;
            node.release();
            byEntity.remove(node.entity);
            host.subscriptions.removeAll(node);
        }
        orderChanged = true;
        if (top.parent == null) {
            host.roots.noteGone();
        }
        for (Node<?, ?> node : mounted) {
            host.faults.attempt(node, "in onUnmount", node.widget::onUnmount);
        }
        // An entity that the game has moved elsewhere does not die with the top one.
        for (Node<?, ?> node : leaving.subList(0, leaving.size() - 1)) {
            if (node.parent != null && world.isAlive(node.entity) && world.parent(node.entity) != node.parent.entity) {
                destroyEntity(node);
            }
        }
    }

    private void destroyEntity(Node<?, ?> node) {
        host.faults.attempt(node, "to have its entity destroyed", () -> world.destroy(node.entity));
    }

    private static List<Node<?, ?>> childrenFirst(Node<?, ?> top) {
        List<Node<?, ?>> nodes = new ArrayList<>();
        Deque<Node<?, ?>> stack = new ArrayDeque<>();
        for (Node<?, ?> node = top; node != null; node = stack.poll()) {
            nodes.add(node);
            for (Output.Child child : node.children) {
                if (child.node != null && !child.node.isGone()) {
                    stack.push(child.node);
                }
            }
        }
        Collections.reverse(nodes);
        return nodes;
    }
}
