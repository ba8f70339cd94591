package dev.phalanx.scene.internal.graph;

import dev.phalanx.scene.Behaviour;
import it.unimi.dsi.fastutil.objects.ObjectLinkedOpenHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The running behaviours in tree order, as flat lists that hold still during a pass. One that stops leaves a gap, and
 * those that have woken or moved are merged in before the next pass. Only after a restore, or in a very deep tree, are
 * the lists made anew.
 */
public final class UpdateOrder {
    private static final Comparator<BehaviourState> BY_INDEX = Comparator.comparingInt(state -> state.updateIndex);

    /** Null for those that have stopped. */
    public @Nullable Behaviour[] behaviours = new Behaviour[0];

    public int size;
    public final List<BehaviourState> withFrequency = new ArrayList<>();

    private final SceneGraph graph;

    /** Those that have woken, gone to sleep or got a frequency since the last refresh. */
    private final ObjectLinkedOpenHashSet<BehaviourState> changed = new ObjectLinkedOpenHashSet<>();

    private final ObjectLinkedOpenHashSet<SceneNode> moved = new ObjectLinkedOpenHashSet<>();

    /** By index; null for the gaps. */
    private @Nullable BehaviourState[] states = new BehaviourState[0];

    private int gaps;
    private boolean outdated;
    private boolean deep;
    private boolean frequencyStopped;

    UpdateOrder(SceneGraph graph) {
        this.graph = graph;
    }

    public @Nullable BehaviourState stateAt(int index) {
        return states[index];
    }

    void invalidate() {
        outdated = true;
    }

    public void setAwake(BehaviourState state, boolean awake) {
        if (state.awake != awake) {
            state.awake = awake;
            noteChange(state);
        }
    }

    /** One that is put to sleep and woken within a pass keeps its place. */
    public void noteChange(BehaviourState state) {
        changed.add(state);
        if (isListed(state)) {
            behaviours[state.updateIndex] = state.awake ? state.behaviour : null;
        }
    }

    void noteMove(SceneNode node) {
        moved.add(node);
    }

    void forget(SceneNode dead) {
        moved.remove(dead);
    }

    public void noteEnding(BehaviourState state) {
        changed.remove(state);
        unlist(state);
    }

    /** Comes before a pass. */
    public void refresh() {
        while (!moved.isEmpty()) {
            unlistSubtree(moved.removeFirst());
        }
        if (outdated || !changed.isEmpty()) {
            takeChanges();
        }
        if (gaps > size / 4) {
            renumber(closeGaps());
        }
        if (frequencyStopped) {
            frequencyStopped = false;
            withFrequency.forEach(state -> state.inFixedList = state.awake);
            withFrequency.removeIf(state -> !state.inFixedList);
        }
    }

    private void unlistSubtree(SceneNode root) {
        outdated |= !SceneGraph.isShallow(root);
        if (!outdated) {
            List<BehaviourState> below = graph.listBelow(root);
            below.forEach(this::unlist);
            changed.addAll(below);
        }
    }

    private void takeChanges() {
        List<BehaviourState> arrivals = new ArrayList<>();
        boolean timedChanged = outdated;
        while (!changed.isEmpty()) {
            BehaviourState state = changed.removeFirst();
            if (!state.awake) {
                unlist(state);
                continue;
            }
            if (!isListed(state)) {
                arrivals.add(state);
            }
            if (!state.inFixedList && state.frequency > 0) {
                state.inFixedList = true;
                withFrequency.add(state);
            }
            timedChanged |= state.inFixedList;
        }
        if (outdated || (!arrivals.isEmpty() && (deep || !SceneGraph.areShallow(arrivals)))) {
            relist();
        } else if (!arrivals.isEmpty()) {
            arrivals.sort(graph.order);
            merge(arrivals);
        }
        if (timedChanged) {
            withFrequency.sort(BY_INDEX);
        }
    }

    private void relist() {
        List<BehaviourState> running = graph.listAll();
        running.removeIf(state -> !state.awake);
        outdated = false;
        deep = !SceneGraph.areShallow(running);
        truncate(0);
        gaps = 0;
        merge(running);
    }

    /** Takes in behaviours that are in tree order. Those that belong at the end, as new roots do, move no other. */
    private void merge(List<BehaviourState> arrivals) {
        for (; size > 0 && states[size - 1] == null; gaps--) {
            size--;
        }
        boolean atEnd = size == 0 || graph.order.compare(Objects.requireNonNull(states[size - 1]), arrivals.get(0)) < 0;
        int firstMoved = atEnd ? size : closeGaps();
        int end = size;
        size += arrivals.size();
        if (behaviours.length < size) {
            behaviours = Arrays.copyOf(behaviours, size * 3 / 2);
            states = Arrays.copyOf(states, size * 3 / 2);
        }
        for (int i = arrivals.size() - 1; i >= 0; i--) {
            BehaviourState state = arrivals.get(i);
            int at = atEnd ? end : -1 - Arrays.binarySearch(states, 0, end, state, graph.order);
            System.arraycopy(states, at, states, at + i + 1, end - at);
            System.arraycopy(behaviours, at, behaviours, at + i + 1, end - at);
            states[at + i] = state;
            behaviours[at + i] = state.behaviour;
            end = at;
        }
        renumber(Math.min(firstMoved, end));
    }

    /** Returns the first index whose behaviour has changed. */
    private int closeGaps() {
        int first = size;
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (states[i] == null) {
                first = Math.min(first, i);
            } else {
                states[kept] = states[i];
                behaviours[kept++] = behaviours[i];
            }
        }
        truncate(kept);
        gaps = 0;
        return first;
    }

    private void truncate(int newSize) {
        Arrays.fill(behaviours, newSize, size, null);
        Arrays.fill(states, newSize, size, null);
        size = newSize;
    }

    private void renumber(int from) {
        for (int index = from; index < size; index++) {
            Objects.requireNonNull(states[index]).updateIndex = index;
        }
    }

    private void unlist(BehaviourState state) {
        if (isListed(state)) {
            behaviours[state.updateIndex] = null;
            states[state.updateIndex] = null;
            gaps++;
            frequencyStopped |= state.inFixedList;
        }
    }

    private boolean isListed(BehaviourState state) {
        return state.updateIndex < size && states[state.updateIndex] == state;
    }
}
