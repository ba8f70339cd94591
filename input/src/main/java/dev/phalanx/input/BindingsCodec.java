package dev.phalanx.input;

import dev.phalanx.ecs.Codec;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Stores bindings with their controls by name, such as {@code key.left_shift}. */
final class BindingsCodec implements Codec<Bindings, BindingsCodec.Stored> {
    private static final Map<String, Object> BY_NAME = Stream.of(Key.values(), MouseButton.values(), MouseAxis.values())
            .flatMap(Arrays::stream)
            .collect(Collectors.toMap(BindingsCodec::nameOf, control -> control));

    record Stored(String name, List<StoredAction> actions) {}

    /** A source is one control or mouse axis, two controls for an axis, or a stick's up, down, left and right. */
    record StoredAction(String name, Kind kind, List<List<String>> sources) {}

    enum Kind {
        BUTTON,
        AXIS,
        VECTOR
    }

    @Override
    public Class<Stored> storedType() {
        return Stored.class;
    }

    @Override
    public Stored encode(Bindings bindings) {
        return new Stored(
                bindings.name(),
                bindings.actions().stream()
                        .map(name -> encode(name, bindings.action(name, Action.class)))
                        .toList());
    }

    @Override
    public Bindings decode(Stored stored) {
        Bindings bindings = Bindings.named(stored.name());
        for (StoredAction action : stored.actions()) {
            Stream<List<String>> sources = action.sources().stream();
            bindings = switch (action.kind()) {
                case BUTTON ->
                    bindings.button(
                            action.name(),
                            sources.map(names -> controls(names, 1)[0]).toArray(Control[]::new));
                case AXIS ->
                    bindings.axis(
                            action.name(), sources.map(BindingsCodec::axisOf).toArray(Axis[]::new));
                case VECTOR ->
                    bindings.vector(
                            action.name(), sources.map(BindingsCodec::stickOf).toArray(Stick[]::new));
            };
        }
        return bindings;
    }

    private static StoredAction encode(String name, Action action) {
        if (action instanceof Action.Button button) {
            return new StoredAction(
                    name,
                    Kind.BUTTON,
                    button.controls().stream().map(BindingsCodec::namesOf).toList());
        }
        if (action instanceof Action.Scalar scalar) {
            return new StoredAction(
                    name,
                    Kind.AXIS,
                    scalar.axes().stream()
                            .map(axis ->
                                    axis instanceof Axis.Keys keys ? namesOf(keys.minus(), keys.plus()) : namesOf(axis))
                            .toList());
        }
        return new StoredAction(
                name,
                Kind.VECTOR,
                ((Action.Direction) action)
                        .sticks().stream()
                                .map(Stick.Keys.class::cast)
                                .map(keys -> namesOf(
                                        keys.y().minus(),
                                        keys.y().plus(),
                                        keys.x().minus(),
                                        keys.x().plus()))
                                .toList());
    }

    private static List<String> namesOf(Object... controls) {
        return Arrays.stream(controls).map(BindingsCodec::nameOf).toList();
    }

    private static String nameOf(Object control) {
        return (control instanceof Key ? "key." : "mouse.")
                + ((Enum<?>) control).name().toLowerCase(Locale.ROOT);
    }

    private static Axis axisOf(List<String> names) {
        if (names.size() == 1 && BY_NAME.get(names.get(0)) instanceof Axis axis) {
            return axis;
        }
        Control[] controls = controls(names, 2);
        return Axis.keys(controls[0], controls[1]);
    }

    private static Stick stickOf(List<String> names) {
        Control[] controls = controls(names, 4);
        return Stick.keys(controls[0], controls[1], controls[2], controls[3]);
    }

    private static Control[] controls(List<String> names, int count) {
        if (names.size() != count || !names.stream().map(BY_NAME::get).allMatch(Control.class::isInstance)) {
            throw new IllegalArgumentException(names + " are not " + count + " known keys or buttons");
        }
        return names.stream().map(BY_NAME::get).toArray(Control[]::new);
    }
}
