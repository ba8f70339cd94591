package dev.phalanx.input;

import dev.phalanx.ecs.Extensions;
import dev.phalanx.ecs.World;
import dev.phalanx.input.Roster.Change;
import dev.phalanx.input.Roster.Reading;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Adds each step to a recording. A step that runs again takes the place of its earlier run and of those after it. */
final class Recorder {
    final Recording recording;

    private final Extensions extensions;
    private final Drivers drivers;
    private final List<RecordedStep> steps = new ArrayList<>();

    // What the steps so far add up to.
    private final Roster devices = new Roster();
    private final Roster driven = new Roster();

    // A listener keeps its group's number, and so does a driven receiver, which has a group to itself.
    private final Map<Listener, Integer> listenerGroups = new WeakHashMap<>();
    private final Long2IntMap drivenGroups = new Long2IntOpenHashMap();
    private int lastListenerGroup;

    /** The world's number for the first step. */
    private long first;

    /** The last step so far. Its driven values are not known until it is over. */
    private @Nullable RecordedStep open;

    /** The driven values that a replay gave the open step. */
    private List<Reading> replayedDriven = List.of();

    Recorder(World world, Drivers drivers) {
        this.drivers = drivers;
        extensions = world.extensions();
        recording = new Recording(world.time().fixedStep(), steps, this);
    }

    List<Reading> viewOf(Receivers receivers) {
        List<Reading> view = new ArrayList<>();
        for (Audience audience : receivers.audiences) {
            for (Listener listener : audience.listeners) {
                if (!listener.steps.readout.isIdle()) {
                    int group = listenerGroups.computeIfAbsent(listener, unnumbered -> ++lastListenerGroup);
                    view.add(new Reading(group, listener.memberIds(), listener.steps.readout.copy()));
                }
            }
        }
        return view;
    }

    /** Takes from {@code step} all but what the receivers read. */
    void beginStep(long number, RecordedStep step, List<Reading> view, List<Reading> replayed, boolean rerun) {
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
        open = step.withChanges(List.of(devices.changeTo(view)), Change.NONE);
        steps.add(open);
    }

    void consumed(List<Reading> view) {
        if (open != null) {
            open = open.withView(devices.changeTo(view));
        }
    }

    /** Brings the last step up to date. It may be called any number of times until the next begins. */
    void completeStep() {
        if (open == null) {
            return;
        }
        List<Reading> readings = new ArrayList<>();
        for (Reading replayed : replayedDriven) {
            for (long entity : replayed.entities()) {
                if (drivers.readoutOf(entity) == null) {
                    readings.add(alone(entity, replayed.readout()));
                }
            }
        }
        drivers.forEach((entity, readout) -> readings.add(alone(entity, readout)));
        driven.undo(open.driven());
        open = open.withChanges(open.views(), driven.changeTo(readings));
        int last = steps.size() - 1;
        steps.set(last, open.sharingWith(last == 0 ? RecordedStep.IDLE : steps.get(last - 1)));
    }

    void stop() {
        Input.requireSerial(extensions, "a recording's stop");
        completeStep();
        open = null;
    }

    private Reading alone(long entity, Readout readout) {
        drivenGroups.putIfAbsent(entity, drivenGroups.size() + 1);
        return new Reading(drivenGroups.get(entity), new long[] {entity}, readout);
    }

    private void dropLastStep() {
        RecordedStep dropped = steps.remove(steps.size() - 1);
        driven.undo(dropped.driven());
        for (int view = dropped.views().size() - 1; view >= 0; view--) {
            devices.undo(dropped.views().get(view));
        }
    }
}
