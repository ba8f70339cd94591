package dev.phalanx.widget;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The render pass and its callbacks. It walks only the routes to marked widgets, and needs no stack. */
final class Renders {
    private final Host host;

    private final List<Node<?, ?>> tops = new ArrayList<>();

    /** Children first. */
    private final List<Node<?, ?>> rendered = new ArrayList<>();

    Renders(Host host) {
        this.host = host;
    }

    void run() {
        host.roots.takeMarked(tops);
        for (int i = 0; i < tops.size(); i++) {
            Node<?, ?> top = tops.get(i);
            if (!host.roots.isAdmitted(top)) {
                // Its intake marks it again.
                top.onRoute = false;
            } else if (top.onRoute) {
                walk(top);
            }
        }
        tops.clear();
        for (int i = 0; i < rendered.size(); i++) {
            callBack(rendered.get(i));
        }
        rendered.clear();
    }

    private void walk(Node<?, ?> top) {
        enter(top);
        for (Node<?, ?> node = top; node != null; ) {
            Node<?, ?> child = nextOnRoute(node);
            if (child != null) {
                enter(child);
                node = child;
            } else {
                if (node.renderedOnThisVisit) {
                    rendered.add(node);
                }
                node = node.parent;
            }
        }
    }

    private @Nullable Node<?, ?> nextOnRoute(Node<?, ?> parent) {
        while (!parent.isGone() && parent.cursor < parent.children.size()) {
            Output.Child child = parent.children.get(parent.cursor++);
            if ((child.node == null || child.node.isGone()) && (parent.active || parent.renderedOnThisVisit)) {
                host.tree.build(parent, child);
            }
            if (child.node != null && child.node.onRoute) {
                return child.node;
            }
        }
        return null;
    }

    private void enter(Node<?, ?> node) {
        boolean wanted = node.stage == Node.Stage.PLACED ? node.dirty : node.dirty && node.isTicking();
        node.onRoute = false;
        node.dirty = false;
        node.cursor = 0;
        Output out = wanted ? render(node) : null;
        node.renderedOnThisVisit = out != null;
        if (out != null) {
            writeComponents(node, out.components);
            if (!node.isGone()) {
                matchChildren(node, out);
            }
        }
    }

    /** Null if there is nothing to write. */
    private @Nullable Output render(Node<?, ?> node) {
        String deed = "in shouldRender";
        Output out = null;
        host.rendering = node;
        try {
            if (node.stage != Node.Stage.PLACED) {
                if (!node.hasChanged()) {
                    return null;
                }
                if (!node.shouldRender() || node.isGone()) {
                    host.markNextTick(node);
                    return null;
                }
            }
            deed = "in render";
            out = new Output(host.world, node);
            node.render(host.now, out);
            return out;
        } catch (Throwable e) {
            host.faults.add(node, deed, e);
            host.markNextTick(node);
            return null;
        } finally {
            host.rendering = null;
            if (out != null) {
                out.close();
            }
        }
    }

    /** The world's hooks run in here, and may throw or destroy the entity. */
    private void writeComponents(Node<?, ?> node, Map<Class<?>, Object> components) {
        for (Class<?> type : node.components.keySet()) {
            if (!node.isGone() && !components.containsKey(type)) {
                host.faults.attempt(node, "to remove a component", () -> host.world.remove(node.entity, type));
            }
        }
        components.forEach((type, value) -> {
            if (!node.isGone()) {
                host.faults.attempt(node, "to set a component", () -> setIfChanged(node.entity, type, value));
            }
        });
        if (!node.isGone()) {
            node.components = components;
        }
    }

    private <T> void setIfChanged(long entity, Class<T> type, Object value) {
        if (!value.equals(host.world.find(entity, type))) {
            host.world.set(entity, type, type.cast(value));
        }
    }

    private void matchChildren(Node<?, ?> node, Output out) {
        // Those left out go while they are still listed, in case their callbacks take the parent down too.
        List<Output.Child> before = node.children;
        for (int i = 0; i < before.size(); i++) {
            Output.Child old = before.get(i);
            Output.Child kept = out.successorOf(i, old.key);
            if (kept != null) {
                kept.node = old.node;
            } else if (old.node != null) {
                host.tree.unmount(old.node);
            }
        }
        if (node.isGone()) {
            return;
        }
        host.tree.setChildren(node, out);
        for (Output.Child child : out.children) {
            Node<?, ?> kept = child.node;
            if (kept != null && !kept.isGone()) {
                if (kept.setProps(child.props)) {
                    kept.dirty = true;
                    kept.onRoute = true;
                }
                host.activity.declare(kept, child.active);
            }
        }
    }

    private void callBack(Node<?, ?> node) {
        if (node.stage == Node.Stage.RENDERED) {
            node.stage = Node.Stage.MOUNTED;
            host.tree.noteNewOrder();
            host.faults.attempt(node, "in onMount", node.widget::onMount);
            host.activity.tell(node);
        } else if (!node.isGone()) {
            host.faults.attempt(node, "in onUpdated", node::tellUpdated);
        }
    }
}
