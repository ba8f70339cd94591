package dev.phalanx.input.internal.binding;

import dev.phalanx.input.Axis;
import dev.phalanx.input.Binding;
import dev.phalanx.input.StepInput;
import dev.phalanx.input.Stick;

/** What an action reads as. */
public enum ActionType {
    BUTTON(1, "a button", "justPressed, held or justReleased"),
    AXIS(4, "an axis", "axis"),
    VECTOR(8, "a vector", "vector");

    /** The size in a {@link StepInput}, which is also the kind's code in recordings. */
    public final int bytes;

    final String noun;
    final String readers;

    ActionType(int bytes, String noun, String readers) {
        this.bytes = bytes;
        this.noun = noun;
        this.readers = readers;
    }

    boolean takes(Binding binding) {
        return switch (this) {
            case BUTTON -> true;
            case AXIS -> binding instanceof Axis;
            case VECTOR -> binding instanceof Stick;
        };
    }
}
