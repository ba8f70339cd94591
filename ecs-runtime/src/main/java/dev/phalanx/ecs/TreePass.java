package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.context.ExecutionContext;
import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.index.Hierarchy;
import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.query.RowPlanStack;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.OpenFastPaths;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.tree.ChangeFinder;
import dev.phalanx.ecs.internal.tree.TreeNodes;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps up to date what an add-on derives from a component of an entity and of its ancestors, such as a world
 * transform or an inherited opacity. The component's fields must all be floats.
 *
 * <p>Each entity that has a parent or a child is a <em>node</em>, with a small number by which the add-on indexes
 * arrays of its own. {@link #run} finds what has changed by comparing values, so it misses no way of writing them and
 * slows none. It includes detached and local entities, and changes nothing in the world.
 */
public final class TreePass {
    /** The add-on's side of a pass. It must not edit the world. */
    public interface Derivation {
        /** Comes first in each pass. The nodes' numbers are below {@code end}. */
        void reserve(int end);

        /**
         * Takes in a node's own value, and returns whether it differs from the one that the node had. Its fields are at
         * {@code columns[field][row]}, in the record's order. The columns are null if the entity lacks the component.
         */
        boolean read(int node, long entity, float @Nullable [][] columns, int row);

        /**
         * Takes in the first {@code count} of some nodes that have changed, whose values are in these rows of one
         * table. An add-on may replace it by a faster loop.
         */
        default void readChanged(int[] nodes, int[] rows, int count, long[] entities, float[][] columns) {
            for (int i = 0; i < count; i++) {
                read(nodes[i], entities[rows[i]], columns, rows[i]);
            }
        }

        /** Comes between the last read and the first derivation. */
        default void allRead() {}

        /** Works out a node's result, after that of its parent. A root has the parent 0, which is no node. */
        void derive(int node, int parent);

        /** May free all results, because the world is being trimmed. The next pass reads and derives every node. */
        default void trim() {}
    }

    /** Asking for one entity in so many pays for a pass. */
    private static final int ENTITIES_AN_ASK = 4;

    private final Editor editor;
    private final Store store;
    private final Component component;
    private final long componentBit;
    private final Derivation derivation;
    private final ChangeFinder finder;
    private final IntArrayList joined = new IntArrayList();
    private final Reader reader = new Reader();
    private final TreeNodes.Visitor deriver;
    private final Runnable trimTask = this::trim;
    private TreeNodes nodes;
    private boolean completed;

    // The last loop that asked for a current node, and how often it and the one before did.
    private @Nullable ExecutionContext askingContext;
    private long askingLoop;
    private int asks;
    private int earlierAsks;

    /** That loop's stack, once it has had its pass. It spares each ask the search for the thread's context. */
    private @Nullable RowPlanStack passedPlans;

    /**
     * A pass over the mapper's component.
     *
     * @throws IllegalArgumentException if the component has no field, or one that is not a float
     */
    public TreePass(Mapper<?> mapper, Derivation derivation) {
        editor = mapper.owner.editor;
        store = editor.store;
        component = TreeWalk.floatsOf(mapper);
        componentBit = 1L << component.number;
        this.derivation = Objects.requireNonNull(derivation, "the derivation is null");
        deriver = derivation::derive;
        nodes = new TreeNodes(store.hierarchy);
        finder = new ChangeFinder(store, component);
        store.onTrim(trimTask);
    }

    /**
     * Has the nodes read whose component may have changed. Then it has those derived that did change or have a new
     * parent, with all below them and perhaps others.
     *
     * @param readAll whether to read every node, because the derivation depends on more than the component
     * @throws IllegalStateException in the body of a parallel loop
     */
    public void run(boolean readAll) {
        if (editor.guard.isParallel() && editor.contexts.current().isSlice()) {
            throw new IllegalStateException("a forEachParallel body cannot run a TreePass; run it before the loop");
        }
        editor.requireRead(component);
        boolean afresh = !completed;
        completed = false;
        joined.clear();
        nodes.followLinks(joined);
        derivation.reserve(nodes.end());
        boolean compares = !afresh && !readAll && finder.paysFor(nodes.count());
        if (compares && finder.remembers()) {
            joined.forEach(reader);
            finder.search(reader);
        } else {
            finder.forget();
            if (compares) {
                finder.remember();
            }
            for (int node = 1; node < nodes.end(); node++) {
                read(node, nodes.slot(node));
            }
        }
        derivation.allRead();
        nodes.visitStale(deriver, afresh);
        completed = true;
    }

    /**
     * The number of a living entity's node. It is 0 if the entity is in no tree, and also if any parent has been set or
     * taken away, or the world trimmed, since the last pass. Any number of threads may ask between passes.
     */
    public int node(long entity) {
        store.place(entity);
        return completed && nodes.isCurrent() ? nodes.of(Ids.slot(entity)) : TreeNodes.NONE;
    }

    /**
     * The same if the node's result is sure to be up to date, and else 0. That is known only in a loop that does not
     * write the component, in a system that has not taken the world. If such a loop asks for a good share of the
     * world's entities, this runs a pass for it.
     */
    public int currentNode(long entity) {
        RowPlanStack plans = passedPlans;
        if (plans != null && plans.outermostLoops() == askingLoop && plans.isRunningWithout(componentBit)) {
            asks++;
        } else if (!runIfItPays()) {
            return TreeNodes.NONE;
        }
        return node(entity);
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean runIfItPays() {
        ExecutionContext context = editor.contexts.current();
        if (!OpenFastPaths.ENABLED || !context.isInLoopThatLeaves(component)) {
            return false;
        }
        if (context != askingContext || context.plans.outermostLoops() != askingLoop) {
            askingContext = context;
            askingLoop = context.plans.outermostLoops();
            earlierAsks = asks;
            asks = 0;
            passedPlans = null;
        }
        asks++;
        if (Math.max(asks, earlierAsks) <= store.size() / ENTITIES_AN_ASK) {
            return false;
        }
        run(false);
        context.followWritesById(component);
        passedPlans = context.plans;
        return true;
    }

    private void trim() {
        completed = false;
        nodes = new TreeNodes(store.hierarchy);
        finder.forget();
        joined.clear();
        joined.trim();
        derivation.trim();
    }

    private void read(int node, int slot) {
        if (slot != Hierarchy.NONE) {
            long entity = store.entityIn(slot);
            long place = store.findValue(entity, component);
            boolean has = place != PackedPlaces.NOWHERE;
            float[][] columns = has ? component.block(PackedPlaces.table(place)).floatColumns() : null;
            if (derivation.read(node, entity, columns, PackedPlaces.row(place))) {
                nodes.noteChange(node);
            }
        }
    }

    private final class Reader implements ChangeFinder.Changes {
        private final int[] batch = new int[ChangeFinder.BATCH];

        @Override
        public void accept(int slot) {
            int node = nodes.of(slot);
            if (node != TreeNodes.NONE) {
                read(node, slot);
            }
        }

        @Override
        public void changed(long[] entities, float[][] columns, int[] rows, int count) {
            int kept = 0;
            for (int i = 0; i < count; i++) {
                int row = rows[i];
                int node = nodes.of(Ids.slot(entities[row]));
                if (node != TreeNodes.NONE) {
                    batch[kept] = node;
                    rows[kept++] = row;
                }
            }
            derivation.readChanged(batch, rows, kept, entities, columns);
            nodes.noteChanges(batch, kept);
        }
    }
}
