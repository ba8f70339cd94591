package dev.phalanx.input;

/** A source of a direction, at most 1 long. Up is -y. */
public sealed interface Stick {
    /** A stick of four controls. Opposite ones cancel. */
    static Stick keys(Control up, Control down, Control left, Control right) {
        return new Keys(new Axis.Keys(left, right), new Axis.Keys(up, down));
    }

    /** What {@link #keys} makes. */
    record Keys(Axis.Keys x, Axis.Keys y) implements Stick {}
}
