package dev.phalanx.widget;

import dev.phalanx.ecs.Entity;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Keeps each widget active just while it is declared so, its parent is, and its entity is attached. */
final class Activity {
    /** Whether a widget's entity has been attached, detached or moved since the last intake. */
    boolean worldChanged;

    /** The entity that {@link #declare} is attaching or detaching, and will see to itself. */
    private long declaring = Entity.NONE;

    private final Host host;
    private final Deque<Node<?, ?>> toVisit = new ArrayDeque<>();
    private final List<Node<?, ?>> flipped = new ArrayList<>();

    /** Those that hang from an entity of the game's choice. Nobody tells when that is detached, so they are asked. */
    private final List<Node<?, ?>> away = new ArrayList<>();

    Activity(Host host) {
        this.host = host;
    }

    void declare(Node<?, ?> node, boolean active) {
        if (node.declaredActive == active) {
            return;
        }
        node.declaredActive = active;
        declaring = node.entity;
        try {
            if (active) {
                host.world.attach(node.entity);
            } else {
                host.world.detach(node.entity);
            }
        } catch (Throwable e) {
            host.faults.add(node, active ? "to be attached" : "to be detached", e);
        }
        declaring = Entity.NONE;
        settle(node, false);
    }

    void noteAttachment(long entity) {
        worldChanged |= entity != declaring;
    }

    void noteParent(Node<?, ?> node, boolean home) {
        if (!home && !node.away) {
            node.away = true;
            away.add(node);
        }
    }

    void followWorld() {
        away.removeIf(Node::isGone);
        for (int i = 0; i < away.size(); i++) {
            worldChanged |= away.get(i).active != shouldBeActive(away.get(i));
        }
        if (worldChanged) {
            worldChanged = false;
            List<Node<?, ?>> roots = host.roots.admitted();
            for (int i = 0; i < roots.size(); i++) {
                settle(roots.get(i), true);
            }
        }
    }

    /** Gives a mounted widget the callback that it is owed, if any. */
    void tell(Node<?, ?> node) {
        if (node.stage == Node.Stage.MOUNTED && node.toldActive != node.active) {
            node.toldActive = node.active;
            if (node.active) {
                host.faults.attempt(node, "in onActivate", node.widget::onActivate);
            } else {
                host.faults.attempt(node, "in onDeactivate", node.widget::onDeactivate);
            }
        }
    }

    boolean shouldBeActive(Node<?, ?> node) {
        return node.declaredActive && (node.parent == null || node.parent.active) && host.world.isAttached(node.entity);
    }

    /** Unless {@code everywhere}, it stops below a widget that stays as it was. */
    private void settle(Node<?, ?> top, boolean everywhere) {
        for (Node<?, ?> node = top; node != null; node = toVisit.poll()) {
            boolean flips = !node.isGone() && node.active != shouldBeActive(node);
            if (flips) {
                node.setActive(!node.active, host.now);
                flipped.add(node);
                host.tree.noteNewOrder();
                if (node.active) {
                    // It may have changed in its sleep.
                    host.mark(node);
                }
            }
            if (flips || everywhere) {
                Tree.pushChildren(node, toVisit);
            }
        }
        for (int i = 0; i < flipped.size(); i++) {
            tell(flipped.get(i));
        }
        flipped.clear();
    }
}
