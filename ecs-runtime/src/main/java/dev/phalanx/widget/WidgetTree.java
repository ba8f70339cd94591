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
final class WidgetTree implements WorldListener {
    private final WidgetContext context;
    private final World world;
    private final Long2ObjectMap<WidgetNode<?, ?>> byEntity = new Long2ObjectOpenHashMap<>();
    private final List<WidgetNode<?, ?>> ticking = new ArrayList<>();
    private final Deque<WidgetNode<?, ?>> toList = new ArrayDeque<>();
    private boolean orderChanged;

    /** Unlike a listener to all entities, it leaves the game's edits their speed. */
    private @Nullable Follower follower;

    WidgetTree(WidgetContext context) {
        this.context = context;
        world = context.world;
    }

    /** Puts a widget's children on a stack, the first on top. */
    static void pushChildren(WidgetNode<?, ?> parent, Deque<WidgetNode<?, ?>> stack) {
        for (int i = parent.children.size() - 1; i >= 0; i--) {
            WidgetNode<?, ?> child = parent.children.get(i).node;
            if (child != null && !child.isGone()) {
                stack.push(child);
            }
        }
    }

    /** The active widgets, parents first and siblings as declared. */
    List<WidgetNode<?, ?>> ticking() {
        if (orderChanged) {
            orderChanged = false;
            ticking.clear();
            List<WidgetNode<?, ?>> roots = context.roots.admitted();
            for (int i = 0; i < roots.size(); i++) {
                for (WidgetNode<?, ?> node = roots.get(i); node != null; node = toList.poll()) {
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

    <P extends @Nullable Object> Root<P> mount(WidgetNode<P, ?> node, P props) {
        node.requireUnused();
        node.setProps(props);
        place(node);
        Root<P> root = new Root<>(context, node, props);
        context.roots.add(root);
        return root;
    }

    /** Builds a child that is declared and missing. If that fails, the next tick tries again. */
    void build(WidgetNode<?, ?> parent, Output.Child child) {
        if (child.failedAt == context.intakes) {
            return;
        }
        child.node = null;
        WidgetNode<?, ?> node;
        try {
            node = Objects.requireNonNull(child.constructor.get(), "the constructor gave null").node;
            node.requireUnused();
            if (parent.isGone()) {
                return;
            }
            place(node);
        } catch (Throwable e) {
            context.failures.add(parent, "to build its child " + child.key, e);
            child.failedAt = context.intakes;
            context.markDirtyNextTick(parent);
            return;
        }
        child.node = node;
        node.parent = parent;
        node.top = parent.top;
        node.key = child.key;
        node.setProps(child.props);
        node.dirty = true;
        node.onDirtyPath = true;
        if (node.isGone() || parent.isGone()) {
            unmount(node);
            context.markDirtyNextTick(parent);
            return;
        }
        context.failures.attempt(node, "to be given its parent", () -> world.setParent(node.entity, parent.entity));
        if (!node.isGone()) {
            node.active = context.activation.shouldBeActive(node);
            context.activation.declare(node, child.active);
            node.runConstructorTasks(context);
        }
    }

    /** Keeps a widget's first so many children, and puts others after them. */
    void replaceChildren(WidgetNode<?, ?> node, int kept, List<Output.Child> rest) {
        if (kept == node.children.size() && rest.isEmpty()) {
            return;
        }
        orderChanged = true;
        if (kept == 0 && node.children.isEmpty()) {
            node.children = new ArrayList<>(rest.size());
        }
        node.children.subList(kept, node.children.size()).clear();
        for (int i = 0; i < rest.size(); i++) {
            node.children.add(rest.get(i));
        }
    }

    void unmount(WidgetNode<?, ?> top) {
        if (!top.isGone()) {
            unmountSubtree(top);
            destroyEntity(top);
        }
    }

    @Override
    public void destroying(long entity) {
        WidgetNode<?, ?> node = byEntity.get(entity);
        if (node == null) {
            return;
        }
        WidgetNode<?, ?> rendering = context.rendering;
        context.rendering = null;
        unmountSubtree(node);
        context.rendering = rendering;
        if (node.parent != null) {
            context.markDirtyNextTick(node.parent);
        }
        if (!context.ticking) {
            context.failures.rethrow();
        }
    }

    @Override
    public void parentChanged(long entity, long oldParent, long newParent) {
        WidgetNode<?, ?> node = byEntity.get(entity);
        if (node == null) {
            return;
        }
        boolean home = newParent == (node.parent == null ? Entity.NONE : node.parent.entity);
        context.activation.noteParent(node, home);
        // A new child is given its parent, and then its activity.
        if (!home || oldParent != Entity.NONE || node.isMounted()) {
            context.activation.noteDoubt(node);
        }
    }

    @Override
    public void detached(long entity) {
        context.activation.noteAttachment(byEntity.get(entity));
    }

    @Override
    public void attached(long entity) {
        context.activation.noteAttachment(byEntity.get(entity));
    }

    private void place(WidgetNode<?, ?> node) {
        if (follower == null) {
            follower = world.extensions().addFollower(this);
        }
        node.place(context, world.spawnLocal());
        if (world.isAlive(node.entity) && follower.follow(node.entity)) {
            byEntity.put(node.entity, node);
        } else {
            // Another listener has destroyed it when notified of its spawn.
            node.stage = WidgetNode.Stage.GONE;
        }
    }

    /** Unmounts a subtree, and leaves the top entity to the caller. All are gone before any callback can edit. */
    private void unmountSubtree(WidgetNode<?, ?> top) {
        List<WidgetNode<?, ?>> leaving = childrenFirst(top);
        List<WidgetNode<?, ?>> mounted = new ArrayList<>(leaving.size());
        for (WidgetNode<?, ?> node : leaving) {
            if (node.isMounted()) {
                mounted.add(node);
            }
            node.stage = WidgetNode.Stage.GONE;
            // The game may keep the widget, which must not keep its subtree and events alive.
            node.children = List.of();
            node.components = List.of();
            node.output = null;
            node.events = null;
            byEntity.remove(node.entity);
            context.subscriptions.removeAll(node);
        }
        orderChanged = true;
        if (top.parent == null) {
            context.roots.noteGone();
        }
        for (WidgetNode<?, ?> node : mounted) {
            context.failures.attempt(node, "in onUnmount", node.widget::onUnmount);
        }
        // An entity that the game has moved elsewhere does not die with the top one.
        for (WidgetNode<?, ?> node : leaving.subList(0, leaving.size() - 1)) {
            if (node.parent != null && world.isAlive(node.entity) && world.parent(node.entity) != node.parent.entity) {
                destroyEntity(node);
            }
        }
    }

    private void destroyEntity(WidgetNode<?, ?> node) {
        context.failures.attempt(node, "to have its entity destroyed", () -> world.destroy(node.entity));
    }

    private static List<WidgetNode<?, ?>> childrenFirst(WidgetNode<?, ?> top) {
        if (top.children.isEmpty()) {
            return List.of(top);
        }
        List<WidgetNode<?, ?>> nodes = new ArrayList<>();
        Deque<WidgetNode<?, ?>> stack = new ArrayDeque<>();
        for (WidgetNode<?, ?> node = top; node != null; node = stack.poll()) {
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
