package dev.phalanx.input.internal.route;

import dev.phalanx.input.internal.binding.ActionType;
import dev.phalanx.input.internal.binding.ActionValues;
import dev.phalanx.input.internal.binding.AxisFormula;
import dev.phalanx.input.internal.binding.CompiledBindings;
import dev.phalanx.input.internal.binding.ControlNumbers;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Collects what an evaluator finds between two frames, or two steps. It logs which press moved which slot, and works
 * out the values when a period begins. Consuming takes a press out of the log and works the values out again.
 */
public final class ActionAccumulator {
    // A log entry is a press's number, a slot, and one of these.
    static final int PRESS = 0;
    /** Down, but no edge. */
    static final int SILENT = 1;

    static final int RELEASE = 2;
    /** A release that the player did not make. */
    static final int LOSS = 3;

    private static final int SLOT_BITS = 20;

    /** In a button's byte: it went down while its device was unread, and no period has shown it yet. */
    private static final int UNSEEN = 64;

    /** Beyond this, waiting entries are summed up. They still count, but others keep them if one receiver consumes. */
    private static final int MOST_WAITING = 512;

    public final ActionValues values;
    final InputPeriod period;
    boolean queued;
    boolean discarded;

    private final CompiledBindings compiled;

    /** The buttons of the extra slots, for bindings that it has lost but whose presses were still to show. */
    private final int[] lostButtons;

    /** The evaluator's own array, which is always up to date. */
    private final float[] liveLevels;

    /** The entries of the present period, then those that wait for the next. */
    private final LongArrayList log = new LongArrayList(0);

    private int shown;

    /** By slot, the press that holds it down or 0: as the period began, as it ends, and after a summing up. */
    private final long[] start;

    private final long[] end;
    private long @Nullable [] summedEnd;

    /** By button, the edges that are not in the log: of this period, and of the next. */
    private final byte[] unloggedEdges;

    private final byte[] summedNext;
    private final byte[] buttons;

    /** The analogue levels and the mouse's sums of this period, and the sums for the next. */
    private final float[] levels;

    private final float[] movedNext;
    private final float[] effective;

    ActionAccumulator(CompiledBindings compiled, InputPeriod period, float[] liveLevels) {
        this(compiled, period, liveLevels, IntArrays.EMPTY_ARRAY);
    }

    private ActionAccumulator(CompiledBindings compiled, InputPeriod period, float[] liveLevels, int[] retired) {
        this.lostButtons = retired;
        this.compiled = compiled;
        this.period = period;
        this.liveLevels = liveLevels;
        values = new ActionValues(compiled.table);
        start = new long[compiled.slots.length + retired.length];
        end = new long[compiled.slots.length + retired.length];
        unloggedEdges = new byte[compiled.buttonCount()];
        summedNext = new byte[compiled.buttonCount()];
        buttons = new byte[compiled.buttonCount()];
        levels = new float[compiled.levelCount()];
        movedNext = new float[compiled.levelCount()];
        effective = new float[compiled.levelCount()];
    }

    /** A copy that has not been marked as changed. */
    ActionAccumulator copy(float[] itsLiveLevels) {
        ActionAccumulator copy = new ActionAccumulator(compiled, period, itsLiveLevels, lostButtons);
        copy.log.addAll(log);
        copy.shown = shown;
        copy.summedEnd = summedEnd == null ? null : summedEnd.clone();
        System.arraycopy(start, 0, copy.start, 0, start.length);
        System.arraycopy(unloggedEdges, 0, copy.unloggedEdges, 0, unloggedEdges.length);
        System.arraycopy(summedNext, 0, copy.summedNext, 0, unloggedEdges.length);
        System.arraycopy(levels, 0, copy.levels, 0, levels.length);
        System.arraycopy(movedNext, 0, copy.movedNext, 0, levels.length);
        copy.evaluate();
        return copy;
    }

