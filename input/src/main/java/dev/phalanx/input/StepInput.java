package dev.phalanx.input;

import dev.phalanx.ecs.Codec;
import dev.phalanx.ecs.CodedBy;
import dev.phalanx.ecs.Shared;
import dev.phalanx.input.internal.binding.ActionTable;
import dev.phalanx.input.internal.binding.ActionType;
import dev.phalanx.input.internal.binding.ActionValues;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * What one receiver's actions read in one fixed step: an immutable value to send to a peer or to {@link Input#drive}.
 * It holds no controls, so it fits any bindings that have the same actions. It may be part of a component or resource.
 */
@Shared
@CodedBy(StepInput.AsBytes.class)
public final class StepInput {
    final ActionValues values;

    /** Nobody may change the values afterwards. */
    StepInput(ActionValues values) {
        this.values = values;
    }

    /** Nothing pressed, and every axis at rest. */
    public static StepInput idle(Bindings bindings) {
        return new StepInput(new ActionValues(bindings.table));
    }

    /** Starts from {@link #idle}, for a bot or a test. */
    public static Builder builder(Bindings bindings) {
        return new Builder(bindings);
    }

    /**
     * Reads what {@link #writeTo} wrote for the same actions.
     *
     * @throws IllegalArgumentException if too few bytes remain or they make no sense; the buffer is then as it was
     */
    public static StepInput readFrom(Bindings bindings, ByteBuffer buffer) {
        requireRoom(bindings.table, buffer);
        ActionValues values =
                ActionValues.read(bindings.table, buffer.duplicate().order(ByteOrder.BIG_ENDIAN));
        buffer.position(buffer.position() + bindings.table.bytes);
        return new StepInput(values);
    }

    /** Writes the actions in the order of their names, big-endian whatever the buffer's order, with no header. */
    public void writeTo(ByteBuffer buffer) {
        requireRoom(values.table, buffer);
        buffer.put(values.toBytes());
    }

    /** The number of bytes that {@link #writeTo} writes: 1 for a button, 4 for an axis and 8 for a vector. */
    public int byteCount() {
        return values.table.bytes;
    }

    /** The same holds and axes with no press or release: the usual guess for a step whose input has not arrived. */
    public StepInput withoutEdges() {
        return new StepInput(values.withoutEdges());
    }

    /**
     * This and a later input as one step's: the presses and releases of both, with the later one's holds and axes. It
     * keeps a tap that was sampled for a step that had to wait.
     *
     * @throws IllegalArgumentException if the two have different actions
     */
    public StepInput followedBy(StepInput later) {
        if (!values.table.equals(later.values.table)) {
            throw new IllegalArgumentException(this + " cannot be followed by " + later + ", which has other actions");
        }
        ActionValues both = later.values.copy();
        for (int i = 0; i < both.buttons.length; i++) {
            int presses = (values.buttons[i] & ActionValues.PRESSES) + (both.buttons[i] & ActionValues.PRESSES);
            int flags = (values.buttons[i] & ActionValues.RELEASED) | (both.buttons[i] & ~ActionValues.PRESSES);
            both.buttons[i] = (byte) (Math.min(presses, ActionValues.PRESSES) | flags);
        }
        return new StepInput(both);
    }

    /** Whether the button went down in the step. */
    public boolean justPressed(String action) {
        return presses(action) > 0;
    }

    /** How often the button went down in the step, up to 15. */
    public int presses(String action) {
        return button(action) & ActionValues.PRESSES;
    }

    /** Whether the button is down, or was tapped within the step. */
    public boolean held(String action) {
        return ActionValues.isHeld(button(action));
    }

    /** Whether the button went up in the step. */
    public boolean justReleased(String action) {
        return (button(action) & ActionValues.RELEASED) != 0;
    }

    /** The value of an axis action. */
    public float axis(String action) {
        return values.axes[2 * values.table.require(action, ActionType.AXIS)];
    }

    /** Sets {@code out} to the direction of a vector action, and returns it. */
    public Vector2f vector(String action, Vector2f out) {
        int index = values.table.require(action, ActionType.VECTOR);
        return out.set(values.axes[2 * index], values.axes[2 * index + 1]);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StepInput input && values.readsAs(input.values);
    }

