package dev.phalanx.widget;

import dev.phalanx.ecs.Entity;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps each widget active just while it is declared so, its parent is, and its entity is attached. */
final class ActivationTracker {
    /** The tops of the trees in which an entity has been attached, detached or moved since the last intake. */
    private final List<WidgetNode<?, ?>> inDoubt = new ArrayList<>();

    private final List<WidgetNode<?, ?>> checking = new ArrayList<>();

    /** The entity that {@link #declare} is attaching or detaching, and will see to itself. */
    private long declaring = Entity.NONE;

    private final WidgetContext context;
    private final Deque<WidgetNode<?, ?>> toVisit = new ArrayDeque<>();
    private final List<WidgetNode<?, ?>> flipped = new ArrayList<>();

    /** Those that hang from an entity of the game's choice. No notification covers that, so they are polled. */
    private final List<WidgetNode<?, ?>> reparented = new ArrayList<>();

    ActivationTracker(WidgetContext context) {
        this.context = context;
    }

    void declare(WidgetNode<?, ?> node, boolean active) {
        if (node.declaredActive == active) {
            return;
        }
        node.declaredActive = active;
        declaring = node.entity;
        try {
            if (active) {
                context.world.attach(node.entity);
            } else {
                context.world.detach(node.entity);
            }
        } catch (Throwable e) {
            context.failures.add(node, active ? "to be attached" : "to be detached", e);
        }
        declaring = Entity.NONE;
        propagate(node, false);
    }

    void noteAttachment(@Nullable WidgetNode<?, ?> node) {
        if (node != null && node.entity != declaring) {
            noteDoubt(node);
        }
    }

    /** Has the next intake check the activity of this widget's tree. */
    void noteDoubt(WidgetNode<?, ?> node) {
        if (!node.top.activityInDoubt) {
            node.top.activityInDoubt = true;
            inDoubt.add(node.top);
        }
    }

    void noteParent(WidgetNode<?, ?> node, boolean home) {
        if (!home && !node.reparented) {
            node.reparented = true;
            reparented.add(node);
        }
    }

    void followWorld() {
        int kept = 0;
        for (int i = 0; i < reparented.size(); i++) {
            WidgetNode<?, ?> node = reparented.get(i);
            if (node.isGone()) {
                continue;
            }
            if (node.active != shouldBeActive(node)) {
                noteDoubt(node);
            }
            if (kept++ < i) {
                reparented.set(kept - 1, node);
            }
        }
        while (reparented.size() > kept) {
            reparented.remove(reparented.size() - 1);
        }
        MountedRoots.move(inDoubt, checking, MountedRoots.AS_MOUNTED);
        for (int i = 0; i < checking.size(); i++) {
            WidgetNode<?, ?> top = checking.get(i);
            top.activityInDoubt = false;
            if (context.roots.isAdmitted(top)) {
                propagate(top, true);
            } else {
                noteDoubt(top);
            }
        }
        checking.clear();
    }

    /** Gives a mounted widget the callback that it is owed, if any. */
    void notifyWidget(WidgetNode<?, ?> node) {
        if (node.stage == WidgetNode.Stage.MOUNTED && node.notifiedActive != node.active) {
            node.notifiedActive = node.active;
            if (node.active) {
                context.failures.attempt(node, "in onActivate", node.widget::onActivate);
            } else {
                context.failures.attempt(node, "in onDeactivate", node.widget::onDeactivate);
            }
        }
    }

    boolean shouldBeActive(WidgetNode<?, ?> node) {
        return node.declaredActive
                && (node.parent == null || node.parent.active)
                && context.world.isAttached(node.entity);
    }

    /** Unless {@code everywhere}, it stops below a widget that stays as it was. */
    private void propagate(WidgetNode<?, ?> top, boolean everywhere) {
        for (WidgetNode<?, ?> node = top; node != null; node = toVisit.poll()) {
            boolean flips = !node.isGone() && node.active != shouldBeActive(node);
            if (flips) {
                node.setActive(!node.active, context.now);
                flipped.add(node);
                context.tree.noteNewOrder();
                if (node.active) {
                    // It may have changed in its sleep.
                    context.markDirty(node);
                }
            }
            if (flips || everywhere) {
                WidgetTree.pushChildren(node, toVisit);
            }
        }
        for (int i = 0; i < flipped.size(); i++) {
            notifyWidget(flipped.get(i));
        }
        flipped.clear();
    }
}
