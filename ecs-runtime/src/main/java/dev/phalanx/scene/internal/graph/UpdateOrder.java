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
 * those that have woken or moved are merged in before the next pass. A few arrivals go into gaps nearby, so that the
 * others need not move. Only after a load, or in a very deep tree, are the lists made anew.
 */
public final class UpdateOrder {
    private static final Comparator<BehaviourState> BY_INDEX = Comparator.comparingInt(state -> state.updateIndex);

    /** After a merge that moved many, one gap follows so many behaviours. */
    private static final int RUN = 8;

    /** How far an arrival looks for a gap, and the fewest behaviours for which gaps are made. */
    private static final int REACH = 64;

    /** Null for those that have stopped. */
    public @Nullable Behaviour[] behaviours = new Behaviour[0];

    public int size;
    public final List<BehaviourState> withFrequency = new ArrayList<>();

    private final SceneGraph graph;

    /** Those that have woken, gone to sleep or got a frequency since the last refresh. */
    private final BehaviourSet changed = new BehaviourSet();

    private final List<BehaviourState> arrivals = new ArrayList<>();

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
            for (BehaviourState state : graph.listBelow(root)) {
                unlist(state);
                if (state.awake) {
                    changed.add(state);
                }
            }
        }
    }

    private void takeChanges() {
        boolean timedChanged = outdated;
        for (int i = 0; i < changed.size(); i++) {
            BehaviourState state = changed.get(i);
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
        changed.clear();
        if (outdated || (!arrivals.isEmpty() && (deep || !SceneGraph.areShallow(arrivals)))) {
            relist();
        } else if (!arrivals.isEmpty()) {
            arrivals.sort(graph.order);
            merge();
        }
        arrivals.clear();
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
        running.forEach(this::append);
    }

    /** Takes in the arrivals, which are in tree order. Those that belong at the end, as new roots do, move no other. */
    private void merge() {
        for (; size > 0 && states[size - 1] == null; gaps--) {
            size--;
        }
        int inside = arrivals.size();
        while (inside > 0
                && (size == 0
                        || graph.order.compare(Objects.requireNonNull(states[size - 1]), arrivals.get(inside - 1))
                                < 0)) {
            inside--;
        }
        int unplaced = inside;
        while (unplaced > 0 && unplaced <= gaps && insertAtGap(arrivals.get(unplaced - 1))) {
            unplaced--;
        }
        if (unplaced > 0) {
            mergeFirst(unplaced);
        }
        for (int i = inside; i < arrivals.size(); i++) {
            append(arrivals.get(i));
        }
    }

    private void append(BehaviourState state) {
        reserve(size + 1);
        put(size++, state);
    }

    /** False if no gap is near its place. */
    private boolean insertAtGap(BehaviourState state) {
        int at = placeOf(state);
        for (int distance = 0; at >= 0 && distance < REACH; distance++) {
            int before = at - 1 - distance;
            int gap = before >= 0 && states[before] == null ? before : at + distance;
            if (gap < size && states[gap] == null) {
                int step = gap < at ? 1 : -1;
                for (int place = gap < at ? at - 1 : at; gap != place; gap += step) {
                    put(gap, Objects.requireNonNull(states[gap + step]));
                }
                put(gap, state);
                gaps--;
                return true;
            }
        }
        return false;
    }

    /** An index with only earlier behaviours before it and later ones from it on, or -1 if many gaps are in the way. */
    private int placeOf(BehaviourState state) {
        int low = 0;
        for (int high = size; low < high; ) {
            int middle = (low + high) >>> 1;
            int probe = middle;
            while (probe < high && states[probe] == null) {
                if (++probe == middle + REACH) {
                    return -1;
                }
            }
            if (probe < high && graph.order.compare(Objects.requireNonNull(states[probe]), state) < 0) {
                low = probe + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Takes in the first so many arrivals by moving the others, and leaves gaps for those to come. */
    private void mergeFirst(int count) {
        closeGaps();
        int end = size;
        int total = end + count;
        gaps = total < REACH ? 0 : (total - 1) / RUN;
        size = total + gaps;
        reserve(size);
        for (int i = count - 1; i >= 0; i--) {
            BehaviourState state = arrivals.get(i);
            int at = -1 - Arrays.binarySearch(states, 0, end, state, graph.order);
            System.arraycopy(states, at, states, at + i + 1, end - at);
            states[at + i] = state;
            end = at;
        }
        for (int from = total - 1; from >= 0; from--) {
            int to = gaps == 0 ? from : from + from / RUN;
            put(to, Objects.requireNonNull(states[from]));
            if (to > from && from % RUN == 0) {
                states[to - 1] = null;
                behaviours[to - 1] = null;
            }
        }
    }

    private void put(int index, BehaviourState state) {
        states[index] = state;
        behaviours[index] = state.behaviour;
        state.updateIndex = index;
    }

    private void reserve(int length) {
        if (behaviours.length < length) {
            behaviours = Arrays.copyOf(behaviours, length * 3 / 2);
            states = Arrays.copyOf(states, length * 3 / 2);
        }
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