    /** The same for other bindings, where actions keep their edges. {@code successors} are the present slots there. */
    ActionAccumulator translatedTo(CompiledBindings other, int[] successors, float[] itsLiveLevels) {
        int[] newButtons = new int[buttons.length];
        for (int button = 0; button < buttons.length; button++) {
            int first = compiled.firstSlot[button];
            boolean survives = first < compiled.firstSlot[button + 1] && successors[first] >= 0;
            newButtons[button] = survives ? other.slots[successors[first]].button() : -1;
        }
        boolean[] logged = new boolean[start.length];
        log.forEach((long entry) -> logged[slotOf(entry)] = true);
        int[] newSlots = new int[start.length];
        IntArrayList retiring = new IntArrayList();
        for (int slot = 0; slot < start.length; slot++) {
            newSlots[slot] = slot < successors.length ? successors[slot] : -1;
            if (newSlots[slot] < 0 && newButtons[buttonOf(slot)] >= 0 && (logged[slot] || start[slot] != 0)) {
                newSlots[slot] = other.slots.length + retiring.size();
                retiring.add(newButtons[buttonOf(slot)]);
            }
        }
        ActionAccumulator next = new ActionAccumulator(other, period, itsLiveLevels, retiring.toIntArray());
        copySlots(next, newSlots);
        copyButtons(next, newButtons);
        next.evaluate();
        return next;
    }

    /** Has it advance with the next period. */
    void markChanged() {
        if (!queued) {
            queued = true;
            period.changed.add(this);
        }
    }

    void add(int slot, int change, ControlState cause) {
        if (change != SILENT || (cause.consumed & period.bit) == 0) {
            add(slot, change, cause.press);
        }
    }

    void add(int slot, int change, long press) {
        if (log.size() - shown >= MOST_WAITING) {
            sumUp();
        }
        log.add(entryOf(press, slot, change));
        markChanged();
    }

    void addMovement(int level, float x, float y) {
        movedNext[level] += x;
        movedNext[level + 1] += y;
        markChanged();
    }

    /** Begins the next period, and returns whether the one after it will differ even if nothing happens. */
    boolean advance() {
        System.arraycopy(summedEnd == null ? end : summedEnd, 0, start, 0, start.length);
        boolean passing = summedEnd != null;
        summedEnd = null;
        log.removeElements(0, shown);
        shown = log.size();
        for (int button = 0; button < unloggedEdges.length; button++) {
            unloggedEdges[button] = summedNext[button];
            summedNext[button] = 0;
            passing |= unloggedEdges[button] != 0;
        }
        for (int level = 0; level < levels.length; level++) {
            levels[level] = liveLevels[level] + movedNext[level];
            passing |= movedNext[level] != 0;
            movedNext[level] = 0;
        }
        evaluate();
        return passing || shown > 0;
    }

    /** What the next period would read if it began now. */
    public ActionValues preview() {
        ActionAccumulator copy = copy(liveLevels);
        copy.advance();
        return copy.values;
    }

    /** Adds the presses that this period shows on a button. Returns whether any may be from a device. */
    boolean collectPresses(int button, LongSet presses) {
        boolean ofDevice = false;
        for (int i = 0; i < shown; i++) {
            long entry = log.getLong(i);
            if (changeOf(entry) == PRESS && buttonOf(slotOf(entry)) == button) {
                presses.add(pressOf(entry));
                ofDevice |= slotOf(entry) != compiled.firstSlot[button];
            }
        }
        if ((unloggedEdges[button] & ActionValues.PRESSES) != 0) {
            unloggedEdges[button] = 0;
            for (int slot = compiled.firstSlot[button]; slot < compiled.firstSlot[button + 1]; slot++) {
                presses.add(start[slot]);
            }
            presses.remove(0);
            evaluate();
            ofDevice = true;
        }
        return ofDevice;
    }

