package dev.phalanx.input;

import java.util.Objects;

/** A source of one number. */
public sealed interface Axis permits Axis.Keys, MouseAxis {
    /** An axis that reads -1 while the first control is held, 1 for the second, and 0 for both or neither. */
    static Axis keys(Control minus, Control plus) {
        return new Keys(minus, plus);
    }

    /** What {@link #keys} makes. */
    record Keys(Control minus, Control plus) implements Axis {
        /** Refuses null. */
        public Keys {
            Objects.requireNonNull(minus, "the control for minus is null");
            Objects.requireNonNull(plus, "the control for plus is null");
        }
    }
}
