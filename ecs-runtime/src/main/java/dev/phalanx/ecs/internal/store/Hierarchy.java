package dev.phalanx.ecs.internal.store;

/** Parent and sibling links by slot. They take no memory until a parent is set, and make no tables. */
public final class Hierarchy {
    public static final int NONE = -1;

    // Each holds a slot plus one. Siblings form a ring, so the first child's previous is the last child.
    private final SlotInts parents = new SlotInts();
    private final SlotInts firstChildren = new SlotInts();
    private final SlotInts nexts = new SlotInts();
    private final SlotInts previous = new SlotInts();
    private int links;

    Hierarchy() {}

    public boolean isEmpty() {
        return links == 0;
    }

    public int parent(int slot) {
        return parents.get(slot) - 1;
    }

    public int firstChild(int slot) {
        return firstChildren.get(slot) - 1;
    }

    public int nextSibling(int slot) {
        int next = nexts.get(slot) - 1;
        return next == firstChild(parent(slot)) ? NONE : next;
    }

    /** The slot after this one when the subtree of {@code root} is walked parents first, or none. */
    public int nextInSubtree(int slot, int root) {
        int child = firstChild(slot);
        if (child != NONE) {
            return child;
        }
        for (int at = slot; at != root; at = parent(at)) {
            int sibling = nextSibling(at);
            if (sibling != NONE) {
                return sibling;
            }
        }
        return NONE;
    }

    /**
     * Whether {@code slot} is {@code root} or below it. The climb stops after as many steps as the subtree has members,
     * so a long chain is cheap to build from either end.
     */
    public boolean isInSubtree(int slot, int root) {
        int budget = root;
        for (int at = slot; at != NONE && budget != NONE; at = parent(at)) {
            if (at == root) {
                return true;
            }
            budget = nextInSubtree(budget, root);
        }
        return false;
    }

    /** Makes a slot that has no parent the last child of another. */
    public void link(int slot, int parent) {
        int first = firstChild(parent);
        if (first == NONE) {
            firstChildren.set(parent, slot + 1);
            join(slot, slot);
        } else {
            join(previous.get(first) - 1, slot);
            join(slot, first);
        }
        parents.set(slot, parent + 1);
        links++;
    }

    public void unlink(int slot) {
        int parent = parent(slot);
        if (parent == NONE) {
            return;
        }
        int next = nexts.get(slot) - 1;
        if (firstChild(parent) == slot) {
            firstChildren.set(parent, next == slot ? 0 : next + 1);
        }
        join(previous.get(slot) - 1, next);
        parents.set(slot, 0);
        links--;
    }

    private void join(int before, int after) {
        nexts.set(before, after + 1);
        previous.set(after, before + 1);
    }
}
