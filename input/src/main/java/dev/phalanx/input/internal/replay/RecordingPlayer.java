package dev.phalanx.input.internal.replay;

import dev.phalanx.input.internal.binding.ActionType;
import dev.phalanx.input.internal.binding.ActionValues;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Gives the steps a recording in place of the devices. */
public final class RecordingPlayer {
    private static final long UNSTARTED = Long.MIN_VALUE;

    /** Who reads what in the shown step. */
    public final RecordingCursor cursor;

    public RecordedStep shown = RecordedStep.IDLE;

    private final List<RecordedStep> steps;

    /** A second cursor, so that a look at the next step disturbs nobody who reads this one. */
    private final RecordingCursor ahead;

    /** The presses that this step has consumed and the recording still shows, since the game has changed. */
    private final List<Press> unrecorded = new ArrayList<>();

    /** What their receivers read instead. */
    private final Long2ObjectMap<ActionValues> hidden = new Long2ObjectOpenHashMap<>();

    /** The world's number for the first step. */
    private long first = UNSTARTED;

    private int length;
    private boolean over;
    private int shownIndex;
    private int change;

    private record Press(long entity, String action) {}

    public RecordingPlayer(List<RecordedStep> steps) {
        this.steps = steps;
        length = steps.size();
        cursor = new RecordingCursor(steps);
        ahead = new RecordingCursor(steps);
    }

    /** The recorded step for a step of the world, or null. Once it is over, it only serves steps that run again. */
    public @Nullable RecordedStep stepFor(long number, boolean rerun) {
        if (rerun ? first == UNSTARTED : over) {
            return null;
        }
        long index = indexOf(number);
        return index >= 0 && index < length ? steps.get((int) index) : null;
    }

    /** Gives no step from this one on. */
    public void endBefore(long number) {
        length = first == UNSTARTED ? 0 : (int) Math.max(0, Math.min(length, number - first));
    }

    /** Returns whether it had begun and was not yet over. */
    public boolean finish() {
        boolean ran = !over && first != UNSTARTED;
        over = true;
        return ran;
    }

    /** Begins a step for which {@link #stepFor} has one. */
    public void show(long number) {
        first = first == UNSTARTED ? number : first;
        shownIndex = (int) indexOf(number);
        shown = steps.get(shownIndex);
        change = 0;
        unrecorded.clear();
        showChange();
    }

    public ActionValues valuesOf(long entity) {
        ActionValues driven = cursor.driven.valuesOf(entity);
        return driven != null ? driven : deviceValuesOf(entity);
    }

    /** What the devices gave it, even if it was driven. */
    public ActionValues deviceValuesOf(long entity) {
        ActionValues given = hidden.containsKey(entity) ? hidden.get(entity) : cursor.devices.valuesOf(entity);
        return given != null ? given : ActionValues.EMPTY;
    }

    /** What a receiver reads in a step that has not begun. Parallel work may ask. */
    public synchronized ActionValues valuesIn(long number, long entity) {
        ahead.moveTo((int) indexOf(number), 0);
        ActionValues driven = ahead.driven.valuesOf(entity);
        ActionValues given = driven != null ? driven : ahead.devices.valuesOf(entity);
        return given != null ? given : ActionValues.EMPTY;
    }

    /** Visits the receivers that may not be idle, each once. */
    public void forEach(BiConsumer<Long, ActionValues> action) {
        LongStream.concat(LongStream.of(cursor.devices.entities()), LongStream.of(cursor.driven.entities()))
                .distinct()
                .forEach(entity -> action.accept(entity, valuesOf(entity)));
    }

    /** Goes on to what the recorded step showed after the same call, and returns whether it has that. */
    public boolean consume(long entity, String action) {
        if (cursor.driven.valuesOf(entity) != null) {
            return false;
        }
        boolean recorded = ++change < shown.deviceChanges().size();
        if (recorded) {
            showChange();
        }
        Press press = new Press(entity, action);
        if (hide(press)) {
            unrecorded.add(press);
        }
        return recorded;
    }

    /** Hides it from its own receiver, since a recording does not say who else had it. Returns whether it showed. */
    private boolean hide(Press press) {
        ActionValues values = deviceValuesOf(press.entity());
        if ((values.button(press.action()) & ActionValues.PRESSES) == 0) {
            return false;
        }
        ActionValues without = values.copy();
        without.buttons[without.table.find(press.action(), ActionType.BUTTON)] &= (byte) ~ActionValues.PRESSES;
        hidden.put(press.entity(), without);
        return true;
    }

    private long indexOf(long number) {
        return first == UNSTARTED ? 0 : number - first;
    }

    private void showChange() {
        hidden.clear();
        cursor.moveTo(shownIndex, change);
        for (int i = 0; i < unrecorded.size(); i++) {
            hide(unrecorded.get(i));
        }
    }
}
