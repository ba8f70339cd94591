package dev.phalanx.bench.edit;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One contestant's world, with an edit of all entities and its reverse. As in a game, the world keeps a query that the
 * edits change. Both halves end with whatever work the contestant has put off.
 */
interface Editing {
    Boost BOOST = new Boost(1, 2);
    Drag DRAG = new Drag(3, 4);

    /** What {@code add-remove} and {@code churn} add. */
    record Boost(float x, float y) {}

    /** What {@code churn} starts with and removes. */
    record Drag(float x, float y) {}

    /** What {@code toggle} sets. */
    record Marked() {}

    /** An entity's components. The position's x is its number. */
    record Held(float x, @Nullable Boost boost, @Nullable Drag drag, boolean marked) {}

    void edit();

    void undo();

    /** In the order of spawning. */
    List<Held> held();

    /** The size of the query: over the boost, the marker or the drag. */
    int queried();
}
