package dev.phalanx.ecs.internal.snapshot;

import dev.phalanx.ecs.internal.change.EventQueue;
import dev.phalanx.ecs.internal.change.UnreadSets;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;

/** A copy of what one FIXED system has yet to see. */
final class SystemImage {
    final SystemParts system;
    final List<UnreadSets> watches;
    final List<List<Object>> inboxes;
    double due;
    double covered;

    SystemImage(SystemParts system) {
        this.system = system;
        watches = system.watches.stream().map(UnreadSets::new).toList();
        inboxes = system.inboxes.stream()
                .<List<Object>>map(inbox -> new ArrayList<>())
                .toList();
    }

    /** A confirmed inbox is no part of a simulation whose steps may be replayed: it gets each event once. */
    static boolean isRewound(EventQueue inbox, boolean gated) {
        return !(inbox.confirmedOnly && gated);
    }

    void capture(Copiers copiers, boolean gated) {
        due = system.interval == null ? 0 : system.interval.due;
        covered = system.interval == null ? 0 : system.interval.covered;
        for (int i = 0; i < watches.size(); i++) {
            system.watches.get(i).copyTo(watches.get(i));
        }
        for (int i = 0; i < inboxes.size(); i++) {
            inboxes.get(i).clear();
            if (isRewound(system.inboxes.get(i), gated)) {
                copiers.copyAll(system.inboxes.get(i).waiting(), inboxes.get(i));
            }
        }
    }

    /** Comes when the entities are back and the inboxes have been refilled. */
    void restoreClockAndWatches(LongSet arrivals) {
        if (system.interval != null) {
            system.interval.due = due;
            system.interval.covered = covered;
        }
        for (int i = 0; i < watches.size(); i++) {
            system.watches.get(i).restore(watches.get(i), arrivals);
        }
    }
}
