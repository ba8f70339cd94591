package dev.phalanx.input.internal.binding;

import dev.phalanx.input.Axis;
import dev.phalanx.input.Binding;
import dev.phalanx.input.Chord;
import dev.phalanx.input.Control;
import dev.phalanx.input.MouseAxis;
import dev.phalanx.input.PadAxis;
import dev.phalanx.input.PadStick;
import dev.phalanx.input.Stick;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A set of actions, with the player's overrides, compiled to be looked up by control.
 *
 * <p>A <i>slot</i> is one thing that is down or up, and a <i>button</i> is a run of slots that is down while any of
 * them is. The first buttons are the table's actions. The others are <i>axis controls</i>: one for each control that an
 * axis or stick reads, so that axes obey the same rules of capture and consumption. Each has an x and a y among the
 * <i>levels</i>.
 */
public final class CompiledBindings {
    private static final AxisFormula NOTHING = new AxisFormula(0, 0, 0, 0, 1, false);

    /** Every key and button as an action of its own, for polling. */
    public static final CompiledBindings RAW = raw();

    public final ActionTable table;

    /** By index in the table, as overridden. */
    public final List<Action> actions;

    public final Slot[] slots;

    /** Where each button's slots begin, and where the last one's end. A button action's first is for triggers. */
    public final int[] firstSlot;

    /** The number of each axis control. */
    public final int[] axisControls;

    /** The bindings of each axis and vector. */
    public final AxisFormula[][] formulas;

    /** The slots that each physical control works, axis controls first; null where there are none. */
    private final int[][] byControl = new int[ControlNumbers.COUNT][];

    public enum SlotType {
        /** Worked from code. */
        TRIGGER,
        /** A control or a chord. */
        PRESS,
        /** An axis or stick that serves as a button. */
        THRESHOLD,
        AXIS_CONTROL
    }

    /** The identity is what makes it the same slot in other bindings. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    public record Slot(SlotType type, int button, int[] controls, AxisFormula formula, List<Object> identity) {}

    public CompiledBindings(ActionTable table, List<Action> overridden) {
        this.table = table;
        actions = overridden.stream().sorted(Comparator.comparing(Action::name)).toList();
        formulas = new AxisFormula[table.size()][0];
        IntArrayList numbered = new IntArrayList();
        IntArrayList starts = new IntArrayList();
        List<Slot> all = new ArrayList<>();
        for (int index = 0; index < actions.size(); index++) {
            Action action = actions.get(index);
            starts.add(all.size());
            if (action.kind() == ActionType.BUTTON) {
                all.add(new Slot(SlotType.TRIGGER, index, new int[0], NOTHING, List.of(action.name())));
                for (Binding binding : action.bindings()) {
                    all.add(slotOf(index, binding, numbered));
                }
            } else {
                formulas[index] = action.bindings().stream()
                        .map(binding -> formulaOf(binding, numbered))
                        .toArray(AxisFormula[]::new);
            }
        }
        axisControls = numbered.toIntArray();
        for (int control : axisControls) {
            starts.add(all.size());
            all.add(new Slot(SlotType.AXIS_CONTROL, starts.size() - 1, new int[] {control}, NOTHING, List.of(control)));
        }
        starts.add(all.size());
        firstSlot = starts.toIntArray();
        slots = all.toArray(Slot[]::new);
        indexByControl();
    }

    /** The index of an axis control's x among the levels. Its y is next. */
    public static int levelOf(int axisControl) {
        return 2 + 2 * axisControl;
    }

    public int controlAt(int level) {
        return axisControls[(level - levelOf(0)) / 2];
    }

    public int levelCount() {
        return levelOf(axisControls.length);
    }

    public int buttonCount() {
        return firstSlot.length - 1;
    }

    public int axisControlOf(Slot slot) {
        return slot.button() - table.size();
    }

    public boolean binds(int control) {
        return byControl[control] != null;
    }

    public int[] slotsOf(int boundControl) {
        return byControl[boundControl];
    }

