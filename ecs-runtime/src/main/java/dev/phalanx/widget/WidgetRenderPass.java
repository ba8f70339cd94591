package dev.phalanx.widget;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The render pass and its callbacks. It walks only the routes to marked widgets, and needs no stack. */
final class WidgetRenderPass {
    private final WidgetContext context;
    private final RenderDraft draft;

    private final List<WidgetNode<?, ?>> tops = new ArrayList<>();

    /** Children first. */
    private final List<WidgetNode<?, ?>> rendered = new ArrayList<>();

    WidgetRenderPass(WidgetContext context) {
        this.context = context;
        draft = context.draft;
    }

    void run() {
        context.roots.takeMarked(tops);
        for (int i = 0; i < tops.size(); i++) {
            WidgetNode<?, ?> top = tops.get(i);
            if (!context.roots.isAdmitted(top)) {
                // Its intake marks it again.
                top.onDirtyPath = false;
            } else if (top.onDirtyPath) {
                walk(top);
            }
        }
        tops.clear();
        draft.reset();
        for (int i = 0; i < rendered.size(); i++) {
            callBack(rendered.get(i));
        }
        rendered.clear();
    }

    private void walk(WidgetNode<?, ?> top) {
        enter(top);
        for (WidgetNode<?, ?> node = top; node != null; ) {
            WidgetNode<?, ?> child = nextOnDirtyPath(node);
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

    private @Nullable WidgetNode<?, ?> nextOnDirtyPath(WidgetNode<?, ?> parent) {
        while (!parent.isGone() && parent.cursor < parent.children.size()) {
            Output.Child child = parent.children.get(parent.cursor++);
            if ((child.node == null || child.node.isGone()) && (parent.active || parent.renderedOnThisVisit)) {
                context.tree.build(parent, child);
            }
            if (child.node != null && child.node.onDirtyPath) {
                return child.node;
            }
        }
        return null;
    }

    private void enter(WidgetNode<?, ?> node) {
        boolean wanted = node.stage == WidgetNode.Stage.PLACED ? node.dirty : node.dirty && node.isTicking();
        node.onDirtyPath = false;
        node.dirty = false;
        node.cursor = 0;
        node.renderedOnThisVisit = wanted && render(node);
        if (node.renderedOnThisVisit) {
            writeComponents(node);
            if (!node.isGone()) {
                matchChildren(node);
            }
        }
    }

    /** False if there is nothing to write. */
    private boolean render(WidgetNode<?, ?> node) {
        String action = "in shouldRender";
        Output out = null;
        context.rendering = node;
        try {
            if (node.stage != WidgetNode.Stage.PLACED) {
                if (!node.hasChanged()) {
                    return false;
                }
                if (!node.shouldRender() || node.isGone()) {
                    context.markDirtyNextTick(node);
                    return false;
                }
            }
            action = "in render";
            out = node.output != null ? node.output : new Output(context, node);
            node.output = out;
            out.open();
            node.render(context.now, out);
            return true;
        } catch (Throwable e) {
            context.failures.add(node, action, e);
            context.markDirtyNextTick(node);
            return false;
        } finally {
            context.rendering = null;
            if (out != null) {
                out.close();
            }
        }
    }

    /** The world's hooks run in here, and may throw or destroy the entity. */
    private void writeComponents(WidgetNode<?, ?> node) {
        List<Class<?>> before = node.components;
        boolean sameTypes = before.size() == draft.types.size();
        for (int i = 0; i < before.size() && !node.isGone(); i++) {
            Class<?> type = before.get(i);
            int index = draft.types.indexOf(type);
            sameTypes &= index == i;
            if (index < 0) {
                context.failures.attempt(node, "to remove a component", () -> context.world.remove(node.entity, type));
            }
        }
        for (int i = 0; i < draft.types.size() && !node.isGone(); i++) {
            try {
                setIfChanged(node.entity, draft.types.get(i), draft.components.get(i));
            } catch (Throwable e) {
                context.failures.add(node, "to set a component", e);
            }
        }
        if (!sameTypes && !node.isGone()) {
            node.components = List.copyOf(draft.types);
        }
    }

    private <T> void setIfChanged(long entity, Class<T> type, Object value) {
        if (!value.equals(context.world.find(entity, type))) {
            context.world.set(entity, type, type.cast(value));
        }
    }

    private void matchChildren(WidgetNode<?, ?> node) {
        // Those left out go while they are still listed, in case their callbacks take the parent down too.
        List<Output.Child> before = node.children;
        for (int i = draft.unmoved; i < before.size(); i++) {
            Output.Child old = before.get(i);
            if (!old.isDeclared() && old.node != null) {
                context.tree.unmount(old.node);
            }
        }
        if (node.isGone()) {
            return;
        }
        context.tree.replaceChildren(node, draft.unmoved, draft.rest);
        for (int i = 0; i < node.children.size(); i++) {
            Output.Child child = node.children.get(i);
            child.accept();
            WidgetNode<?, ?> kept = child.node;
            if (kept != null && !kept.isGone()) {
                if (kept.setProps(child.props)) {
                    kept.dirty = true;
                    kept.onDirtyPath = true;
                }
                context.activation.declare(kept, child.active);
            }
        }
    }

    private void callBack(WidgetNode<?, ?> node) {
        if (node.stage == WidgetNode.Stage.RENDERED) {
            node.stage = WidgetNode.Stage.MOUNTED;
            context.tree.noteNewOrder();
            context.failures.attempt(node, "in onMount", node.widget::onMount);
            context.activation.notifyWidget(node);
        } else if (!node.isGone()) {
            try {
                node.notifyUpdated();
            } catch (Throwable e) {
                context.failures.add(node, "in onUpdated", e);
            }
        }
    }
}
