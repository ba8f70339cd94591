package dev.phalanx.input;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A set of actions, with the player's overrides, compiled to be looked up by control.
 *
 * <p>A <i>slot</i> is one thing that is down or up, and a <i>button</i> is a run of slots that is down while any of
 * them is. The first buttons are the table's actions. The others are <i>lanes</i>: one for each control that an axis
 * or stick reads, so that axes obey the same rules of capture and consumption. A lane has an x and a y among the
 * <i>levels</i>.
 */
final class Layout {
    private static final Formula NOTHING = new Formula(0, 0, 0, 0, 1, false);

    /** Every key and button as an action of its own, for polling. */
    static final Layout RAW = raw();

    final Bindings bindings;
    final ActionTable table;

    /** By index in the table, as overridden. */
    final List<Action> actions;

    final Slot[] slots;

    /** Where each button's slots begin, and where the last one's end. A button action's first is for triggers. */
    final int[] firstSlot;

    /** The control of each lane. */
    final int[] lanes;

    /** The bindings of each axis and vector. */
    final Formula[][] formulas;

    /** The slots that each physical control works, lanes first; null where there are none. */
    private final int[][] byControl = new int[Controls.COUNT][];

    enum Type {
        /** Worked from code. */
        TRIGGER,
        /** A control or a chord. */
        PRESS,
        /** An axis or stick that serves as a button. */
        THRESHOLD,
        LANE
    }

    /** The identity is what makes it the same slot in another layout. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    record Slot(Type type, int button, int[] controls, Formula formula, List<Object> identity) {}

    Layout(Bindings bindings, Function<Action, Action> overrides) {
        this.bindings = bindings;
        table = bindings.table;
        actions = table.names.stream().map(bindings::action).map(overrides).toList();
        formulas = new Formula[table.size()][0];
        IntArrayList laneControls = new IntArrayList();
        IntArrayList starts = new IntArrayList();
        List<Slot> all = new ArrayList<>();
        for (int index = 0; index < actions.size(); index++) {
            Action action = actions.get(index);
            starts.add(all.size());
            if (action.kind() == ActionKind.BUTTON) {
                all.add(new Slot(Type.TRIGGER, index, new int[0], NOTHING, List.of(action.name())));
                for (Binding binding : action.bindings()) {
                    all.add(slotOf(index, binding, laneControls));
                }
            } else {
                formulas[index] = action.bindings().stream()
                        .map(binding -> formulaOf(binding, laneControls))
                        .toArray(Formula[]::new);
            }
        }
        lanes = laneControls.toIntArray();
        for (int control : lanes) {
            starts.add(all.size());
            all.add(new Slot(Type.LANE, starts.size() - 1, new int[] {control}, NOTHING, List.of(control)));
        }
        starts.add(all.size());
        firstSlot = starts.toIntArray();
        slots = all.toArray(Slot[]::new);
        indexByControl();
    }

    /** The index of a lane's x among the levels. Its y is next. */
    static int levelOf(int lane) {
        return 2 + 2 * lane;
    }

    int controlAt(int level) {
        return lanes[(level - levelOf(0)) / 2];
    }

    int levelCount() {
        return levelOf(lanes.length);
    }

    int buttonCount() {
        return firstSlot.length - 1;
    }

    int laneOf(Slot slot) {
        return slot.button() - table.size();
    }

    boolean binds(int control) {
        return byControl[control] != null;
    }

    int[] slotsOf(int boundControl) {
        return byControl[boundControl];
    }

    /** For each of this layout's slots, the same one in another layout, or -1. */
    int[] slotsIn(Layout other) {
        Object2IntOpenHashMap<List<Object>> indexes = new Object2IntOpenHashMap<>();
        for (Slot slot : other.slots) {
            indexes.put(slot.identity(), indexes.size());
        }
        return Arrays.stream(slots)
                .mapToInt(slot -> indexes.getOrDefault(slot.identity(), -1))
                .toArray();
    }

    private static Layout raw() {
        List<Action> controls = Controls.DIGITAL.stream()
                .map(control -> new Action("raw", control.text(), ActionKind.BUTTON, List.of(control)))
                .toList();
        return new Layout(Bindings.named("raw").with(controls), action -> action);
    }

    private void indexByControl() {
        Int2ObjectOpenHashMap<IntArrayList> found = new Int2ObjectOpenHashMap<>();
        // Backwards, so that a lane's level is up to date before a threshold reads it.
        for (int slot = slots.length - 1; slot >= 0; slot--) {
            for (int control : Arrays.stream(slots[slot].controls())
                    .flatMap(bound -> Arrays.stream(Controls.physical(bound)))
                    .distinct()
                    .toArray()) {
                found.computeIfAbsent(control, key -> new IntArrayList()).add(slot);
            }
        }
        found.int2ObjectEntrySet()
                .forEach(
                        entry -> byControl[entry.getIntKey()] = entry.getValue().toIntArray());
    }

    private Slot slotOf(int index, Binding binding, IntArrayList laneControls) {
        List<Object> identity = List.of(table.names.get(index), binding);
        if (binding instanceof Control control) {
            return new Slot(Type.PRESS, index, new int[] {Controls.number(control)}, NOTHING, identity);
        }
        if (binding instanceof Chord chord) {
            int[] parts = chord.parts().stream().mapToInt(Controls::number).toArray();
            return new Slot(Type.PRESS, index, parts, NOTHING, identity);
        }
        Formula formula = formulaOf(binding, laneControls);
        int[] controls = IntStream.of(formula.plusX(), formula.minusX(), formula.plusY(), formula.minusY())
                .filter(level -> level != 0)
                .map(level -> laneControls.getInt((level - levelOf(0)) / 2))
                .toArray();
        return new Slot(Type.THRESHOLD, index, controls, formula, identity);
    }

    private static Formula formulaOf(Binding binding, IntArrayList lanes) {
        if (binding instanceof Axis.Scaled scaled) {
            return formulaOf(scaled.axis(), lanes).scaled(scaled.factor());
        }
        if (binding instanceof Stick.Scaled scaled) {
            return formulaOf(scaled.stick(), lanes).scaled(scaled.factor());
        }
        if (binding instanceof Axis.Keys keys) {
            return new Formula(level(keys.plus(), lanes), level(keys.minus(), lanes), 0, 0, 1, false);
        }
        if (binding instanceof Stick.Keys keys) {
            return new Formula(
                    level(keys.right(), lanes),
                    level(keys.left(), lanes),
                    level(keys.down(), lanes),
                    level(keys.up(), lanes),
                    1,
                    true);
        }
        if (binding instanceof PadStick stick) {
            int x = level(Controls.number(stick), lanes);
            return new Formula(x, 0, x + 1, 0, 1, true);
        }
        return new Formula(level((Axis) binding, lanes), 0, 0, 0, 1, false);
    }

    private static int level(Axis constant, IntArrayList lanes) {
        if (constant instanceof Control control) {
            return level(Controls.number(control), lanes);
        }
        int number = constant instanceof PadAxis axis ? Controls.number(axis) : Controls.number((MouseAxis) constant);
        return level(number, lanes) + (Controls.isY(constant) ? 1 : 0);
    }

    private static int level(int control, IntArrayList lanes) {
        if (!lanes.contains(control)) {
            lanes.add(control);
        }
        return levelOf(lanes.indexOf(control));
    }
}
