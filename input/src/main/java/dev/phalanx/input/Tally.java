package dev.phalanx.input;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One listener as frames, or as steps, see it. It logs which press moved which slot, and works out the readout when a
 * period begins. Consuming takes a press out of the log and works the readout out again.
 */
final class Tally {
    // A log entry is a press's number, a slot, and one of these.
    static final int PRESS = 0;
    /** Down, but no edge. */
    static final int SILENT = 1;

    static final int RELEASE = 2;
    /** A release that the player did not make. */
    static final int LOSS = 3;

    private static final int SLOT_BITS = 20;

    /** In a button's byte: it is down by a silent press, and no period has shown it yet. */
    private static final int UNSEEN = 64;

    /** Beyond this, waiting entries are summed up. They still count, but others keep them if one receiver consumes. */
    private static final int MOST_WAITING = 512;

    final Readout readout;
    boolean stirred;
    boolean abandoned;

    private final Layout layout;
    private final Period period;

    /** The buttons of the slots beyond the layout's: bindings that it has lost, whose presses were still to show. */
    private final int[] retired;

    /** The listener's own array, which is always up to date. */
    private final float[] liveLevels;

    /** The entries of the present period, then those that wait for the next. */
    private final LongArrayList log = new LongArrayList(0);

    private int shown;

    /** By slot, the press that holds it down or 0: as the period began, as it ends, and after a summing up. */
    private final long[] start;

    private final long[] end;
    private long @Nullable [] summedEnd;

    /** By button, the edges that are not in the log: of this period, and of the next. */
    private final byte[] summed;

    private final byte[] summedNext;
    private final byte[] buttons;

    /** The analogue levels and the mouse's sums of this period, and the sums for the next. */
    private final float[] levels;

    private final float[] movedNext;
    private final float[] effective;

    Tally(Layout layout, Period period, float[] liveLevels) {
        this(layout, period, liveLevels, IntArrays.EMPTY_ARRAY);
    }

    private Tally(Layout layout, Period period, float[] liveLevels, int[] retired) {
        this.retired = retired;
        this.layout = layout;
        this.period = period;
        this.liveLevels = liveLevels;
        readout = new Readout(layout.table);
        start = new long[layout.slots.length + retired.length];
        end = new long[layout.slots.length + retired.length];
        summed = new byte[layout.buttonCount()];
        summedNext = new byte[layout.buttonCount()];
        buttons = new byte[layout.buttonCount()];
        levels = new float[layout.levelCount()];
        movedNext = new float[layout.levelCount()];
        effective = new float[layout.levelCount()];
    }

    static int withPress(int button) {
        return (button & Readout.PRESSES) == Readout.PRESSES ? button : button + 1;
    }

    /** A twin that has not been stirred. */
    Tally copy(float[] itsLiveLevels) {
        Tally twin = new Tally(layout, period, itsLiveLevels, retired);
        twin.log.addAll(log);
        twin.shown = shown;
        twin.summedEnd = summedEnd == null ? null : summedEnd.clone();
        System.arraycopy(start, 0, twin.start, 0, start.length);
        System.arraycopy(summed, 0, twin.summed, 0, summed.length);
        System.arraycopy(summedNext, 0, twin.summedNext, 0, summed.length);
        System.arraycopy(levels, 0, twin.levels, 0, levels.length);
        System.arraycopy(movedNext, 0, twin.movedNext, 0, levels.length);
        twin.evaluate();
        return twin;
    }

