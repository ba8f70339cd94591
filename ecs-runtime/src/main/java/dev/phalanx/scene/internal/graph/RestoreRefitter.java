package dev.phalanx.scene.internal.graph;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.World;
import dev.phalanx.scene.GameObject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Fits the scene's tree to the entities that a restore or load has left. A rollback affects only the few that came or
 * changed in its last steps, so only their nodes are mended. If one has another parent, the tree is linked anew.
 */
public final class RestoreRefitter {
    private final World world;
    private final SceneGraph graph;
    private final LongFunction<GameObject> newObject;

    /** The order before the restore, of which the world knows nothing any longer. */
    private final Comparator<BehaviourState> oldOrder;

    /** The nodes that may be attached or detached now, or null if any may. */
    private @Nullable List<SceneNode> survivors;

    RestoreRefitter(World world, SceneGraph graph, LongFunction<GameObject> newObject) {
        this.world = world;
        this.graph = graph;
        this.newObject = newObject;
        oldOrder = graph.treeOrder(this::oldRankOf);
    }

    /** Gives the behaviours whose owner is gone, in their old order. */
    public List<BehaviourState> refit() {
        boolean single = graph.catchUpWithTimeline() == 1;
        List<SceneNode> affected = single ? affectedNodes() : null;
        survivors = null;
        List<BehaviourState> orphans = affected != null ? mend(affected) : relinkAll();
        orphans.forEach(state -> graph.updateOrder.setAwake(state, false));
        return orphans;
    }

    /** After {@link #refit}, the behaviours that may have to wake or sleep, in tree order. */
    public List<BehaviourState> takeUnsynced() {
        List<SceneNode> doubtful = survivors;
        survivors = List.of();
        if (doubtful == null) {
            return graph.listAll();
        }
        List<BehaviourState> states = new ArrayList<>();
        for (SceneNode node : doubtful) {
            if (node.parent != null && node.attached != graph.isAttached(node.entity)) {
                states.addAll(graph.refreshAttachment(node));
            }
        }
        graph.sort(states);
        return states;
    }

    /** Null if mending them would not be enough, or not be faster. */
    private @Nullable List<SceneNode> affectedNodes() {
        long[] entities = graph.follower.affectedByRestore();
        if (2 * entities.length > graph.nodes.size()) {
            return null;
        }
        List<SceneNode> affected = new ArrayList<>(entities.length);
        for (long entity : entities) {
            SceneNode node = graph.find(entity);
            if (node != null && !canMend(node)) {
                return null;
            } else if (node != null) {
                affected.add(node);
            }
        }
        return affected;
    }

    private boolean canMend(SceneNode node) {
        SceneNode parent = node.parent;
        if (parent == null) {
            return true;
        }
        return SceneGraph.isShallow(node)
                && (isGone(node)
                        || (world.parent(node.entity) == parent.entity && (parent == graph.top || !isGone(parent))));
    }

    /** A child of a node that is gone has been affected too. */
    private List<BehaviourState> mend(List<SceneNode> affected) {
        List<SceneNode> gone = new ArrayList<>();
        List<SceneNode> kept = new ArrayList<>();
        List<BehaviourState> orphans = new ArrayList<>();
        for (SceneNode node : affected) {
            if (isGone(node)) {
                gone.add(node);
                node.addBehavioursTo(orphans);
            } else {
                kept.add(node);
            }
        }
        orphans.sort(oldOrder);
        for (SceneNode node : gone) {
            graph.remove(node);
            disown(node);
        }
        for (SceneNode node : kept) {
            if (node.parent != null) {
                node.parent.unsorted |= !isInOrder(node.previousSibling, node) || !isInOrder(node, node.nextSibling);
            }
        }
        for (SceneNode node : kept) {
            if (node.parent != null && node.parent != graph.top && node.parent.unsorted) {
                graph.updateOrder.noteMove(node);
            }
        }
        survivors = kept;
        return orphans;
    }

    private List<BehaviourState> relinkAll() {
        graph.updateOrder.invalidate();
        List<BehaviourState> states = graph.listAll();
        List<BehaviourState> orphans = new ArrayList<>();
        graph.nodes.values().forEach(SceneNode::unlink);
        graph.nodes.values().removeIf(node -> {
            boolean gone = isGone(node);
            if (gone) {
                disown(node);
            }
            return gone;
        });
        for (BehaviourState state : states) {
            if (world.isAlive(state.node().entity)) {
                graph.link(state.node());
            } else {
                orphans.add(state);
            }
        }
        return orphans;
    }

    private boolean isInOrder(@Nullable SceneNode elder, @Nullable SceneNode younger) {
        return elder == null || younger == null || graph.orderOf(elder) < graph.orderOf(younger);
    }

    /** As a walk of the tree would have it: siblings that were yet to be sorted have the dead last. */
    private long oldRankOf(SceneNode node) {
        if (node.parent == null || !node.parent.unsorted) {
            return node.linkOrder;
        }
        long rank = graph.orderOf(node);
        return rank < Long.MAX_VALUE ? rank : Long.MAX_VALUE / 2 + node.linkOrder;
    }

    private boolean isGone(SceneNode node) {
        return !graph.follower.follows(node.entity) || !world.isAlive(node.entity);
    }

    /** If another entity has the id now, the ending behaviours must not reach it. None has generation 0. */
    private void disown(SceneNode node) {
        if (world.isAlive(node.entity)) {
            node.entity = Entity.slot(node.entity);
            node.object = newObject.apply(node.entity);
        }
    }
}
