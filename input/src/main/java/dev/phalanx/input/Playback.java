package dev.phalanx.input;

import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives the steps a recording in place of the devices. */
final class Playback {
    private static final long UNSTARTED = Long.MIN_VALUE;

    private final List<RecordedStep> steps;
    private final Long2ObjectMap<Readout> readouts = new Long2ObjectOpenHashMap<>();

    /** For each driven receiver, what the devices gave it. */
    private final Long2ObjectMap<Readout> driven = new Long2ObjectOpenHashMap<>();

    /** The world's number for the first step. */
    private long first = UNSTARTED;

    private int length;
    private boolean over;
    private RecordedStep shown = RecordedStep.IDLE;
    private int view;

    Playback(List<RecordedStep> steps) {
        this.steps = steps;
        length = steps.size();
    }

    /** The recorded step for a step of the world, or null. Once it is over, it only serves steps that run again. */
    @Nullable
    RecordedStep stepFor(long number, boolean rerun) {
        if (rerun ? first == UNSTARTED : over) {
            return null;
        }
        long index = first == UNSTARTED ? 0 : number - first;
        return index >= 0 && index < length ? steps.get((int) index) : null;
    }

    /** Gives no step from this one on. */
    void endBefore(long number) {
        length = first == UNSTARTED ? 0 : (int) Math.max(0, Math.min(length, number - first));
    }

    /** Tells whether that is news, and it had begun. */
    boolean finish() {
        boolean ran = !over && first != UNSTARTED;
        over = true;
        return ran;
    }

    @SuppressWarnings("ReferenceEquality") // steps share what has not changed
    void show(long number, RecordedStep step) {
        first = first == UNSTARTED ? number : first;
        boolean same = view == 0 && step.views() == shown.views() && step.driven() == shown.driven();
        shown = step;
        view = 0;
        if (!same) {
            index();
        }
    }

    RecordedStep shown() {
        return shown;
    }

    Readout readoutOf(long entity) {
        return readouts.getOrDefault(entity, Readout.EMPTY);
    }

    /** What the devices gave it, even if it was driven. */
    Readout devicesOf(long entity) {
        return driven.getOrDefault(entity, readoutOf(entity));
    }

    /** What a receiver reads in a step that has not begun. */
    static Readout readoutIn(RecordedStep step, long entity) {
        return Stream.concat(step.driven().stream(), step.views().get(0).stream())
                .filter(reading -> Arrays.stream(reading.entities).anyMatch(member -> member == entity))
                .map(reading -> reading.readout)
                .findFirst()
                .orElse(Readout.EMPTY);
    }

    void forEach(BiConsumer<Long, Readout> action) {
        readouts.long2ObjectEntrySet().forEach(entry -> action.accept(entry.getLongKey(), entry.getValue()));
    }

    /** Goes on to what the recorded step showed after the same call. */
    void consume(long entity, String action) {
        if (driven.containsKey(entity)) {
            return;
        }
        if (++view < shown.views().size()) {
            index();
        }
        if (readoutOf(entity).button(action) != 0) {
            // The game has changed since the recording. At least this receiver does not show the press again.
            Readout hidden = readoutOf(entity).copy();
            hidden.buttons[hidden.table.find(action, ActionKind.BUTTON)] &= (byte) ~Readout.PRESSES;
            readouts.put(entity, hidden);
        }
    }

    private void index() {
        readouts.clear();
        driven.clear();
        for (RecordedStep.Reading reading : shown.views().get(view)) {
            for (long entity : reading.entities) {
                readouts.put(entity, reading.readout);
            }
        }
        for (RecordedStep.Reading reading : shown.driven()) {
            for (long entity : reading.entities) {
                driven.put(entity, readoutOf(entity));
                readouts.put(entity, reading.readout);
            }
        }
    }
}
