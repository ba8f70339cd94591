package dev.phalanx.input.internal.route;

import dev.phalanx.input.internal.binding.ActionValues;
import dev.phalanx.input.internal.binding.AxisFormula;
import dev.phalanx.input.internal.binding.CompiledBindings;
import dev.phalanx.input.internal.binding.ControlNumbers;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns the controls that it is given into changes of its bindings' slots, and logs them in its accumulators. Receivers
 * that read the same share one, so a press costs no more for a thousand of them than for one.
 */
public final class ActionEvaluator extends ListMember {
    private static final float DOWN_AT = 0.5f;
    private static final float UP_BELOW = 0.4f;

    private static final byte UP = 0;
    private static final byte DOWN = 1;
    /** A threshold that was passed with no press. It must fall before it can go down. */
    private static final byte BLOCKED = 2;

    /** The rank of a control that was down already when it was given. It works axes, and presses nothing. */
    private static final int GAINED = 0;

    final List<ReceiverState> members = new ArrayList<>(1);

    /** A bit for each source that it reads. */
    int sources;

    /** The one member, if it may have no other. */
    @Nullable
    ReceiverState soleMember;

    CompiledBindings compiled;
    public ActionAccumulator frames;
    public ActionAccumulator steps;

    private final List<ControlState> controlsDown = new ArrayList<>(0);

    /** For each control that is down, {@link #GAINED} or the length of the shortest binding that may see it. */
    private final IntArrayList shortestVisible = new IntArrayList(0);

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

    ActionEvaluator(CompiledBindings compiled, InputPeriod frame, InputPeriod step) {
        this.compiled = compiled;
        slots = new byte[compiled.slots.length];
        levels = new float[compiled.levelCount()];
        frames = new ActionAccumulator(compiled, frame, levels);
        steps = new ActionAccumulator(compiled, step, levels);
    }

    /** A copy with no members. */
    ActionEvaluator(ActionEvaluator original) {
        compiled = original.compiled;
        sources = original.sources;
        controlsDown.addAll(original.controlsDown);
        shortestVisible.addAll(original.shortestVisible);
        slots = original.slots.clone();
        levels = original.levels.clone();
        frames = original.frames.copy(levels);
        steps = original.steps.copy(levels);
        markChanged();
    }

    void add(ReceiverState member) {
        member.evaluator = this;
        add(members, member);
        memberIds = null;
    }

    void remove(ReceiverState member) {
        remove(members, member);
        memberIds = null;
    }

    /** The same array for as long as the members are the same. */
    public long[] memberIds() {
        if (memberIds == null) {
            memberIds = members.stream().mapToLong(member -> member.entity).toArray();
        }
        return memberIds;
    }

    @SuppressWarnings("ReferenceEquality")
    public ActionValues valuesIn(InputPeriod period) {
        return frames.period == period ? frames.values : steps.values;
    }

    boolean readsSource(int source) {
        return (sources & 1 << source) != 0;
    }

    boolean has(ControlState state) {
        return controlsDown.contains(state);
    }

    /** Whether a new evaluator would come to read the same. */
    boolean isBlank() {
        for (int i = 0; i < shortestVisible.size(); i++) {
            if (shortestVisible.getInt(i) != GAINED) {
                return false;
            }
        }
        for (int slot = 0; slot < slots.length; slot++) {
            // Between its two thresholds, a slot depends on where the axis has been.
            if (slots[slot] != UP
                    && compiled.slots[slot].type() == CompiledBindings.SlotType.THRESHOLD
                    && compiled.slots[slot].formula().pressure(levels) < DOWN_AT) {
                return false;
            }
        }
        return frames.isBlank() && steps.isBlank();
    }

    boolean isAtRest() {
        return controlsDown.isEmpty() && isBlank();
    }

