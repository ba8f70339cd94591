package dev.phalanx.input;

import dev.phalanx.ecs.CodedBy;
import dev.phalanx.ecs.Shared;
import dev.phalanx.input.internal.binding.Action;
import dev.phalanx.input.internal.binding.ActionTable;
import dev.phalanx.input.internal.binding.ActionType;
import dev.phalanx.input.internal.binding.BindingOverrides;
import dev.phalanx.input.internal.binding.CompiledBindings;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A named, immutable set of up to 1,024 actions, each with the bindings that work it.
 *
 * <pre>{@code
 * Bindings hero = Bindings.named("hero")
 *     .button("jump", Key.SPACE, PadButton.A)
 *     .vector("move", Stick.keys(Key.W, Key.S, Key.A, Key.D), PadStick.LEFT);
 * }</pre>
 *
 * <p>Players see the names in their bindings file. So a name has no {@code =} or {@code #}, and two actions must differ
 * by more than spaces and letter case.
 */
@Shared
@CodedBy(BindingsCodec.class)
public final class Bindings {
    final ActionTable table;
    private final List<Action> list;

    private final String name;
    private final Map<String, Action> actions;
    private final int hash;

    /** Whether it is from a save, and so perhaps from an earlier version of the game. */
    final boolean loaded;

    private Bindings(String name, Map<String, Action> actions, boolean loaded) {
        this.loaded = loaded;
        this.name = name;
        this.actions = actions;
        list = List.copyOf(actions.values());
        table = ActionTable.of(list);
        hash = Objects.hash(name, actions);
    }

    /** A set with no actions yet. Rebinding finds a set by its name. */
    public static Bindings named(String name) {
        return new Bindings(Action.requireName(name), Map.of(), false);
    }

    /** A copy with an action that is down while any of these bindings is. */
    public Bindings button(String action, Binding... bindings) {
        return declare(new Action(name, action, ActionType.BUTTON, List.of(bindings)));
    }

    /** A copy with an action that reads as a number: that of the axis farthest from 0. */
    public Bindings axis(String action, Axis... axes) {
        return declare(new Action(name, action, ActionType.AXIS, List.of(axes)));
    }

    /** A copy with an action that reads as a direction: that of the stick pushed farthest. */
    public Bindings vector(String action, Stick... sticks) {
        return declare(new Action(name, action, ActionType.VECTOR, List.of(sticks)));
    }

    /** The name of the set. */
    public String name() {
        return name;
    }

    /** The names of the actions, in the order that they were added. */
    public List<String> actions() {
        return List.copyOf(actions.keySet());
    }

    List<Action> all() {
        return list;
    }

    CompiledBindings compile(BindingOverrides overrides) {
        return new CompiledBindings(table, list.stream().map(overrides::apply).toList());
    }

    Action action(String action) {
        Action found = actions.get(action);
        if (found == null) {
            throw new IllegalArgumentException(
                    "the bindings \"" + name + "\" have no action \"" + action + "\"; they have " + actions.keySet());
        }
        return found;
    }

    /** The action's index in the table. */
    int require(String action, ActionType kind) {
        int index = table.find(action, kind);
        return index >= 0 ? index : table.require(action(action).name(), kind);
    }

    Bindings with(List<Action> added) {
        if (actions.size() + added.size() > ActionTable.MOST_ACTIONS) {
            throw new IllegalArgumentException(
                    "the bindings \"" + name + "\" cannot have more than " + ActionTable.MOST_ACTIONS + " actions");
        }
        Map<String, Action> more = new LinkedHashMap<>(actions);
        Map<String, Action> byKey = new HashMap<>();
        actions.values().forEach(action -> byKey.put(action.key(), action));
        for (Action action : added) {
            Action twin = more.getOrDefault(action.name(), byKey.get(action.key()));
            if (twin != null) {
                throw new IllegalArgumentException("the bindings \"" + name + "\" already have an action \""
                        + twin.name() + "\"; "
                        + (twin.name().equals(action.name())
                                ? "give all its controls in one call"
                                : "a bindings file could not tell it from \"" + action.name() + "\""));
            }
            more.put(action.name(), action);
            byKey.put(action.key(), action);
        }
        return new Bindings(name, more, loaded);
    }

    /** With the other's actions that this lacks; this very object if there are none. */
    Bindings withMissingFrom(Bindings other) {
        List<Action> missing = other.all().stream()
                .filter(action -> !actions.containsKey(action.name()))
                .toList();
        return missing.isEmpty() ? this : with(missing);
    }

    static Bindings loaded(String name, List<Action> actions) {
        return new Bindings(Action.requireName(name), Map.of(), true).with(actions);
    }

    /** With those of these actions that it lacks or has as another kind; this very object if there are none. */
    Bindings updatedFrom(List<Action> present) {
        List<Action> added = present.stream()
                .filter(action -> table.find(action.name(), action.kind()) < 0)
                .toList();
        if (added.isEmpty()) {
            return this;
        }
        Stream<Action> kept = all().stream()
                .filter(old -> added.stream()
                        .noneMatch(action ->
                                action.name().equals(old.name()) || action.key().equals(old.key())));
        return loaded(name, Stream.concat(kept, added.stream()).toList());
    }

    private Bindings declare(Action action) {
        Bindings more = with(List.of(action));
        SavedBindingsUpdater.noteDeclared(more);
        return more;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof Bindings bindings
                        && hash == bindings.hash
                        && name.equals(bindings.name)
                        && actions.equals(bindings.actions));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return name + actions.values().stream().map(Action::toString).collect(Collectors.joining("; ", "{", "}"));
    }
}
