package dev.phalanx.input;

import dev.phalanx.ecs.CodedBy;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A named, immutable set of actions, each with the controls that work it.
 *
 * <pre>{@code
 * Bindings hero = Bindings.named("hero")
 *     .button("jump", Key.SPACE, MouseButton.LEFT)
 *     .vector("move", Stick.keys(Key.W, Key.S, Key.A, Key.D));
 * }</pre>
 */
@CodedBy(BindingsCodec.class)
public final class Bindings {
    private final String name;
    private final Map<String, Action> actions;

    private Bindings(String name, Map<String, Action> actions) {
        this.name = name;
        this.actions = actions;
    }

    /** A set with no actions yet. */
    public static Bindings named(String name) {
        return new Bindings(requireName(name), Map.of());
    }

    /** A copy with an action that is down while any of these controls is. */
    public Bindings button(String action, Control... controls) {
        return with(
                action, new Action.Button(List.of(controls).stream().distinct().toList()));
    }

    /** A copy with an action that reads as a number: that of the axis farthest from 0. */
    public Bindings axis(String action, Axis... axes) {
        return with(action, new Action.Scalar(List.of(axes)));
    }

    /** A copy with an action that reads as a direction: that of the stick pushed farthest. */
    public Bindings vector(String action, Stick... sticks) {
        return with(action, new Action.Direction(List.of(sticks)));
    }

    /** The name of the set. */
    public String name() {
        return name;
    }

    /** The names of the actions, in the order that they were added. */
    public List<String> actions() {
        return List.copyOf(actions.keySet());
    }

    <T extends Action> T action(String action, Class<T> kind) {
        Action found = actions.get(action);
        if (found == null) {
            throw new IllegalArgumentException(
                    "the bindings \"" + name + "\" have no action \"" + action + "\"; they have " + actions.keySet());
        }
        if (!kind.isInstance(found)) {
            throw new IllegalArgumentException(
                    "the action \"" + action + "\" of \"" + name + "\" is " + found.howToRead());
        }
        return kind.cast(found);
    }

    private Bindings with(String action, Action definition) {
        Map<String, Action> more = new LinkedHashMap<>(actions);
        if (more.put(requireName(action), definition) != null) {
            throw new IllegalArgumentException("the bindings \"" + name + "\" already have an action \"" + action
                    + "\"; give all its controls in one call");
        }
        return new Bindings(name, more);
    }

    private static String requireName(String name) {
        if (name.isBlank()) {
            throw new IllegalArgumentException("bindings and actions need a name that is not blank");
        }
        return name;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bindings bindings && name.equals(bindings.name) && actions.equals(bindings.actions);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, actions);
    }

    @Override
    public String toString() {
        return name + actions;
    }
}