    /** The same for other bindings, where actions keep their edges. {@code successors} are the layout's slots there. */
    Tally translatedTo(Layout other, int[] successors, float[] itsLiveLevels) {
        int[] newButtons = new int[buttons.length];
        for (int button = 0; button < buttons.length; button++) {
            int first = layout.firstSlot[button];
            boolean survives = first < layout.firstSlot[button + 1] && successors[first] >= 0;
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
        Tally next = new Tally(other, period, itsLiveLevels, retiring.toIntArray());
        copySlots(next, newSlots);
        copyButtons(next, newButtons);
        next.evaluate();
        return next;
    }

    void stir() {
        period.stir(this);
    }

    void add(int slot, int change, Hold cause) {
        if (change != SILENT || (cause.consumed & period.bit) == 0) {
            add(slot, change, cause.press);
        }
    }

    void add(int slot, int change, long press) {
        if (log.size() - shown >= MOST_WAITING) {
            sumUp();
        }
        log.add(entryOf(press, slot, change));
        stir();
    }

    void addMovement(int level, float x, float y) {
        movedNext[level] += x;
        movedNext[level + 1] += y;
        stir();
    }

    /** Begins the next period, and tells whether the one after it will differ even if nothing happens. */
    boolean advance() {
        System.arraycopy(summedEnd == null ? end : summedEnd, 0, start, 0, start.length);
        boolean passing = summedEnd != null;
        summedEnd = null;
        log.removeElements(0, shown);
        shown = log.size();
        for (int button = 0; button < summed.length; button++) {
            summed[button] = summedNext[button];
            summedNext[button] = 0;
            passing |= summed[button] != 0;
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
    Readout preview() {
        Tally twin = copy(liveLevels);
        twin.advance();
        return twin.readout;
    }

    /** Adds the presses that this period shows on a button. Tells whether any may be of a device, and not a trigger. */
    boolean collectPresses(int button, LongSet presses) {
        boolean ofDevice = false;
        for (int i = 0; i < shown; i++) {
            long entry = log.getLong(i);
            if (changeOf(entry) == PRESS && buttonOf(slotOf(entry)) == button) {
                presses.add(pressOf(entry));
                ofDevice |= slotOf(entry) != layout.firstSlot[button];
            }
        }
        if ((summed[button] & Readout.PRESSES) != 0) {
            summed[button] = 0;
            for (int slot = layout.firstSlot[button]; slot < layout.firstSlot[button + 1]; slot++) {
                presses.add(start[slot]);
            }
            presses.remove(0);
            evaluate();
            ofDevice = true;
        }
        return ofDevice;
    }

    /** Makes it as if these presses had never been. Their releases will find nothing to let go. */
    void forget(LongSet presses) {
        int kept = 0;
        int keptShown = 0;
        for (int i = 0; i < log.size(); i++) {
            long entry = log.getLong(i);
            if (changeOf(entry) >= RELEASE || !presses.contains(pressOf(entry))) {
                log.set(kept++, entry);
                keptShown += i < shown ? 1 : 0;
            }
        }
        boolean changed = lift(start, presses) || kept < log.size();
        if (summedEnd != null) {
            lift(summedEnd, presses);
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
    void takeOverFrom(Readout last) {
        long[] slots = summedEnd == null ? end.clone() : summedEnd;
        Arrays.fill(slots, 0, layout.firstSlot[layout.table.size()], 0);
        Arrays.fill(slots, layout.slots.length, slots.length, 0);
        summedEnd = slots;
        for (int index = 0; index < layout.table.size(); index++) {
            if (layout.table.kind(index) == ActionKind.BUTTON
                    && (last.button(layout.table.names.get(index)) & Readout.DOWN) != 0) {
                summedNext[index] = (byte) (summedNext[index] | Readout.RELEASED);
            }
        }
        stir();
    }

    /** Whether it shows and awaits nothing but the controls that axes have followed without a press. */
    boolean isBlank() {
        for (int i = 0; i < log.size(); i++) {
            if (changeOf(log.getLong(i)) == PRESS || buttonOf(slotOf(log.getLong(i))) < layout.table.size()) {
                return false;
            }
        }
        for (int button = 0; button < buttons.length; button++) {
            if (summedNext[button] != 0 || (button < layout.table.size() && buttons[button] != 0)) {
                return false;
            }
        }
        for (int level = Layout.levelOf(0); level < levels.length; level++) {
            if (movedNext[level] != 0 || (levels[level] != 0 && Controls.isMomentary(layout.controlAt(level)))) {
                return false;
            }
        }
        return true;
    }

    private void copySlots(Tally next, int[] newSlots) {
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

    private void copyButtons(Tally next, int[] newButtons) {
        for (int button = 0; button < newButtons.length; button++) {
            int newButton = newButtons[button];
            if (newButton >= 0) {
                next.summed[newButton] = summed[button];
                next.summedNext[newButton] = summedNext[button];
            }
            if (newButton >= 0 && button >= layout.table.size()) {
                int from = Layout.levelOf(button - layout.table.size());
                int to = Layout.levelOf(newButton - next.layout.table.size());
                System.arraycopy(levels, from, next.levels, to, 2);
                System.arraycopy(movedNext, from, next.movedNext, to, 2);
            }
        }
    }

    /** Empties the waiting part of the log into {@link #summedNext}. */
    private void sumUp() {
        long[] slots = summedEnd == null ? end.clone() : summedEnd;
        play(slots, summedNext, shown, log.size());
        log.size(shown);
        summedEnd = slots;
    }

    private void evaluate() {
        System.arraycopy(start, 0, end, 0, start.length);
        System.arraycopy(summed, 0, buttons, 0, summed.length);
        play(end, buttons, 0, shown);
        for (int button = 0; button < buttons.length; button++) {
            buttons[button] = (byte) ((buttons[button] & ~UNSEEN) | (isDown(end, button) ? Readout.DOWN : 0));
        }
        System.arraycopy(buttons, 0, readout.buttons, 0, readout.buttons.length);
        for (int lane = 0; lane < layout.lanes.length; lane++) {
            int control = layout.lanes[lane];
            int button = buttons[layout.table.size() + lane];
            int level = Layout.levelOf(lane);
            if (Controls.isDigital(control)) {
                effective[level] = Readout.isHeld(button) ? 1 : 0;
            } else {
                boolean counts = Controls.isMomentary(control) || (button & Readout.DOWN) != 0;
                effective[level] = counts ? levels[level] : 0;
                effective[level + 1] = counts ? levels[level + 1] : 0;
            }
        }
        for (int index = 0; index < layout.formulas.length; index++) {
            evaluateAxes(index);
        }
    }

    private void evaluateAxes(int index) {
        float bestX = 0;
        float bestY = 0;
        for (Formula formula : layout.formulas[index]) {
            float x = formula.x(effective);
            float y = formula.y(effective);
            if (x * x + y * y > bestX * bestX + bestY * bestY) {
                bestX = x;
                bestY = y;
            }
        }
        readout.set(index, bestX, bestY);
    }

    private void play(long[] slots, byte[] edges, int from, int to) {
        for (int i = from; i < to; i++) {
            long entry = log.getLong(i);
            int slot = slotOf(entry);
            int change = changeOf(entry);
            int button = buttonOf(slot);
            int edge = edges[button];
            if (change < RELEASE) {
                if (!isDown(slots, button)) {
                    edge = change == PRESS ? withPress(edge) : edge | UNSEEN;
                }
                slots[slot] = slots[slot] == 0 ? pressOf(entry) : slots[slot];
            } else if (slots[slot] != 0) {
                slots[slot] = 0;
                if (change == LOSS && button >= layout.table.size()) {
                    // A key that is tapped moves its axis for one period, but not one that is taken away.
                    edge = 0;
                } else if (!isDown(slots, button)) {
                    edge = (edge & UNSEEN) != 0 ? edge & ~UNSEEN : edge | Readout.RELEASED;
                }
            }
            edges[button] = (byte) edge;
        }
    }

    private boolean isDown(long[] slots, int button) {
        for (int slot = layout.firstSlot[button]; slot < layout.firstSlot[button + 1]; slot++) {
            if (slots[slot] != 0) {
                return true;
            }
        }
        for (int i = 0; i < retired.length; i++) {
            if (retired[i] == button && slots[layout.slots.length + i] != 0) {
                return true;
            }
        }
        return false;
    }

    private int buttonOf(int slot) {
        return slot < layout.slots.length ? layout.slots[slot].button() : retired[slot - layout.slots.length];
    }

    private static long entryOf(long press, int slot, int change) {
        return (press << SLOT_BITS | slot) << 2 | change;
    }

    private static boolean lift(long[] slots, LongSet presses) {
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
