package dev.phalanx.scene.internal.graph;

import java.util.ArrayList;
import java.util.List;

/**
 * A set of behaviours that needs no hashing, because each knows its index. So a behaviour can be in only one such set
 * at a time: among those that are to start while it is queued, and later among those that have changed.
 */
public final class BehaviourSet {
    private final List<BehaviourState> members = new ArrayList<>();

    public int size() {
        return members.size();
    }

    public boolean isEmpty() {
        return members.isEmpty();
    }

    public BehaviourState get(int index) {
        return members.get(index);
    }

    public void add(BehaviourState state) {
        if (!contains(state)) {
            state.indexInSet = members.size();
            members.add(state);
        }
    }

    /** The last member takes its place. */
    public void remove(BehaviourState state) {
        if (contains(state)) {
            BehaviourState last = members.remove(members.size() - 1);
            if (last != state) {
                last.indexInSet = state.indexInSet;
                members.set(last.indexInSet, last);
            }
        }
    }

    public void clear() {
        members.clear();
    }

    private boolean contains(BehaviourState state) {
        return state.indexInSet < members.size() && members.get(state.indexInSet) == state;
    }
}