    @Override
    public int hashCode() {
        return Objects.hash(values.table, Arrays.hashCode(values.buttons), Arrays.hashCode(values.axes));
    }

    @Override
    public String toString() {
        return IntStream.range(0, values.table.size())
                .mapToObj(index -> values.table.names.get(index) + "=" + describe(index))
                .collect(Collectors.joining(", ", "StepInput[", "]"));
    }

    private String describe(int index) {
        int button = values.buttons[index];
        return switch (values.table.kind(index)) {
            case BUTTON ->
                ((button & ActionValues.DOWN) != 0 ? "down" : "up")
                        + ((button & ActionValues.PRESSES) != 0 ? " pressed " + (button & ActionValues.PRESSES) : "")
                        + ((button & ActionValues.RELEASED) != 0 ? " released" : "");
            case AXIS -> String.valueOf(values.axes[2 * index]);
            case VECTOR -> "(" + values.axes[2 * index] + ", " + values.axes[2 * index + 1] + ")";
        };
    }

    private int button(String action) {
        return values.buttons[values.table.require(action, ActionType.BUTTON)];
    }

    private static void requireRoom(ActionTable table, ByteBuffer buffer) {
        if (buffer.remaining() < table.bytes) {
            throw new IllegalArgumentException("the input of " + table.names + " takes " + table.bytes
                    + " bytes, but the buffer has " + buffer.remaining() + " left");
        }
    }

    /** Says what happens in one step. It can go on after {@link #build}. */
    public static final class Builder {
        private final Bindings bindings;
        private final ActionValues values;

        private Builder(Bindings bindings) {
            this.bindings = bindings;
            values = new ActionValues(bindings.table);
        }

        /** The button goes down, and stays so. */
        public Builder press(String action) {
            int index = bindings.require(action, ActionType.BUTTON);
            values.buttons[index] = (byte) (ActionValues.withPress(values.buttons[index]) | ActionValues.DOWN);
            return this;
        }

        /** The button is down since an earlier step. */
        public Builder hold(String action) {
            int index = bindings.require(action, ActionType.BUTTON);
            values.buttons[index] = (byte) (values.buttons[index] | ActionValues.DOWN);
            return this;
        }

        /** The button goes up. */
        public Builder release(String action) {
            int index = bindings.require(action, ActionType.BUTTON);
            values.buttons[index] = (byte) ((values.buttons[index] & ~ActionValues.DOWN) | ActionValues.RELEASED);
            return this;
        }

        /** The button goes down and up. */
        public Builder tap(String action) {
            return press(action).release(action);
        }

        /** The axis reads this. */
        public Builder axis(String action, float value) {
            values.set(bindings.require(action, ActionType.AXIS), value, 0);
            return this;
        }

        /** The vector reads this, whatever its length. */
        public Builder vector(String action, float x, float y) {
            values.set(bindings.require(action, ActionType.VECTOR), x, y);
            return this;
        }

        /** Makes the value. */
        public StepInput build() {
            return new StepInput(values.copy());
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // it only passes through a checksum or a file
    record Stored(List<String> names, List<ActionKind> kinds, byte[] bytes) {}

    static final class AsBytes implements Codec<StepInput, Stored> {
        @Override
        public Class<Stored> storedType() {
            return Stored.class;
        }

        @Override
        public Stored encode(StepInput input) {
            ActionTable table = input.values.table;
            List<ActionKind> kinds = IntStream.range(0, table.size())
                    .mapToObj(i -> ActionKind.valueOf(table.kind(i).name()))
                    .toList();
            return new Stored(table.names, kinds, input.values.toBytes());
        }

        @Override
        public StepInput decode(Stored stored) {
            Map<String, ActionType> actions = new HashMap<>();
            for (int i = 0; i < stored.names().size(); i++) {
                actions.put(
                        stored.names().get(i),
                        ActionType.valueOf(stored.kinds().get(i).name()));
            }
            return new StepInput(ActionValues.read(new ActionTable(actions), ByteBuffer.wrap(stored.bytes())));
        }
    }
}
