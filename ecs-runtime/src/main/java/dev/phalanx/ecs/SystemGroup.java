package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.edit.Guard;
import dev.phalanx.ecs.internal.edit.Work;
import dev.phalanx.ecs.internal.query.LoopLog;
import dev.phalanx.ecs.internal.schedule.Crew;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.internal.Failures;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;

/** Neighbouring systems that may run at the same time, or one that runs alone. */
final class SystemGroup {
    final List<SystemHandle> members;

    /** All members, whether due or not, so that what is refused does not come and go. */
    private final List<Work> allStrands;

    /** The members whose turn it is, and their strands. */
    private final SystemHandle[] due;

    private final Work[] strands;
    private final ObjIntConsumer<Work> show;
    private final ObjIntConsumer<Work> update;

    /** What {@link Store#contested} is while they run. */
    private final long contested;

    private boolean timed;

    private SystemGroup(List<SystemHandle> members) {
        this.members = List.copyOf(members);
        allStrands = members.stream().map(member -> member.work).toList();
        contested = members.size() == 1
                ? 0
                : allStrands.stream()
                        .mapToLong(strand -> strand.access.writeMask())
                        .reduce(0, (a, b) -> a | b);
        due = new SystemHandle[members.size()];
        strands = new Work[members.size()];
        show = (strand, index) -> due[index].show();
        update = (strand, index) -> due[index].update(timed);
    }

    /** Starts a new group at each system that could tell if it ran beside one of the present group. */
    static List<SystemGroup> divide(List<SystemHandle> systems) {
        List<SystemGroup> groups = new ArrayList<>();
        List<SystemHandle> members = new ArrayList<>();
        for (SystemHandle system : systems) {
            if (members.stream().anyMatch(member -> mustWait(system, member))) {
                groups.add(new SystemGroup(members));
                members.clear();
            }
            members.add(system);
        }
        if (!members.isEmpty()) {
            groups.add(new SystemGroup(members));
        }
        return List.copyOf(groups);
    }

    /** Runs all members that are due and carries out what they have queued. Then throws the first failure. */
    void run(float delta, boolean withTiming, Editor editor, Crew crew, CommandQueue commands) {
        timed = withTiming;
        int count = 0;
        for (int i = 0; i < members.size(); i++) {
            SystemHandle member = members.get(i);
            if (member.beginTurn(delta)) {
                member.work.group = allStrands;
                strands[count] = member.work;
                due[count++] = member;
            }
        }
        // A runIf test may have edited.
        editor.loops.settle();
        boolean parallel = count > 0 && !strands[0].access.wholeWorld;
        if (parallel) {
            runTogether(count, editor, crew);
        } else if (count > 0) {
            runAlone(due[0], editor.works.root);
        }
        Throwable failure = null;
        for (int i = 0; i < count; i++) {
            Work strand = strands[i];
            failure =
                    due[i].endTurn(failure, commands.apply(strand, crew.runDeferred(strand, strand.takeFailure(null))));
        }
        if (count > 0) {
            commands.expirePlaceholders();
        }
        editor.loops.settle();
        if (parallel && editor.loops.hasEndTasks()) {
            failure = Failures.attempt(failure, editor.loops::runEndTasks);
        }
        Failures.rethrow(failure);
    }

    private static boolean mustWait(SystemHandle system, SystemHandle earlier) {
        return system.hasCondition()
                || system.predecessors.contains(earlier)
                || earlier.work.access.conflictsWith(system.work.access);
    }

    private void runAlone(SystemHandle system, Work root) {
        LoopLog outside = root.loops;
        root.loops = system.work.loops;
        try {
            system.show();
            system.update(timed);
        } catch (Throwable e) {
            system.work.failure = e;
        } finally {
            root.loops = outside;
        }
    }

    private void runTogether(int count, Editor editor, Crew crew) {
        editor.guard.raise(Guard.PARALLEL);
        editor.store.contested = contested;
        try {
            crew.runInTurn(strands, count, show);
            crew.runAll(strands, count, update);
        } finally {
            editor.store.contested = 0;
            editor.guard.lower(Guard.PARALLEL);
            editor.watchers.marks.loopsEnded();
        }
    }
}
