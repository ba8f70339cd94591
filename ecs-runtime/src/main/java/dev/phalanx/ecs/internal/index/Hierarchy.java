package dev.phalanx.ecs.internal.index;

import java.util.function.IntConsumer;

/** Parent and sibling links by slot. They take no memory until a parent is set, and make no tables. */
public final class Hierarchy {
    public static final int NONE = -1;

    // Both hold a slot plus one.
    private final SlotInts parents = new SlotInts();
    private final SlotInts firstChildren = new SlotInts();
    private final SlotRings siblings = new SlotRings();

    // A family is ranked when somebody first asks, and its parent then holds the era. A restore begins another.
    private final SlotInts ranks = new SlotInts();
    private final SlotInts rankedIn = new SlotInts();
    private int era = 1;

    private long linkCount;
    private long revision;

    /** How many links have ever been made. */
    public long linkCount() {
        return linkCount;
    }

    /** It rises whenever a parent may have changed. */
    public long revision() {
        return revision;
    }

    /** The first slot from this one up whose parent plus one is not the known one, or none. */
    public int nextRelinked(SlotInts known, int from) {
        return parents.nextDifference(known, from);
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

    /** A number that is above those of a child's earlier siblings, until the next link. */
    public int rank(int slot) {
        int parent = parent(slot);
        if (rankedIn.get(parent) != era) {
            rankedIn.set(parent, era);
            for (int at = firstChild(parent), rank = 0; at != NONE; at = nextSibling(at)) {
                ranks.set(at, rank++);
            }
        }
        return ranks.get(slot);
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
        revision++;
        if (rankedIn.get(parent) == era) {
            int rank = ranks.get(siblings.previous(slot)) + 1;
            ranks.set(slot, rank);
            if (rank < 0) {
                rankedIn.set(parent, 0);
            }
        }
    }

    public void unlink(int slot) {
        int parent = parent(slot);
        if (parent != NONE) {
            firstChildren.set(parent, siblings.leave(slot, firstChild(parent)) + 1);
            parents.set(slot, 0);
            revision++;
        }
    }

    /** No ordinary slot from this one up has a child. */
    public int parentsEnd() {
        return firstChildren.ordinaryEnd();
    }

    /** The first ordinary slot among this one and its later siblings, or none. */
    public int skipLocal(int slot) {
        int at = slot;
        while (at != NONE && Ids.isLocalSlot(at)) {
            at = nextSibling(at);
        }
        return at;
    }

    /** Becomes a copy of another in which no ordinary entity has a local child. */
    public void copyWithoutLocals(Hierarchy source) {
        copyFrom(source, true);
        for (int slot = nextLocal(Ids.FIRST_LOCAL_SLOT); slot != NONE; slot = nextLocal(slot + 1)) {
            unlink(slot);
        }
    }

    /** Unlinks the local children of ordinary entities, lists them by family, and gives each family's parent. */
    public void setLocalsAside(LocalRingMembers locals, IntConsumer parents) {
        locals.clear();
        for (int slot = nextLocal(Ids.FIRST_LOCAL_SLOT); slot != NONE; slot = nextLocal(slot + 1)) {
            parents.accept(parent(slot));
            int ring = locals.addRing(siblings, firstChild(parent(slot)));
            for (int local = locals.from(ring); local < locals.to(ring); local++) {
                unlink(locals.slot(local));
            }
        }
    }

    /** Takes over the links between ordinary entities. Neither side may have local children. */
    public void restore(Hierarchy source) {
        copyFrom(source, false);
        era++;
    }

    /** Gives one family of local children back to its parent. */
    public void relink(LocalRingMembers locals, int ring, int parent) {
        revision++;
        rankedIn.set(parent, 0);
        firstChildren.set(parent, siblings.relink(locals, ring, firstChild(parent)) + 1);
        for (int local = locals.from(ring); local < locals.to(ring); local++) {
            parents.set(locals.slot(local), parent + 1);
        }
    }

    public void trim() {
        parents.trim();
        firstChildren.trim();
        siblings.trim();
        ranks.trim(slot -> parent(slot) != NONE);
        rankedIn.trim(slot -> firstChild(slot) != NONE);
    }

    private int nextLocal(int from) {
        for (int slot = from; slot < parents.localEnd(); slot++) {
            if (parent(slot) != NONE && !Ids.isLocalSlot(parent(slot))) {
                return slot;
            }
        }
        return NONE;
    }

    private void copyFrom(Hierarchy source, boolean localToo) {
        revision++;
        parents.copyFrom(source.parents, localToo);
        firstChildren.copyFrom(source.firstChildren, localToo);
        siblings.copyFrom(source.siblings, localToo);
    }
}
