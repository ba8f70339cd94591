package dev.phalanx.input.internal.replay;

import java.util.List;

/** A place in a recording, and who reads what there. To move it costs as much as has changed on the way. */
public final class RecordingCursor {
    public final RecordedGroups devices = new RecordedGroups();
    public final RecordedGroups driven = new RecordedGroups();

    private final List<RecordedStep> steps;

    /** The step, and the change within it, that was applied last. */
    private int step = -1;

    private int change;

    RecordingCursor(List<RecordedStep> steps) {
        this.steps = steps;
    }

    void moveTo(int wantedStep, int wantedChange) {
        while (step > wantedStep || (step == wantedStep && change > wantedChange)) {
            back();
        }
        while (step < wantedStep || change < wantedChange) {
            forward();
        }
    }

    private void back() {
        devices.undo(steps.get(step).deviceChanges().get(change));
        if (--change < 0) {
            driven.undo(steps.get(step).driven());
            change = steps.get(--step).deviceChanges().size() - 1;
        }
    }

    private void forward() {
        if (step < 0 || ++change == steps.get(step).deviceChanges().size()) {
            change = 0;
            driven.apply(steps.get(++step).driven());
        }
        devices.apply(steps.get(step).deviceChanges().get(change));
    }
}
