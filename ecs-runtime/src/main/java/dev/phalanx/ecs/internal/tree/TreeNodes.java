package dev.phalanx.ecs.internal.tree;

import dev.phalanx.ecs.internal.index.Hierarchy;
import dev.phalanx.ecs.internal.index.SlotInts;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Gives a small number to each slot that has a parent or a child, and knows which of these <em>nodes</em> are stale. A
 * node keeps its number while it is in a tree, so an edit of one link costs the others nothing.
 */
public final class TreeNodes {
    /** The parent of every root, and the number of a slot that is in no tree. */
    public static final int NONE = 0;

    /** Receives a stale node after its parent. */
    public interface Visitor {
        void derive(int node, int parent);
    }

    private final Hierarchy hierarchy;
    private final SlotInts bySlot = new SlotInts();
    private final SlotInts knownLinks = new SlotInts();
    private final IntArrayList free = new IntArrayList();
    private final IntArrayList changed = new IntArrayList();
    private final IntArrayList path = new IntArrayList();
    private int[] slots = {Hierarchy.NONE};
    private int[] parents = {NONE};
    private long[] stale = new long[1];
    private int end = 1;
    private long revision;

    public TreeNodes(Hierarchy hierarchy) {
        this.hierarchy = hierarchy;
    }

    public int of(int slot) {
        return bySlot.get(slot);
    }

    /** The node's slot, or none if the number is free. */
    public int slot(int node) {
        return slots[node];
    }

    /** One more than the highest number. */
    public int end() {
        return end;
    }

    public int count() {
        return end - 1 - free.size();
    }

    /** Whether no link has been edited since {@link #followLinks}. */
    public boolean isCurrent() {
        return revision == hierarchy.revision();
    }

    /** Catches up with the hierarchy, and lists the slots whose nodes are new. */
    public void followLinks(IntArrayList joined) {
        if (isCurrent()) {
            return;
        }
        revision = hierarchy.revision();
        for (int slot = hierarchy.nextRelinked(knownLinks, 0);
                slot != Hierarchy.NONE;
                slot = hierarchy.nextRelinked(knownLinks, slot + 1)) {
            int before = knownLinks.get(slot) - 1;
            int parent = hierarchy.parent(slot);
            knownLinks.set(slot, parent + 1);
            if (!releaseIfAlone(slot)) {
                int above = parent == Hierarchy.NONE ? NONE : join(parent, joined);
                int node = join(slot, joined);
                parents[node] = above;
                noteChange(node);
            }
            if (before != Hierarchy.NONE) {
                releaseIfAlone(before);
            }
        }
    }

    public void noteChange(int node) {
        changed.add(node);
    }

    public void noteChanges(int[] nodes, int count) {
        changed.addElements(changed.size(), nodes, 0, count);
    }

    /** Visits the nodes that have changed and all below them, or else every node. */
    public void visitStale(Visitor visitor, boolean all) {
        if (all || !markSubtrees()) {
            markAll();
        }
        changed.clear();
        for (int word = 0; word << 6 < end; word++) {
            // Runs of bits, of which there is one in a word when everything has moved.
            for (long bits = stale[word]; bits != 0; bits &= bits + (bits & -bits)) {
                int first = Long.numberOfTrailingZeros(bits);
                int from = (word << 6) + first;
                visit(from, from + Long.numberOfTrailingZeros(~(bits >>> first)), visitor);
            }
            stale[word] = 0;
        }
    }

    private void visit(int from, int to, Visitor visitor) {
        int[] above = parents;
        for (int node = from; node < to; node++) {
            int parent = above[node];
            if (parent > node && isStale(parent)) {
                visitLaterAncestors(node, visitor);
            }
            visitor.derive(node, parent);
        }
    }

    /** The numbers below a node's have been visited, so only the ancestors with higher ones can be stale. */
    private void visitLaterAncestors(int node, Visitor visitor) {
        path.clear();
        for (int at = parents[node]; at > node && isStale(at); at = parents[at]) {
            path.add(at);
            stale[at >>> 6] &= ~(1L << at);
        }
        for (int i = path.size() - 1; i >= 0; i--) {
            visitor.derive(path.getInt(i), parents[path.getInt(i)]);
        }
    }

    /** Gives up when so many are stale that following the links costs more than visiting all nodes would. */
    private boolean markSubtrees() {
        int budget = count() / 4 + 16 - 2 * changed.size();
        for (int i = 0; i < changed.size() && budget > 0; i++) {
            int root = slots[changed.getInt(i)];
            for (int slot = root; slot != Hierarchy.NONE && budget > 0; budget--) {
                int node = of(slot);
                slot = isStale(node) ? hierarchy.nextBeside(slot, root) : hierarchy.nextInSubtree(slot, root);
                stale[node >>> 6] |= 1L << node;
            }
        }
        return budget > 0;
    }

    private void markAll() {
        Arrays.fill(stale, 0, end >>> 6, -1L);
        stale[end >>> 6] = ~(-1L << end);
        stale[0] &= ~(1L << NONE);
        for (int i = 0; i < free.size(); i++) {
            stale[free.getInt(i) >>> 6] &= ~(1L << free.getInt(i));
        }
    }

    private boolean isStale(int node) {
        return (stale[node >>> 6] >>> node & 1) != 0;
    }

    private int join(int slot, IntArrayList joined) {
        int node = of(slot);
        if (node == NONE) {
            node = free.isEmpty() ? append() : free.popInt();
            bySlot.set(slot, node);
            slots[node] = slot;
            parents[node] = NONE;
            joined.add(slot);
            noteChange(node);
        }
        return node;
    }

    private int append() {
        if (end == slots.length) {
            int capacity = end + end / 2 + 16;
            slots = Arrays.copyOf(slots, capacity);
            parents = Arrays.copyOf(parents, capacity);
            stale = new long[(capacity >>> 6) + 1];
        }
        return end++;
    }

    private boolean releaseIfAlone(int slot) {
        boolean alone = hierarchy.parent(slot) == Hierarchy.NONE && hierarchy.firstChild(slot) == Hierarchy.NONE;
        int node = of(slot);
        if (alone && node != NONE) {
            bySlot.set(slot, NONE);
            slots[node] = Hierarchy.NONE;
            free.add(node);
        }
        return alone;
    }
}
