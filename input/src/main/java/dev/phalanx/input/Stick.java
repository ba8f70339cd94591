package dev.phalanx.input;

import dev.phalanx.input.internal.binding.AxisFormula;
import java.util.Objects;
import java.util.stream.Stream;

/** A source of a direction, at most 1 long before its scale. Up is -y. Bound to a button, its length counts. */
public sealed interface Stick extends Binding permits PadStick, Stick.Keys, Stick.Scaled {
    /** A stick of four controls. Opposite ones cancel. */
    static Stick keys(Control up, Control down, Control left, Control right) {
        return new Keys(up, down, left, right);
    }

    /** This stick times a factor. */
    default Stick scale(float factor) {
        Stick plain = this instanceof Scaled scaled ? scaled.stick() : this;
        float total = this instanceof Scaled scaled ? scaled.factor() * factor : factor;
        return total == 1 ? plain : new Scaled(plain, total);
    }

    /** What {@link #keys} makes. */
    record Keys(Control up, Control down, Control left, Control right) implements Stick {
        /** Throws {@link NullPointerException} for a control that is null. */
        public Keys {
            Stream.of(up, down, left, right)
                    .forEach(control -> Objects.requireNonNull(control, "a control of the keys is null"));
        }
    }

    /** What {@link #scale} makes. */
    record Scaled(Stick stick, float factor) implements Stick {
        /** Throws {@link IllegalArgumentException} for what {@code scale} would not make. */
        public Scaled {
            AxisFormula.requireScale(Objects.requireNonNull(stick, "the stick is null") instanceof Scaled, factor);
        }
    }
}
