package dev.phalanx.input.internal.replay;

import dev.phalanx.ecs.World;
import dev.phalanx.input.internal.binding.ActionValues;
import dev.phalanx.input.internal.replay.RecordedGroups.Change;
import dev.phalanx.input.internal.replay.RecordedGroups.GroupValues;
import dev.phalanx.input.internal.route.ActionEvaluator;
import dev.phalanx.input.internal.route.DrivenInputs;
import dev.phalanx.input.internal.route.EvaluatorGroup;
import dev.phalanx.input.internal.route.ReceiverRegistry;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Adds each step to a recording. A step that runs again takes the place of its earlier run and of those after it. */
public final class StepRecorder {
    public final World world;
    public final List<RecordedStep> steps = new ArrayList<>();
    public boolean stopped;

    private final DrivenInputs drivenInputs;

    // What the steps so far add up to.
    private final RecordedGroups devices = new RecordedGroups();
    private final RecordedGroups driven = new RecordedGroups();

    // An evaluator keeps its group's number, and so does a driven receiver, which has a group to itself.
    private final Map<ActionEvaluator, Integer> evaluatorGroups = new WeakHashMap<>();
    private final Long2IntMap drivenGroups = new Long2IntOpenHashMap();
    private int lastEvaluatorGroup;

    /** The world's number for the first step. */
    private long first;

    /** The last step so far. Its driven values are not known until it is over. */
    private @Nullable RecordedStep open;

    /** The driven values that a replay gave the open step. */
    private List<GroupValues> replayedDriven = List.of();

    public StepRecorder(World world, DrivenInputs drivenInputs) {
        this.world = world;
        this.drivenInputs = drivenInputs;
    }

    public List<GroupValues> valuesOf(ReceiverRegistry receivers) {
        List<GroupValues> deviceValues = new ArrayList<>();
        for (EvaluatorGroup evaluatorGroup : receivers.groups) {
            for (ActionEvaluator evaluator : evaluatorGroup.evaluators) {
                if (!evaluator.steps.values.isIdle()) {
                    int group = evaluatorGroups.computeIfAbsent(evaluator, unnumbered -> ++lastEvaluatorGroup);
                    deviceValues.add(new GroupValues(group, evaluator.memberIds(), evaluator.steps.values.copy()));
                }
            }
        }
        return deviceValues;
    }

    /** Takes from {@code step} all but what the receivers read. */
    public void beginStep(
            long number, RecordedStep step, List<GroupValues> deviceValues, List<GroupValues> replayed, boolean rerun) {
        long index = number - first;
        boolean recordedBefore = index >= 0 && index < steps.size();
        if (rerun && !recordedBefore && (steps.isEmpty() || index != steps.size())) {
            // Its first run came before the recording began.
            open = null;
            return;
        }
        while (recordedBefore && steps.size() > index) {
            dropLastStep();
        }
        first = number - steps.size();
        replayedDriven = replayed;
        open = step.withChanges(List.of(devices.changeTo(deviceValues)), Change.NONE);
        steps.add(open);
    }

    public void consumed(List<GroupValues> deviceValues) {
        if (open != null) {
            List<Change> changes = new ArrayList<>(open.deviceChanges());
            changes.add(devices.changeTo(deviceValues));
            open = open.withChanges(changes, open.driven());
        }
    }

    /** Brings the last step up to date. It may be called any number of times until the next begins. */
    public void completeStep() {
        if (open == null) {
            return;
        }
        List<GroupValues> readings = new ArrayList<>();
        for (GroupValues replayed : replayedDriven) {
            for (long entity : replayed.entities()) {
                if (drivenInputs.valuesOf(entity) == null) {
                    readings.add(alone(entity, replayed.values()));
                }
            }
        }
        drivenInputs.forEach((entity, values) -> readings.add(alone(entity, values)));
        driven.undo(open.driven());
        open = open.withChanges(open.deviceChanges(), driven.changeTo(readings));
        int last = steps.size() - 1;
        steps.set(last, open.sharingWith(last == 0 ? RecordedStep.IDLE : steps.get(last - 1)));
    }

    public void stop() {
        completeStep();
        stopped = true;
    }

    private GroupValues alone(long entity, ActionValues values) {
        drivenGroups.putIfAbsent(entity, drivenGroups.size() + 1);
        return new GroupValues(drivenGroups.get(entity), new long[] {entity}, values);
    }

    private void dropLastStep() {
        RecordedStep dropped = steps.remove(steps.size() - 1);
        driven.undo(dropped.driven());
        for (int deviceValues = dropped.deviceChanges().size() - 1; deviceValues >= 0; deviceValues--) {
            devices.undo(dropped.deviceChanges().get(deviceValues));
        }
    }
}
