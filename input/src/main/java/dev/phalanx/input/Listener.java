package dev.phalanx.input;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns the controls that it is given into changes of its layout's slots, for both periods. Receivers that cannot be
 * told apart share one, so a press costs no more for a thousand of them than for one.
 */
final class Listener {
    private static final float DOWN_AT = 0.5f;
    private static final float UP_BELOW = 0.4f;

    private static final byte UP = 0;
    private static final byte DOWN = 1;
    /** A threshold that was passed with no press. It must fall before it can go down. */
    private static final byte BLOCKED = 2;

    /** The rank of a control that was down already when it was given. It works axes, and presses nothing. */
    private static final int GAINED = 0;

    final List<Receiver> members = new ArrayList<>(1);

    /** A bit for each source that it hears. */
    int sources;

    /** The one member, if it may have no other. */
    @Nullable
    Receiver sole;

    /** Where its {@link Audience} lists it. */
    int position;

    Layout layout;
    Tally frames;
    Tally steps;

    private final List<Hold> holds = new ArrayList<>(0);

    /** For each hold, {@link #GAINED} or the length of the shortest binding that may see it. */
    private final IntArrayList ranks = new IntArrayList(0);

    private byte[] slots;
    private float[] levels;

    private long @Nullable [] memberIds;

    /** Why a control is looked at. */
    private enum Cause {
        PRESS,
        MOVE,
        GAIN,
        RELEASE,
        LOSS
    }

    Listener(Layout layout, Period frame, Period step) {
        this.layout = layout;
        slots = new byte[layout.slots.length];
        levels = new float[layout.levelCount()];
        frames = new Tally(layout, frame, levels);
        steps = new Tally(layout, step, levels);
    }

    /** A twin with no members. */
    Listener(Listener original) {
        layout = original.layout;
        sources = original.sources;
        holds.addAll(original.holds);
        ranks.addAll(original.ranks);
        slots = original.slots.clone();
        levels = original.levels.clone();
        frames = original.frames.copy(levels);
        steps = original.steps.copy(levels);
        stir();
    }

    void add(Receiver member) {
        member.listener = this;
        member.position = members.size();
        members.add(member);
        memberIds = null;
    }

    void remove(Receiver member) {
        Receiver last = members.remove(members.size() - 1);
        if (member.position < members.size()) {
            last.position = member.position;
            members.set(last.position, last);
        }
        memberIds = null;
    }

    /** The same array for as long as the members are the same. */
    long[] memberIds() {
        if (memberIds == null) {
            memberIds = members.stream().mapToLong(member -> member.entity).toArray();
        }
        return memberIds;
    }

    boolean hears(int source) {
        return (sources & 1 << source) != 0;
    }

    boolean has(Hold hold) {
        return holds.contains(hold);
    }

    /** Whether a new listener would come to read the same. */
    boolean isBlank() {
        for (int i = 0; i < ranks.size(); i++) {
            if (ranks.getInt(i) != GAINED) {
                return false;
            }
        }
        for (int slot = 0; slot < slots.length; slot++) {
            // Between its two thresholds, a slot depends on where the axis has been.
            if (slots[slot] != UP
                    && layout.slots[slot].type() == Layout.Type.THRESHOLD
                    && layout.slots[slot].formula().pressure(levels) < DOWN_AT) {
                return false;
            }
        }
        return frames.isBlank() && steps.isBlank();
    }

    boolean isAtRest() {
        return holds.isEmpty() && isBlank();
    }

    void press(Hold hold, boolean paused) {
        holds.add(hold);
        ranks.add(1);
        int rank = 1;
        for (int index : layout.slotsOf(hold.control)) {
            Layout.Slot slot = layout.slots[index];
            if (slot.type() == Layout.Type.PRESS && slot.controls().length > rank && isComplete(slot)) {
                rank = slot.controls().length;
            }
        }
        ranks.set(ranks.size() - 1, rank);
        update(hold, Cause.PRESS, paused);
    }

    void gain(Hold hold) {
        holds.add(hold);
        ranks.add(GAINED);
        update(hold, Cause.GAIN, false);
    }

    /** A stick or trigger has another value. */
    void move(Hold hold, boolean silent, boolean paused) {
        if (has(hold)) {
            update(hold, silent ? Cause.GAIN : Cause.MOVE, paused);
        }
    }

    void release(Hold hold, boolean forced, boolean paused) {
        int index = holds.indexOf(hold);
        if (index >= 0) {
            holds.remove(index);
            ranks.removeInt(index);
            if (layout.binds(hold.control)) {
                update(hold, forced ? Cause.LOSS : Cause.RELEASE, paused);
            }
        }
    }

    /** The mouse or its wheel has moved. A button that is bound to it is tapped once a unit, half way. */
    void sweep(Hold movement, boolean paused) {
        int[] indexes = layout.slotsOf(movement.control);
        int level = Layout.levelOf(layout.laneOf(layout.slots[indexes[0]]));
        frames.addMovement(level, movement.x, movement.y);
        if (!paused) {
            steps.addMovement(level, movement.x, movement.y);
        }
        for (int i = 1; i < indexes.length; i++) {
            Formula formula = layout.slots[indexes[i]].formula();
            boolean isY = formula.plusX() != level;
            double after = (isY ? movement.travelY : movement.travelX) * formula.scale();
            double before = after - (isY ? movement.y : movement.x) * (double) formula.scale();
            long notches = after > 0 ? Math.round(after) - Math.round(before) : 0;
            for (long left = Math.min(notches, Readout.PRESSES); left > 0; left--) {
                log(indexes[i], Tally.PRESS, movement, paused);
                log(indexes[i], Tally.RELEASE, movement, paused);
            }
        }
    }

