package dev.phalanx.input;

import dev.phalanx.input.internal.binding.AxisFormula;
import java.util.Objects;

/** A source of one number. Bound to a button, it goes down at 0.5 and up below 0.4. */
public sealed interface Axis extends Binding permits Axis.Keys, Axis.Scaled, Control, MouseAxis, PadAxis {
    /** An axis that reads -1 while the first control is held, 1 for the second, and 0 for both or neither. */
    static Axis keys(Control minus, Control plus) {
        return new Keys(minus, plus);
    }

    /** This axis times a factor. With -1, a button is pressed by its other direction. */
    default Axis scale(float factor) {
        Axis plain = this instanceof Scaled scaled ? scaled.axis() : this;
        float total = this instanceof Scaled scaled ? scaled.factor() * factor : factor;
        return total == 1 ? plain : new Scaled(plain, total);
    }

    /** What {@link #keys} makes. */
    record Keys(Control minus, Control plus) implements Axis {
        /** Throws {@link NullPointerException} for a control that is null. */
        public Keys {
            Objects.requireNonNull(minus, "a control of the keys is null");
            Objects.requireNonNull(plus, "a control of the keys is null");
        }
    }

    /** What {@link #scale} makes. */
    record Scaled(Axis axis, float factor) implements Axis {
        /** Throws {@link IllegalArgumentException} for what {@code scale} would not make. */
        public Scaled {
            AxisFormula.requireScale(Objects.requireNonNull(axis, "the axis is null") instanceof Scaled, factor);
        }
    }
}
