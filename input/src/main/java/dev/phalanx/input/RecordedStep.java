package dev.phalanx.input;

import dev.phalanx.ecs.Entity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All the input that one fixed step could read. Steps share the parts that have not changed.
 *
 * @param views what the receivers that are not idle read: as the step began, and after each press that it consumed
 * @param driven what driven receivers read, which comes before the views
 * @param plugged a bit for the index of each gamepad that is plugged in
 */
record RecordedStep(
        List<List<Reading>> views,
        List<Reading> driven,
        Readout controls,
        PointerEvent.Position pointer,
        long target,
        int plugged,
        List<Object> events) {
    /** What comes before a recording's first step. */
    static final RecordedStep IDLE = new RecordedStep(
            List.of(List.of()),
            List.of(),
            Readout.EMPTY,
            new PointerEvent.Position(0, 0, 0, 0, 0, 0),
            Entity.NONE,
            0,
            List.of());

    /** Receivers that read the same. Neither part is ever changed. */
    static final class Reading {
        final long[] entities;
        final Readout readout;

        Reading(long[] entities, Readout readout) {
            this.entities = entities;
            this.readout = readout;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Reading reading
                    && readout.readsAs(reading.readout)
                    && Arrays.equals(entities, reading.entities);
        }

        @Override
        public int hashCode() {
            return readout.table.hashCode();
        }
    }

    RecordedStep withView(List<Reading> afterConsuming) {
        List<List<Reading>> more = new ArrayList<>(views);
        more.add(afterConsuming);
        return new RecordedStep(more, driven, controls, pointer, target, plugged, events);
    }

    RecordedStep withDriven(List<Reading> others) {
        return new RecordedStep(views, others, controls, pointer, target, plugged, events);
    }

    /** An equal step that takes from the one before it all that it can. */
    RecordedStep sharingWith(RecordedStep before) {
        RecordedStep shared = new RecordedStep(
                views.equals(before.views) ? before.views : views,
                driven.equals(before.driven) ? before.driven : driven,
                controls.readsAs(before.controls) ? before.controls : controls,
                pointer.equals(before.pointer) ? before.pointer : pointer,
                target,
                plugged,
                events);
        return shared.equals(before) ? before : shared;
    }
}