    void trigger(int action, long press) {
        int slot = layout.firstSlot[action];
        frames.add(slot, Tally.PRESS, press);
        frames.add(slot, Tally.RELEASE, press);
        steps.add(slot, Tally.PRESS, press);
        steps.add(slot, Tally.RELEASE, press);
    }

    void forget(LongSet presses, boolean inFrames, boolean inSteps) {
        if (inFrames) {
            frames.forget(presses);
        }
        if (inSteps) {
            steps.forget(presses);
        }
    }

    /** Bindings that both layouts have go on as they are. The others are released, or wait for a new press. */
    void changeLayout(Layout next) {
        int[] successors = layout.slotsIn(next);
        byte[] nextSlots = new byte[next.slots.length];
        for (int slot = 0; slot < slots.length; slot++) {
            if (successors[slot] >= 0) {
                nextSlots[successors[slot]] = slots[slot];
            } else if (slots[slot] == DOWN) {
                frames.add(slot, Tally.LOSS, 0);
                steps.add(slot, Tally.LOSS, 0);
            }
        }
        abandon();
        layout = next;
        slots = nextSlots;
        levels = new float[next.levelCount()];
        frames = frames.translatedTo(next, successors, levels);
        steps = steps.translatedTo(next, successors, levels);
        stir();
        for (Hold hold : holds) {
            if (next.binds(hold.control)) {
                update(hold, Cause.GAIN, false);
            }
        }
    }

    /** Lets the periods drop its tallies. */
    void abandon() {
        frames.abandoned = true;
        steps.abandoned = true;
    }

    private void stir() {
        frames.stir();
        steps.stir();
    }

    private void update(Hold hold, Cause cause, boolean paused) {
        for (int index : layout.slotsOf(hold.control)) {
            Layout.Slot slot = layout.slots[index];
            boolean stays = switch (slot.type()) {
                case LANE -> updateLane(index, hold, cause, paused);
                case THRESHOLD -> updateThreshold(index, hold, cause, paused);
                case PRESS, TRIGGER -> updatePress(index, hold, cause, paused);
            };
            if (!stays) {
                if (slots[index] == DOWN) {
                    log(index, cause == Cause.LOSS ? Tally.LOSS : Tally.RELEASE, hold, paused);
                }
                slots[index] = UP;
            }
        }
    }

    // Each of the next three puts a slot down if it should be, and returns false if it must be up.

    private boolean updatePress(int index, Hold hold, Cause cause, boolean paused) {
        Layout.Slot slot = layout.slots[index];
        if (!isComplete(slot)) {
            return false;
        }
        // Even if it is down: the press that holds it may have been consumed.
        if (cause == Cause.PRESS && lastRank() <= slot.controls().length) {
            putDown(index, Tally.PRESS, hold, paused);
        }
        return true;
    }

    private boolean updateLane(int index, Hold hold, Cause cause, boolean paused) {
        Layout.Slot slot = layout.slots[index];
        Hold strongest = null;
        for (int i = 0; i < holds.size(); i++) {
            Hold other = holds.get(i);
            if (ranks.getInt(i) <= 1
                    && Controls.covers(slot.controls()[0], other.control)
                    && (strongest == null || other.strength() > strongest.strength())) {
                strongest = other;
            }
        }
        int level = Layout.levelOf(layout.laneOf(slot));
        levels[level] = strongest == null ? 0 : strongest.x;
        levels[level + 1] = strongest == null ? 0 : strongest.y;
        stir();
        if (cause == Cause.PRESS && lastRank() == 1) {
            putDown(index, Tally.PRESS, hold, paused);
        } else if (strongest != null && slots[index] == UP) {
            putDown(index, Tally.SILENT, strongest, paused);
        }
        return strongest != null;
    }

    private boolean updateThreshold(int index, Hold hold, Cause cause, boolean paused) {
        float pressure = layout.slots[index].formula().pressure(levels);
        if (slots[index] == UP && pressure >= DOWN_AT) {
            if (cause == Cause.GAIN || cause == Cause.LOSS) {
                slots[index] = BLOCKED;
            } else {
                putDown(index, Tally.PRESS, hold, paused);
            }
        }
        return pressure >= UP_BELOW;
    }

    /** A gained control can be a chord's modifier, but is no button by itself. */
    private boolean isComplete(Layout.Slot slot) {
        int length = slot.controls().length;
        for (int part : slot.controls()) {
            boolean found = false;
            for (int i = 0; i < holds.size() && !found; i++) {
                int rank = ranks.getInt(i);
                found = Controls.covers(part, holds.get(i).control) && rank <= length && (rank != GAINED || length > 1);
            }
            if (!found) {
                return false;
            }
        }
        return true;
    }

    private int lastRank() {
        return ranks.getInt(ranks.size() - 1);
    }

    private void putDown(int index, int change, Hold hold, boolean paused) {
        slots[index] = DOWN;
        log(index, change, hold, paused);
    }

    private void log(int index, int change, Hold hold, boolean paused) {
        frames.add(index, change, hold);
        steps.add(index, paused && change == Tally.PRESS ? Tally.SILENT : change, hold);
    }
}
