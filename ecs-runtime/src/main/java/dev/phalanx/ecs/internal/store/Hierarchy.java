package dev.phalanx.ecs.internal.store;

/** Parent and sibling links by slot. They take no memory until a parent is set, and make no tables. */
public final class Hierarchy {
    public static final int NONE = -1;

    // Both hold a slot plus one.
    private final SlotInts parents = new SlotInts();
    private final SlotInts firstChildren = new SlotInts();
    private final Rings siblings = new Rings();

    private long linkCount;

    Hierarchy() {}

    /** How many links have ever been made. */
    public long linkCount() {
        return linkCount;
    }

    public int parent(int slot) {
        return parents.get(slot) - 1;
    }

    public int firstChild(int slot) {
        return firstChildren.get(slot) - 1;
    }

    public int nextSibling(int slot) {
        int next = siblings.next(slot);
        return next == firstChild(parent(slot)) ? NONE : next;
    }

    /** The slot after this one when the subtree of {@code root} is walked parents first, or none. */
    public int nextInSubtree(int slot, int root) {
        int child = firstChild(slot);
        return child != NONE ? child : nextBeside(slot, root);
    }

    /** The same, leaving out all that is below this slot. */
    public int nextBeside(int slot, int root) {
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
        firstChildren.set(parent, siblings.append(slot, firstChild(parent)) + 1);
        parents.set(slot, parent + 1);
        linkCount++;
    }

    public void unlink(int slot) {
        int parent = parent(slot);
        if (parent != NONE) {
            firstChildren.set(parent, siblings.leave(slot, firstChild(parent)) + 1);
            parents.set(slot, 0);
        }
    }

    void trim() {
        parents.trim();
        firstChildren.trim();
        siblings.trim();
    }
}