    void press(ControlState state, boolean paused) {
        controlsDown.add(state);
        shortestVisible.add(1);
        int rank = 1;
        for (int index : compiled.slotsOf(state.control)) {
            CompiledBindings.Slot slot = compiled.slots[index];
            if (slot.type() == CompiledBindings.SlotType.PRESS && slot.controls().length > rank && isComplete(slot)) {
                rank = slot.controls().length;
            }
        }
        shortestVisible.set(shortestVisible.size() - 1, rank);
        update(state, Cause.PRESS, paused);
    }

    /** Starts to follow a control that is down already, which is no new press. */
    void takeOverHeld(ControlState state) {
        controlsDown.add(state);
        shortestVisible.add(GAINED);
        update(state, Cause.GAIN, false);
    }

    /** A stick or trigger has another value. */
    void move(ControlState state, boolean whileUnread, boolean paused) {
        if (has(state)) {
            update(state, whileUnread ? Cause.GAIN : Cause.MOVE, paused);
        }
    }

    void release(ControlState state, boolean forced, boolean paused) {
        int index = controlsDown.indexOf(state);
        if (index >= 0) {
            controlsDown.remove(index);
            shortestVisible.removeInt(index);
            if (compiled.binds(state.control)) {
                update(state, forced ? Cause.LOSS : Cause.RELEASE, paused);
            }
        }
    }

    /** The mouse or its wheel has moved. A button that is bound to it is tapped once a unit, half way. */
    void addMovement(ControlState movement, boolean paused) {
        int[] indexes = compiled.slotsOf(movement.control);
        int level = CompiledBindings.levelOf(compiled.axisControlOf(compiled.slots[indexes[0]]));
        frames.addMovement(level, movement.x, movement.y);
        if (!paused) {
            steps.addMovement(level, movement.x, movement.y);
        }
        for (int i = 1; i < indexes.length; i++) {
            AxisFormula formula = compiled.slots[indexes[i]].formula();
            boolean isY = formula.plusX() != level;
            double after = (isY ? movement.travelY : movement.travelX) * formula.scale();
            double before = after - (isY ? movement.y : movement.x) * (double) formula.scale();
            long notches = after > 0 ? Math.round(after) - Math.round(before) : 0;
            for (long left = Math.min(notches, ActionValues.PRESSES); left > 0; left--) {
                log(indexes[i], ActionAccumulator.PRESS, movement, paused);
                log(indexes[i], ActionAccumulator.RELEASE, movement, paused);
            }
        }
    }

    void trigger(int action, long press) {
        int slot = compiled.firstSlot[action];
        frames.add(slot, ActionAccumulator.PRESS, press);
        frames.add(slot, ActionAccumulator.RELEASE, press);
        steps.add(slot, ActionAccumulator.PRESS, press);
        steps.add(slot, ActionAccumulator.RELEASE, press);
    }

    void hidePresses(LongSet presses, boolean inFrames, boolean inSteps) {
        if (inFrames) {
            frames.hidePresses(presses);
        }
        if (inSteps) {
            steps.hidePresses(presses);
        }
    }

    /** Bindings that stay go on as they are. The others are released, or wait for a new press. */
    void changeBindings(CompiledBindings next) {
        int[] successors = compiled.slotsIn(next);
        byte[] nextSlots = new byte[next.slots.length];
        for (int slot = 0; slot < slots.length; slot++) {
            if (successors[slot] >= 0) {
                nextSlots[successors[slot]] = slots[slot];
            } else if (slots[slot] == DOWN) {
                frames.add(slot, ActionAccumulator.LOSS, 0);
                steps.add(slot, ActionAccumulator.LOSS, 0);
            }
        }
        discard();
        compiled = next;
        slots = nextSlots;
        levels = new float[next.levelCount()];
        frames = frames.translatedTo(next, successors, levels);
        steps = steps.translatedTo(next, successors, levels);
        markChanged();
        for (ControlState state : controlsDown) {
            if (next.binds(state.control)) {
                update(state, Cause.GAIN, false);
            }
        }
    }

    /** Lets the periods drop its accumulators. */
    void discard() {
        frames.discarded = true;
        steps.discarded = true;
    }

