package dev.phalanx.input;

import java.util.List;

/** A place in a recording, and who reads what there. To move it costs as much as has changed on the way. */
final class PlayHead {
    final Roster devices = new Roster();
    final Roster driven = new Roster();

    private final List<RecordedStep> steps;

    /** The last view that has been applied. */
    private int step = -1;

    private int view;

    PlayHead(List<RecordedStep> steps) {
        this.steps = steps;
    }

    void moveTo(int wantedStep, int wantedView) {
        while (step > wantedStep || (step == wantedStep && view > wantedView)) {
            back();
        }
        while (step < wantedStep || view < wantedView) {
            forward();
        }
    }

    private void back() {
        devices.undo(steps.get(step).views().get(view));
        if (--view < 0) {
            driven.undo(steps.get(step).driven());
            view = steps.get(--step).views().size() - 1;
        }
    }

    private void forward() {
        if (step < 0 || ++view == steps.get(step).views().size()) {
            view = 0;
            driven.apply(steps.get(++step).driven());
        }
        devices.apply(steps.get(step).views().get(view));
    }
}
