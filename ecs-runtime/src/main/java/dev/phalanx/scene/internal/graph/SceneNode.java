package dev.phalanx.scene.internal.graph;

import dev.phalanx.scene.Attribute;
import dev.phalanx.scene.GameObject;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the scene keeps for an entity that has had behaviours or attributes, or a descendant with behaviours. */
public final class SceneNode {
    public GameObject object;
    public long entity;

    /** Its place among the roots: when its subtree first got a behaviour, or 0. */
    long rootOrder;

    /** Above those of the siblings that are linked before it. */
    long linkOrder;

    /** Whether the scene has been notified of its destruction. */
    public boolean dying;

    /** Whether it was attached when its behaviours were last brought in line with that. */
    boolean attached;

    /** Whether its children may be out of order. */
    boolean unsorted;

    /** Null unless it is linked into the tree. */
    public @Nullable SceneNode parent;

    @Nullable
    SceneNode firstChild;

    @Nullable
    SceneNode nextSibling;

    @Nullable
    SceneNode previousSibling;

    public @Nullable BehaviourState firstBehaviour;

    public @Nullable Map<Attribute<?>, Object> attributes;

    @Nullable
    SceneNode lastChild;

    private @Nullable BehaviourState lastBehaviour;

    SceneNode(GameObject object) {
        this.object = object;
        entity = object.id();
    }

    void append(SceneNode child) {
        child.parent = this;
        child.linkOrder = lastChild == null ? 0 : lastChild.linkOrder + 1;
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

    public void add(BehaviourState state) {
        state.previous = lastBehaviour;
        state.serial = lastBehaviour == null ? 0 : lastBehaviour.serial + 1;
        if (lastBehaviour == null) {
            firstBehaviour = state;
        } else {
            lastBehaviour.next = state;
        }
        lastBehaviour = state;
    }

    public void remove(BehaviourState state) {
        if (state.previous == null) {
            firstBehaviour = state.next;
        } else {
            state.previous.next = state.next;
        }
        if (state.next == null) {
            lastBehaviour = state.previous;
        } else {
            state.next.previous = state.previous;
        }
        state.previous = null;
        state.next = null;
    }

    public void addBehavioursTo(List<BehaviourState> states) {
        for (BehaviourState state = firstBehaviour; state != null; state = state.next) {
            states.add(state);
        }
    }
}
