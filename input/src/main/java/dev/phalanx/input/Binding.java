package dev.phalanx.input;

import dev.phalanx.input.internal.binding.BindingText;

/**
 * One way to work an action: a {@link Control}, a {@link Chord}, an {@link Axis} or a {@link Stick}. All are immutable
 * values.
 */
public sealed interface Binding permits Axis, Chord, Stick {
    /** This binding as a bindings file spells it, such as {@code key.control + key.s}. */
    default String text() {
        return BindingText.format(this);
    }
}
