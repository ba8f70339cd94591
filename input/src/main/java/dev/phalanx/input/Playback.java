package dev.phalanx.input;

import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Gives the steps a recording in place of the devices. */
final class Playback {
    private static final long UNSTARTED = Long.MIN_VALUE;

    private final List<RecordedStep> steps;
    private final PlayHead head;

    /** A second head, so that a look at the next step disturbs nobody who reads this one. */
    private final PlayHead ahead;

    /** The presses that this step has consumed and the recording still shows, since the game has changed. */
    private final List<Press> unrecorded = new ArrayList<>();

    /** What their receivers read instead. */
    private final Long2ObjectMap<Readout> hidden = new Long2ObjectOpenHashMap<>();

    /** The world's number for the first step. */
    private long first = UNSTARTED;

    private int length;
    private boolean over;
    private RecordedStep shown = RecordedStep.IDLE;
    private int shownIndex;
    private int view;

    private record Press(long entity, String action) {}

    Playback(List<RecordedStep> steps) {
        this.steps = steps;
        length = steps.size();
        head = new PlayHead(steps);
        ahead = new PlayHead(steps);
    }

    /** The recorded step for a step of the world, or null. Once it is over, it only serves steps that run again. */
    @Nullable
    RecordedStep stepFor(long number, boolean rerun) {
        if (rerun ? first == UNSTARTED : over) {
            return null;
        }
        long index = indexOf(number);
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

    /** Begins a step for which {@link #stepFor} has one. */
    void show(long number) {
        first = first == UNSTARTED ? number : first;
        shownIndex = (int) indexOf(number);
        shown = steps.get(shownIndex);
        view = 0;
        unrecorded.clear();
        showView();
    }

    RecordedStep shown() {
        return shown;
    }

    /** Who reads what in the shown step. */
    PlayHead head() {
        return head;
    }

    Readout readoutOf(long entity) {
        Readout driven = head.driven.readoutOf(entity);
        return driven != null ? driven : devicesOf(entity);
    }

    /** What the devices gave it, even if it was driven. */
    Readout devicesOf(long entity) {
        Readout given = hidden.containsKey(entity) ? hidden.get(entity) : head.devices.readoutOf(entity);
        return given != null ? given : Readout.EMPTY;
    }

    /** What a receiver reads in a step that has not begun. Parallel work may ask. */
    synchronized Readout readoutIn(long number, long entity) {
        ahead.moveTo((int) indexOf(number), 0);
        Readout driven = ahead.driven.readoutOf(entity);
        Readout given = driven != null ? driven : ahead.devices.readoutOf(entity);
        return given != null ? given : Readout.EMPTY;
    }

    /** Visits the receivers that may not be idle, each once. */
    void forEach(BiConsumer<Long, Readout> action) {
        LongStream.concat(LongStream.of(head.devices.entities()), LongStream.of(head.driven.entities()))
                .distinct()
                .forEach(entity -> action.accept(entity, readoutOf(entity)));
    }

    /** Goes on to what the recorded step showed after the same call, and tells whether it has that. */
    boolean consume(long entity, String action) {
        if (head.driven.readoutOf(entity) != null) {
            return false;
        }
        boolean recorded = ++view < shown.views().size();
        if (recorded) {
            showView();
        }
        Press press = new Press(entity, action);
        if (hide(press)) {
            unrecorded.add(press);
        }
        return recorded;
    }

    /** Hides it from its own receiver, since a recording does not say who else had it. Tells whether it showed. */
    private boolean hide(Press press) {
        Readout readout = devicesOf(press.entity());
        if ((readout.button(press.action()) & Readout.PRESSES) == 0) {
            return false;
        }
        Readout without = readout.copy();
        without.buttons[without.table.find(press.action(), ActionKind.BUTTON)] &= (byte) ~Readout.PRESSES;
        hidden.put(press.entity(), without);
        return true;
    }

    private long indexOf(long number) {
        return first == UNSTARTED ? 0 : number - first;
    }

    private void showView() {
        hidden.clear();
        head.moveTo(shownIndex, view);
        for (int i = 0; i < unrecorded.size(); i++) {
            hide(unrecorded.get(i));
        }
    }
}
