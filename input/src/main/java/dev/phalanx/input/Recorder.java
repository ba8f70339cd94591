package dev.phalanx.input;

import dev.phalanx.ecs.Extensions;
import dev.phalanx.ecs.World;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds each step to a recording. A step that runs again takes the place of its earlier run and of those after it. */
final class Recorder {
    final Recording recording;

    private final Extensions extensions;
    private final Drivers drivers;
    private final List<RecordedStep> steps = new ArrayList<>();

    /** The same array for an entity each time, so that a file lists it once. */
    private final Long2ObjectMap<long[]> alone = new Long2ObjectOpenHashMap<>();

    /** The world's number for the first step. */
    private long first;

    /** The last step as it began. Its driven values are not known until it is over. */
    private @Nullable RecordedStep open;

    Recorder(World world, Drivers drivers) {
        this.drivers = drivers;
        extensions = world.extensions();
        recording = new Recording(world.time().fixedStep(), steps, this);
    }

    static List<RecordedStep.Reading> viewOf(Receivers receivers) {
        List<RecordedStep.Reading> view = new ArrayList<>();
        for (Audience audience : receivers.audiences) {
            for (Listener listener : audience.listeners) {
                if (!listener.steps.readout.isIdle()) {
                    view.add(new RecordedStep.Reading(listener.memberIds(), listener.steps.readout.copy()));
                }
            }
        }
        return view;
    }

    void beginStep(long number, RecordedStep step, boolean rerun) {
        long index = number - first;
        boolean recordedBefore = index >= 0 && index < steps.size();
        if (rerun && !recordedBefore && (steps.isEmpty() || index != steps.size())) {
            // Its first run came before the recording began.
            open = null;
            return;
        }
        if (recordedBefore) {
            steps.subList((int) index, steps.size()).clear();
        }
        first = number - steps.size();
        open = step;
        steps.add(step);
    }

    void consumed(List<RecordedStep.Reading> view) {
        if (open != null) {
            open = open.withView(view);
        }
    }

    /** Brings the last step up to date. It may be called any number of times until the next begins. */
    void completeStep() {
        if (open == null) {
            return;
        }
        List<RecordedStep.Reading> driven = new ArrayList<>();
        for (RecordedStep.Reading replayed : open.driven()) {
            if (drivers.readoutOf(replayed.entities[0]) == null) {
                driven.add(replayed);
            }
        }
        drivers.forEach((entity, readout) -> driven.add(
                new RecordedStep.Reading(alone.computeIfAbsent((long) entity, id -> new long[] {id}), readout)));
        int last = steps.size() - 1;
        steps.set(last, open.withDriven(driven).sharingWith(last == 0 ? RecordedStep.IDLE : steps.get(last - 1)));
    }

    void stop() {
        Input.requireSerial(extensions, "a recording's stop");
        completeStep();
        open = null;
    }
}
