package dev.phalanx.ecs.internal.snapshot;

import dev.phalanx.ecs.internal.edit.ListenerNotifier;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

/**
 * Knows for each living snapshot where its past parts from the world's. An id that was handed out after that may be one
 * entity in the snapshot and another in the world.
 */
public final class TimelineTracker {
    /** Of one snapshot. At first it shares no past with the world, as is so for a load. */
    static final class Fork {
        long moment = -1;
        boolean inOwnPast;
    }

    private final ListenerNotifier listeners;
    private final List<WeakReference<Fork>> forks = new ArrayList<>();
    private int pruneAt = 16;

    public TimelineTracker(ListenerNotifier listeners) {
        this.listeners = listeners;
    }

    public void track(Fork fork) {
        if (forks.size() >= pruneAt) {
            forks.removeIf(known -> known.get() == null);
            pruneAt = 2 * forks.size() + 16;
        }
        forks.add(new WeakReference<>(fork));
    }

    public void noteTaken(Fork fork) {
        fork.moment = listeners.endMoment();
        fork.inOwnPast = true;
    }

    /** Comes when the rows have been replaced. An exact copy has kept the marks of the entities that are followed. */
    void noteRestored(Fork restored, boolean exactCopy) {
        listeners.followAgain(restored.moment, restored.inOwnPast, exactCopy);
        for (int i = 0; i < forks.size(); i++) {
            Fork other = forks.get(i).get();
            if (other != null && other.moment > restored.moment) {
                other.moment = restored.moment;
                other.inOwnPast = false;
            }
        }
        if (!restored.inOwnPast) {
            noteTaken(restored);
        }
    }
}
