package dev.phalanx.input.internal.binding;

import dev.phalanx.input.Axis;
import dev.phalanx.input.Binding;
import dev.phalanx.input.Chord;
import dev.phalanx.input.Control;
import dev.phalanx.input.PadAxis;
import dev.phalanx.input.PadStick;
import dev.phalanx.input.Stick;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Finds the actions that the same thing would work. A chord shares nothing with its parts. */
public final class BindingConflicts {
    private BindingConflicts() {}

    /** One direction of an axis. */
    private record Half(Axis axis, boolean positive) {}

    /** The other actions of a set, as the player has them, that share something with the proposed one. */
    public static List<String> of(Action proposed, List<Action> set, BindingOverrides overrides) {
        return set.stream()
                .map(overrides::apply)
                .filter(other -> !other.name().equals(proposed.name()) && overlap(proposed, other))
                .map(Action::name)
                .toList();
    }

    private static boolean overlap(Action one, Action other) {
        List<Object> others = partsOf(other);
        return partsOf(one).stream().anyMatch(part -> others.stream().anyMatch(each -> same(part, each)));
    }

    private static boolean same(Object one, Object other) {
        if (one instanceof Control a && other instanceof Control b) {
            return Arrays.stream(ControlNumbers.physical(ControlNumbers.number(a)))
                    .anyMatch(side -> ControlNumbers.covers(ControlNumbers.number(b), side));
        }
        if (one instanceof Chord a && other instanceof Chord b) {
            return a.parts().size() == b.parts().size()
                    && a.parts().stream().allMatch(part -> b.parts().stream().anyMatch(each -> same(part, each)));
        }
        return one.equals(other);
    }

    private static List<Object> partsOf(Action action) {
        return action.bindings().stream()
                .flatMap(binding -> partsOf(binding, action.kind() == ActionType.BUTTON, true))
                .toList();
    }

    private static Stream<Object> partsOf(Binding binding, boolean oneWay, boolean positive) {
        if (binding instanceof Axis.Scaled scaled) {
            return partsOf(scaled.axis(), oneWay, scaled.factor() > 0);
        }
        if (binding instanceof Stick.Scaled scaled) {
            return partsOf(scaled.stick(), false, true);
        }
        if (binding instanceof Axis.Keys keys) {
            return Stream.of(keys.minus(), keys.plus());
        }
        if (binding instanceof Stick.Keys keys) {
            return Stream.of(keys.up(), keys.down(), keys.left(), keys.right());
        }
        if (binding instanceof PadStick stick) {
            return (stick == PadStick.LEFT
                            ? Stream.of(PadAxis.LEFT_X, PadAxis.LEFT_Y)
                            : Stream.of(PadAxis.RIGHT_X, PadAxis.RIGHT_Y))
                    .flatMap(axis -> partsOf(axis, false, true));
        }
        if (binding instanceof Axis axis && !(binding instanceof Control)) {
            return oneWay
                    ? Stream.of(new Half(axis, positive))
                    : Stream.of(new Half(axis, true), new Half(axis, false));
        }
        return Stream.of(binding);
    }
}
