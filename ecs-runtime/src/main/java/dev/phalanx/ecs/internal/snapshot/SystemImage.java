package dev.phalanx.ecs.internal.snapshot;

import dev.phalanx.ecs.internal.change.EventQueue;
import dev.phalanx.ecs.internal.change.UnreadSets;
import dev.phalanx.ecs.internal.change.WatchLog;
import dev.phalanx.ecs.internal.schedule.Interval;
import dev.phalanx.ecs.internal.schedule.ScheduledSystem;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** A copy of what one FIXED system has yet to see. */
public final class SystemImage {
    public final ScheduledSystem system;
    public final List<UnreadSets> watches;
    public final List<List<Object>> inboxes;

    /** The watches, by index, that a save has nothing for. They see the load as edits. */
    public final BitSet unknownWatches = new BitSet(0);

    public double due;
    public double covered;

    /** What the next restore puts into the watches: copies, where they hold mutable values. */
    private final List<UnreadSets> prepared = new ArrayList<>();

    public SystemImage(ScheduledSystem system) {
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

    void capture(SnapshotCopier copier, boolean gated) {
        Interval interval = system.interval();
        due = interval == null ? 0 : interval.due();
        covered = interval == null ? 0 : interval.covered();
        for (int i = 0; i < watches.size(); i++) {
            system.watches.get(i).copyTo(watches.get(i));
            copier.copyLastValues(watches.get(i));
        }
        for (int i = 0; i < inboxes.size(); i++) {
            inboxes.get(i).clear();
            if (isRewound(system.inboxes.get(i), gated)) {
                copier.copyEvents(system.inboxes.get(i).waiting(), inboxes.get(i));
            }
        }
    }

    boolean rewinds(WatchLog log) {
        int index = system.watches.indexOf(log);
        return index >= 0 && !unknownWatches.get(index);
    }

    /** Copies what is mutable, so that it can be restored again, and adds the events to a list. */
    void prepareRestore(SnapshotCopier copier, List<Object> events) {
        for (int i = 0; i < inboxes.size(); i++) {
            copier.copyEvents(inboxes.get(i), events);
        }
        prepared.clear();
        for (int i = 0; i < watches.size(); i++) {
            UnreadSets sets = watches.get(i);
            if (copier.concerns(sets)) {
                sets = sets.copy();
                copier.copyLastValues(sets);
            }
            prepared.add(sets);
        }
    }

    /** Comes when the entities are back and the inboxes have been refilled. */
    void restoreClockAndWatches(LongSet arrivals) {
        Interval interval = system.interval();
        if (interval != null) {
            interval.restore(due, covered);
        }
        for (int i = 0; i < watches.size(); i++) {
            if (!unknownWatches.get(i)) {
                system.watches.get(i).restore(prepared.get(i), arrivals);
            }
        }
        prepared.clear();
    }
}
