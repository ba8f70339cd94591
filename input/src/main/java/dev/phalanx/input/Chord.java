package dev.phalanx.input;

import dev.phalanx.input.internal.binding.ControlNumbers;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Controls that are down together, in any order. The press that completes a chord is hidden from the same receiver's
 * shorter bindings. Other keys do not matter.
 */
public final class Chord implements Binding {
    private final List<Control> parts;

    private Chord(List<Control> parts) {
        this.parts = parts;
    }

    /** A chord of two or more different controls. */
    public static Chord of(Control... controls) {
        List<Control> parts = List.of(controls);
        if (parts.size() < 2) {
            throw new IllegalArgumentException("a chord needs two or more controls; bind a single one as it is");
        }
        Set<Integer> seen = new HashSet<>();
        for (Control part : parts) {
            for (int number : ControlNumbers.physical(ControlNumbers.number(part))) {
                if (!seen.add(number)) {
                    throw new IllegalArgumentException("a chord cannot have " + ControlNumbers.name(number) + " twice");
                }
            }
        }
        return new Chord(parts);
    }

    /** The controls, as they were given. */
    public List<Control> parts() {
        return parts;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Chord chord && parts.size() == chord.parts.size() && parts.containsAll(chord.parts);
    }

    @Override
    public int hashCode() {
        return parts.stream().mapToInt(Object::hashCode).sum();
    }

    @Override
    public String toString() {
        return text();
    }
}