    /** Makes it as if these presses had never been. Their releases will find nothing to let go. */
    void hidePresses(LongSet presses) {
        int kept = 0;
        int keptShown = 0;
        for (int i = 0; i < log.size(); i++) {
            long entry = log.getLong(i);
            if (changeOf(entry) >= RELEASE || !presses.contains(pressOf(entry))) {
                log.set(kept++, entry);
                keptShown += i < shown ? 1 : 0;
            }
        }
        boolean changed = releaseSlots(start, presses) || kept < log.size();
        if (summedEnd != null) {
            releaseSlots(summedEnd, presses);
        }
        log.size(kept);
        shown = keptShown;
        if (changed) {
            evaluate();
        }
    }

    /**
     * Takes over from another supplier of the steps' input: what that left down is released in the next period, and
     * what the devices hold presses no button until it is pressed anew.
     */
    public void takeOverFrom(ActionValues last) {
        long[] slots = summedEnd == null ? end.clone() : summedEnd;
        Arrays.fill(slots, 0, compiled.firstSlot[compiled.table.size()], 0);
        Arrays.fill(slots, compiled.slots.length, slots.length, 0);
        summedEnd = slots;
        for (int index = 0; index < compiled.table.size(); index++) {
            if (compiled.table.kind(index) == ActionType.BUTTON
                    && (last.button(compiled.table.names.get(index)) & ActionValues.DOWN) != 0) {
                summedNext[index] = (byte) (summedNext[index] | ActionValues.RELEASED);
            }
        }
        markChanged();
    }

    /** Whether it shows and awaits nothing but the controls that axes have followed without a press. */
    boolean isBlank() {
        for (int i = 0; i < log.size(); i++) {
            if (changeOf(log.getLong(i)) == PRESS || buttonOf(slotOf(log.getLong(i))) < compiled.table.size()) {
                return false;
            }
        }
        for (int button = 0; button < buttons.length; button++) {
            if (summedNext[button] != 0 || (button < compiled.table.size() && buttons[button] != 0)) {
                return false;
            }
        }
        for (int level = CompiledBindings.levelOf(0); level < levels.length; level++) {
            if (movedNext[level] != 0
                    || (levels[level] != 0 && ControlNumbers.isMomentary(compiled.controlAt(level)))) {
                return false;
            }
        }
        return true;
    }

    private void copySlots(ActionAccumulator next, int[] newSlots) {
        long[] nextEnd = new long[next.start.length];
        for (int slot = 0; slot < newSlots.length; slot++) {
            if (newSlots[slot] >= 0) {
                next.start[newSlots[slot]] = start[slot];
                nextEnd[newSlots[slot]] = summedEnd == null ? 0 : summedEnd[slot];
            }
        }
        next.summedEnd = summedEnd == null ? null : nextEnd;
        for (int i = 0; i < log.size(); i++) {
            long entry = log.getLong(i);
            if (newSlots[slotOf(entry)] >= 0) {
                next.log.add(entryOf(pressOf(entry), newSlots[slotOf(entry)], changeOf(entry)));
                next.shown += i < shown ? 1 : 0;
            }
        }
    }

    private void copyButtons(ActionAccumulator next, int[] newButtons) {
        for (int button = 0; button < newButtons.length; button++) {
            int newButton = newButtons[button];
            if (newButton >= 0) {
                next.unloggedEdges[newButton] = unloggedEdges[button];
                next.summedNext[newButton] = summedNext[button];
            }
            if (newButton >= 0 && button >= compiled.table.size()) {
                int from = CompiledBindings.levelOf(button - compiled.table.size());
                int to = CompiledBindings.levelOf(newButton - next.compiled.table.size());
                System.arraycopy(levels, from, next.levels, to, 2);
                System.arraycopy(movedNext, from, next.movedNext, to, 2);
            }
        }
    }

    /** Empties the waiting part of the log into {@link #summedNext}. */
    private void sumUp() {
        long[] slots = summedEnd == null ? end.clone() : summedEnd;
        applyLog(slots, summedNext, shown, log.size());
        log.size(shown);
        summedEnd = slots;
    }

