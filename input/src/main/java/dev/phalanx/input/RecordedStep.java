package dev.phalanx.input;

import dev.phalanx.ecs.Entity;
import dev.phalanx.input.Roster.Change;
import java.util.ArrayList;
import java.util.List;

/**
 * All the input that one fixed step could read. Steps share the parts that have not changed.
 *
 * @param views how what the devices give the receivers changed: as the step began, and at each press that it consumed
 * @param driven how what driven receivers read changed, which comes before the views
 * @param plugged a bit for the index of each gamepad that is plugged in
 */
record RecordedStep(
        List<Change> views,
        Change driven,
        Readout controls,
        PointerEvent.Position pointer,
        long target,
        int plugged,
        List<Object> events) {
    static final List<Change> SAME_VIEW = List.of(Change.NONE);

    /** What comes before a recording's first step. */
    static final RecordedStep IDLE = new RecordedStep(
            SAME_VIEW,
            Change.NONE,
            Readout.EMPTY,
            new PointerEvent.Position(0, 0, 0, 0, 0, 0),
            Entity.NONE,
            0,
            List.of());

    RecordedStep withChanges(List<Change> newViews, Change newDriven) {
        return new RecordedStep(newViews, newDriven, controls, pointer, target, plugged, events);
    }

    RecordedStep withView(Change byConsuming) {
        List<Change> more = new ArrayList<>(views);
        more.add(byConsuming);
        return withChanges(more, driven);
    }

    /** An equal step that takes from the one before it all that it can. */
    RecordedStep sharingWith(RecordedStep before) {
        RecordedStep shared = new RecordedStep(
                views.equals(SAME_VIEW) ? SAME_VIEW : views,
                driven,
                controls.readsAs(before.controls) ? before.controls : controls,
                pointer.equals(before.pointer) ? before.pointer : pointer,
                target,
                plugged,
                events);
        return shared.equals(before) ? before : shared;
    }
}
