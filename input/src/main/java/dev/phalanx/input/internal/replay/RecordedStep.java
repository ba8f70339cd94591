package dev.phalanx.input.internal.replay;

import dev.phalanx.input.PointerEvent;
import dev.phalanx.input.internal.binding.ActionValues;
import dev.phalanx.input.internal.replay.RecordedGroups.Change;
import dev.phalanx.input.internal.route.PointerState;
import java.util.List;

/**
 * All the input that one fixed step could read. Steps share the parts that have not changed.
 *
 * @param deviceChanges how the values from the devices changed: as the step began, and at each press that it consumed
 * @param driven how the values of driven receivers changed, which come before those from the devices
 * @param plugged a bit for the index of each gamepad that is plugged in
 */
public record RecordedStep(
        List<Change> deviceChanges,
        Change driven,
        ActionValues controls,
        PointerEvent.Position pointer,
        long target,
        int plugged,
        List<Object> events) {
    public static final List<Change> NO_CHANGES = List.of(Change.NONE);

    /** What comes before a recording's first step. */
    static final RecordedStep IDLE = of(ActionValues.EMPTY, new PointerState(), 0, List.of());

    /** A step in which no receiver's values change. */
    public static RecordedStep of(ActionValues controls, PointerState pointer, int plugged, List<Object> events) {
        return new RecordedStep(NO_CHANGES, Change.NONE, controls, pointer.position(), pointer.target, plugged, events);
    }

    RecordedStep withChanges(List<Change> newDeviceChanges, Change newDriven) {
        return new RecordedStep(newDeviceChanges, newDriven, controls, pointer, target, plugged, events);
    }

    /** An equal step that takes from the one before it all that it can. */
    RecordedStep sharingWith(RecordedStep before) {
        RecordedStep shared = new RecordedStep(
                deviceChanges.equals(NO_CHANGES) ? NO_CHANGES : deviceChanges,
                driven,
                controls.readsAs(before.controls) ? before.controls : controls,
                pointer.equals(before.pointer) ? before.pointer : pointer,
                target,
                plugged,
                events);
        return shared.equals(before) ? before : shared;
    }
}
