package dev.phalanx.scene;

import dev.phalanx.ecs.Entity;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the scene keeps for an entity that has had behaviours or attributes, or a descendant with behaviours. */
final class Node {
    GameObject object;
    long entity;

    /** Its place among the roots: when its subtree first got a behaviour, or 0. */
    long since;

    /** Whether its death has been announced. */
    boolean dying;

    /** Whether it was attached when its behaviours were last fitted. */
    boolean shown;

    /** Whether its children may be out of order. */
    boolean unsorted;

    /** Null unless it is linked into the tree. */
    @Nullable
    Node parent;

    @Nullable
    Node firstChild;

    @Nullable
    Node nextSibling;

    @Nullable
    Node previousSibling;

    @Nullable
    Life firstLife;

    @Nullable
    Map<Attribute<?>, Object> attributes;

    private @Nullable Node lastChild;
    private @Nullable Life lastLife;

    Node(GameObject object) {
        this.object = object;
        entity = object.id();
    }

    /** Comes when its entity is gone and another has the id. Its behaviours must not reach that one as they end. */
    void disown() {
        // No entity has generation 0.
        entity = Entity.slot(entity);
        object = new GameObject(object.scene(), entity);
    }

    @Nullable
    Node lastChild() {
        return lastChild;
    }

    void append(Node child) {
        child.parent = this;
        child.previousSibling = lastChild;
        if (lastChild == null) {
            firstChild = child;
        } else {
            lastChild.nextSibling = child;
        }
        lastChild = child;
    }

    void unlink() {
        if (parent == null) {
            return;
        }
        if (previousSibling == null) {
            parent.firstChild = nextSibling;
        } else {
            previousSibling.nextSibling = nextSibling;
        }
        if (nextSibling == null) {
            parent.lastChild = previousSibling;
        } else {
            nextSibling.previousSibling = previousSibling;
        }
        parent = null;
        previousSibling = null;
        nextSibling = null;
    }

    void add(Life life) {
        life.previous = lastLife;
        life.serial = lastLife == null ? 0 : lastLife.serial + 1;
        if (lastLife == null) {
            firstLife = life;
        } else {
            lastLife.next = life;
        }
        lastLife = life;
    }

    void remove(Life life) {
        if (life.previous == null) {
            firstLife = life.next;
        } else {
            life.previous.next = life.next;
        }
        if (life.next == null) {
            lastLife = life.previous;
        } else {
            life.next.previous = life.previous;
        }
        life.previous = null;
        life.next = null;
    }

    void addLivesTo(List<Life> lives) {
        for (Life life = firstLife; life != null; life = life.next) {
            lives.add(life);
        }
    }
}