    private void markChanged() {
        frames.markChanged();
        steps.markChanged();
    }

    private void update(ControlState state, Cause cause, boolean paused) {
        for (int index : compiled.slotsOf(state.control)) {
            CompiledBindings.Slot slot = compiled.slots[index];
            boolean stays = switch (slot.type()) {
                case AXIS_CONTROL -> updateAxisControl(index, state, cause, paused);
                case THRESHOLD -> updateThreshold(index, state, cause, paused);
                case PRESS, TRIGGER -> updatePress(index, state, cause, paused);
            };
            if (!stays) {
                if (slots[index] == DOWN) {
                    log(index, cause == Cause.LOSS ? ActionAccumulator.LOSS : ActionAccumulator.RELEASE, state, paused);
                }
                slots[index] = UP;
            }
        }
    }

    // Each of the next three puts a slot down if it should be, and returns false if it must be up.

    private boolean updatePress(int index, ControlState state, Cause cause, boolean paused) {
        CompiledBindings.Slot slot = compiled.slots[index];
        if (!isComplete(slot)) {
            return false;
        }
        // Even if it is down: the press that holds it may have been consumed.
        if (cause == Cause.PRESS && lastRank() <= slot.controls().length) {
            putDown(index, ActionAccumulator.PRESS, state, paused);
        }
        return true;
    }

    private boolean updateAxisControl(int index, ControlState state, Cause cause, boolean paused) {
        CompiledBindings.Slot slot = compiled.slots[index];
        ControlState strongest = null;
        for (int i = 0; i < controlsDown.size(); i++) {
            ControlState other = controlsDown.get(i);
            if (shortestVisible.getInt(i) <= 1
                    && ControlNumbers.covers(slot.controls()[0], other.control)
                    && (strongest == null || other.strength() > strongest.strength())) {
                strongest = other;
            }
        }
        int level = CompiledBindings.levelOf(compiled.axisControlOf(slot));
        levels[level] = strongest == null ? 0 : strongest.x;
        levels[level + 1] = strongest == null ? 0 : strongest.y;
        markChanged();
        if (cause == Cause.PRESS && lastRank() == 1) {
            putDown(index, ActionAccumulator.PRESS, state, paused);
        } else if (strongest != null && slots[index] == UP) {
            putDown(index, ActionAccumulator.SILENT, strongest, paused);
        }
        return strongest != null;
    }

    private boolean updateThreshold(int index, ControlState state, Cause cause, boolean paused) {
        float pressure = compiled.slots[index].formula().pressure(levels);
        if (slots[index] == UP && pressure >= DOWN_AT) {
            if (cause == Cause.GAIN || cause == Cause.LOSS) {
                slots[index] = BLOCKED;
            } else {
                putDown(index, ActionAccumulator.PRESS, state, paused);
            }
        }
        return pressure >= UP_BELOW;
    }

    /** A gained control can be a chord's modifier, but is no button by itself. */
    private boolean isComplete(CompiledBindings.Slot slot) {
        int length = slot.controls().length;
        for (int part : slot.controls()) {
            boolean found = false;
            for (int i = 0; i < controlsDown.size() && !found; i++) {
                int rank = shortestVisible.getInt(i);
                found = ControlNumbers.covers(part, controlsDown.get(i).control)
                        && rank <= length
                        && (rank != GAINED || length > 1);
            }
            if (!found) {
                return false;
            }
        }
        return true;
    }

    private int lastRank() {
        return shortestVisible.getInt(shortestVisible.size() - 1);
    }

    private void putDown(int index, int change, ControlState state, boolean paused) {
        slots[index] = DOWN;
        log(index, change, state, paused);
    }

    private void log(int index, int change, ControlState state, boolean paused) {
        frames.add(index, change, state);
        steps.add(index, paused && change == ActionAccumulator.PRESS ? ActionAccumulator.SILENT : change, state);
    }
}