    /** For each of these slots, the same one in the other bindings, or -1. */
    public int[] slotsIn(CompiledBindings other) {
        Object2IntOpenHashMap<List<Object>> indexes = new Object2IntOpenHashMap<>();
        for (Slot slot : other.slots) {
            indexes.put(slot.identity(), indexes.size());
        }
        return Arrays.stream(slots)
                .mapToInt(slot -> indexes.getOrDefault(slot.identity(), -1))
                .toArray();
    }

    private static CompiledBindings raw() {
        List<Action> controls = ControlNumbers.DIGITAL.stream()
                .map(control -> new Action("raw", control.text(), ActionType.BUTTON, List.of(control)))
                .toList();
        return new CompiledBindings(ActionTable.of(controls), controls);
    }

    private void indexByControl() {
        Int2ObjectOpenHashMap<IntArrayList> found = new Int2ObjectOpenHashMap<>();
        // Backwards, so that an axis control's level is up to date before a threshold reads it.
        for (int slot = slots.length - 1; slot >= 0; slot--) {
            for (int control : Arrays.stream(slots[slot].controls())
                    .flatMap(bound -> Arrays.stream(ControlNumbers.physical(bound)))
                    .distinct()
                    .toArray()) {
                found.computeIfAbsent(control, key -> new IntArrayList()).add(slot);
            }
        }
        found.int2ObjectEntrySet()
                .forEach(
                        entry -> byControl[entry.getIntKey()] = entry.getValue().toIntArray());
    }

    private Slot slotOf(int index, Binding binding, IntArrayList numbered) {
        List<Object> identity = List.of(table.names.get(index), binding);
        if (binding instanceof Control control) {
            return new Slot(SlotType.PRESS, index, new int[] {ControlNumbers.number(control)}, NOTHING, identity);
        }
        if (binding instanceof Chord chord) {
            int[] parts =
                    chord.parts().stream().mapToInt(ControlNumbers::number).toArray();
            return new Slot(SlotType.PRESS, index, parts, NOTHING, identity);
        }
        AxisFormula formula = formulaOf(binding, numbered);
        int[] controls = IntStream.of(formula.plusX(), formula.minusX(), formula.plusY(), formula.minusY())
                .filter(level -> level != 0)
                .map(level -> numbered.getInt((level - levelOf(0)) / 2))
                .toArray();
        return new Slot(SlotType.THRESHOLD, index, controls, formula, identity);
    }

    private static AxisFormula formulaOf(Binding binding, IntArrayList numbered) {
        if (binding instanceof Axis.Scaled scaled) {
            return formulaOf(scaled.axis(), numbered).scaled(scaled.factor());
        }
        if (binding instanceof Stick.Scaled scaled) {
            return formulaOf(scaled.stick(), numbered).scaled(scaled.factor());
        }
        if (binding instanceof Axis.Keys keys) {
            return new AxisFormula(level(keys.plus(), numbered), level(keys.minus(), numbered), 0, 0, 1, false);
        }
        if (binding instanceof Stick.Keys keys) {
            return new AxisFormula(
                    level(keys.right(), numbered),
                    level(keys.left(), numbered),
                    level(keys.down(), numbered),
                    level(keys.up(), numbered),
                    1,
                    true);
        }
        if (binding instanceof PadStick stick) {
            int x = level(ControlNumbers.number(stick), numbered);
            return new AxisFormula(x, 0, x + 1, 0, 1, true);
        }
        return new AxisFormula(level((Axis) binding, numbered), 0, 0, 0, 1, false);
    }

    private static int level(Axis constant, IntArrayList numbered) {
        if (constant instanceof Control control) {
            return level(ControlNumbers.number(control), numbered);
        }
        int number = constant instanceof PadAxis axis
                ? ControlNumbers.number(axis)
                : ControlNumbers.number((MouseAxis) constant);
        return level(number, numbered) + (ControlNumbers.isY(constant) ? 1 : 0);
    }

    private static int level(int control, IntArrayList numbered) {
        if (!numbered.contains(control)) {
            numbered.add(control);
        }
        return levelOf(numbered.indexOf(control));
    }
}