    private void evaluate() {
        System.arraycopy(start, 0, end, 0, start.length);
        System.arraycopy(unloggedEdges, 0, buttons, 0, unloggedEdges.length);
        applyLog(end, buttons, 0, shown);
        for (int button = 0; button < buttons.length; button++) {
            buttons[button] = (byte) ((buttons[button] & ~UNSEEN) | (isDown(end, button) ? ActionValues.DOWN : 0));
        }
        System.arraycopy(buttons, 0, values.buttons, 0, values.buttons.length);
        for (int axisControl = 0; axisControl < compiled.axisControls.length; axisControl++) {
            int control = compiled.axisControls[axisControl];
            int button = buttons[compiled.table.size() + axisControl];
            int level = CompiledBindings.levelOf(axisControl);
            if (ControlNumbers.isDigital(control)) {
                effective[level] = ActionValues.isHeld(button) ? 1 : 0;
            } else {
                boolean counts = ControlNumbers.isMomentary(control) || (button & ActionValues.DOWN) != 0;
                effective[level] = counts ? levels[level] : 0;
                effective[level + 1] = counts ? levels[level + 1] : 0;
            }
        }
        for (int index = 0; index < compiled.formulas.length; index++) {
            evaluateAxes(index);
        }
    }

    private void evaluateAxes(int index) {
        float bestX = 0;
        float bestY = 0;
        for (AxisFormula formula : compiled.formulas[index]) {
            float x = formula.x(effective);
            float y = formula.y(effective);
            if (x * x + y * y > bestX * bestX + bestY * bestY) {
                bestX = x;
                bestY = y;
            }
        }
        values.set(index, bestX, bestY);
    }

    private void applyLog(long[] slots, byte[] edges, int from, int to) {
        for (int i = from; i < to; i++) {
            long entry = log.getLong(i);
            int slot = slotOf(entry);
            int change = changeOf(entry);
            int button = buttonOf(slot);
            int edge = edges[button];
            if (change < RELEASE) {
                if (!isDown(slots, button)) {
                    edge = change == PRESS ? ActionValues.withPress(edge) : edge | UNSEEN;
                }
                slots[slot] = slots[slot] == 0 ? pressOf(entry) : slots[slot];
            } else if (slots[slot] != 0) {
                slots[slot] = 0;
                if (change == LOSS && button >= compiled.table.size()) {
                    // A key that is tapped moves its axis for one period, but not one that is taken away.
                    edge = 0;
                } else if (!isDown(slots, button)) {
                    edge = (edge & UNSEEN) != 0 ? edge & ~UNSEEN : edge | ActionValues.RELEASED;
                }
            }
            edges[button] = (byte) edge;
        }
    }

    private boolean isDown(long[] slots, int button) {
        for (int slot = compiled.firstSlot[button]; slot < compiled.firstSlot[button + 1]; slot++) {
            if (slots[slot] != 0) {
                return true;
            }
        }
        for (int i = 0; i < lostButtons.length; i++) {
            if (lostButtons[i] == button && slots[compiled.slots.length + i] != 0) {
                return true;
            }
        }
        return false;
    }

    private int buttonOf(int slot) {
        return slot < compiled.slots.length ? compiled.slots[slot].button() : lostButtons[slot - compiled.slots.length];
    }

    private static long entryOf(long press, int slot, int change) {
        return (press << SLOT_BITS | slot) << 2 | change;
    }

    private static boolean releaseSlots(long[] slots, LongSet presses) {
        boolean any = false;
        for (int slot = 0; slot < slots.length; slot++) {
            if (slots[slot] != 0 && presses.contains(slots[slot])) {
                slots[slot] = 0;
                any = true;
            }
        }
        return any;
    }

    private static long pressOf(long entry) {
        return entry >>> (SLOT_BITS + 2);
    }

    private static int slotOf(long entry) {
        return (int) (entry >>> 2) & ((1 << SLOT_BITS) - 1);
    }

    private static int changeOf(long entry) {
        return (int) entry & 3;
    }
}
