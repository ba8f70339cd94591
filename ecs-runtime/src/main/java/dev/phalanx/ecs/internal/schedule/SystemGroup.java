package dev.phalanx.ecs.internal.schedule;

import dev.phalanx.ecs.SystemHandle;
import dev.phalanx.ecs.internal.context.EditGuard;
import dev.phalanx.ecs.internal.context.ExecutionContext;
import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.query.LoopLog;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.internal.Failures;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;

/** Neighbouring systems that may run at the same time, or one that runs alone. */
public final class SystemGroup {
    public final List<SystemHandle> handles;

    private final ScheduledSystem[] members;

    /** All members, whether due or not, so that what is refused does not come and go. */
    private final List<ExecutionContext> allContexts = new ArrayList<>();

    /** The members that are due, and their contexts. */
    private final ScheduledSystem[] due;

    private final ExecutionContext[] contexts;
    private final ObjIntConsumer<ExecutionContext> show;
    private final ObjIntConsumer<ExecutionContext> update;

    /** What {@link Store#contested} is while they run. */
    private final long contested;

    /** Whether any member has a watch or an inbox. */
    private final boolean reads;

    private boolean timed;

    private SystemGroup(List<ScheduledSystem> members) {
        this.members = members.toArray(new ScheduledSystem[0]);
        List<SystemHandle> theirHandles = new ArrayList<>();
        long writes = 0;
        boolean anyReads = false;
        for (ScheduledSystem member : members) {
            theirHandles.add(member.handle);
            allContexts.add(member.context);
            writes |= member.context.access.writeMask();
            anyReads |= !member.watches.isEmpty() || !member.inboxes.isEmpty();
        }
        handles = List.copyOf(theirHandles);
        contested = members.size() == 1 ? 0 : writes;
        reads = anyReads;
        due = new ScheduledSystem[members.size()];
        contexts = new ExecutionContext[members.size()];
        show = (context, index) -> due[index].show();
        update = (context, index) -> due[index].update(timed);
    }

    /** Starts a new group at each system that could tell if it ran beside one of the present group. */
    static List<SystemGroup> divide(List<ScheduledSystem> systems) {
        List<SystemGroup> groups = new ArrayList<>();
        List<ScheduledSystem> members = new ArrayList<>();
        for (ScheduledSystem system : systems) {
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
    void run(float delta, boolean withTiming, Editor editor, ParallelRunner parallelRunner, CommandQueue commands) {
        timed = withTiming;
        int count = 0;
        for (ScheduledSystem member : members) {
            if (member.beginRun(delta)) {
                member.context.joinGroup(allContexts);
                // Storing a reference takes the collector's barrier, even if it is there already.
                if (due[count] != member) {
                    contexts[count] = member.context;
                    due[count] = member;
                }
                count++;
            }
        }
        // A runIf test may have edited.
        editor.loops.settle();
        boolean parallel = count > 0 && !contexts[0].access.hasWorld();
        if (parallel) {
            runTogether(count, editor, parallelRunner);
        } else if (count > 0) {
            runAlone(due[0], editor.contexts.root);
        }
        Throwable failure = null;
        for (int i = 0; i < count; i++) {
            ExecutionContext context = contexts[i];
            failure = due[i].endRun(
                    failure, commands.apply(context, parallelRunner.runDeferred(context, context.takeFailure(null))));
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

    private static boolean mustWait(ScheduledSystem system, ScheduledSystem earlier) {
        return system.hasCondition()
                || system.predecessors.contains(earlier)
                || earlier.context.access.conflictsWith(system.context.access);
    }

    private void runAlone(ScheduledSystem system, ExecutionContext root) {
        LoopLog outside = root.loops();
        root.setLoops(system.context.loops());
        try {
            system.show();
            system.update(timed);
        } catch (Throwable e) {
            system.context.fail(e);
        } finally {
            root.setLoops(outside);
        }
    }

    private void runTogether(int count, Editor editor, ParallelRunner parallelRunner) {
        editor.guard.raise(EditGuard.PARALLEL);
        editor.store.contested = contested;
        try {
            if (reads) {
                parallelRunner.runSerially(contexts, count, show);
            }
            parallelRunner.runAll(contexts, count, update);
        } finally {
            editor.store.contested = 0;
            editor.guard.lower(EditGuard.PARALLEL);
            editor.watchers.marks.loopsEnded();
        }
    }
}
