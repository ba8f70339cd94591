package dev.phalanx.input;

import dev.phalanx.ecs.Codec;
import dev.phalanx.input.internal.binding.Action;
import dev.phalanx.input.internal.binding.ActionType;
import dev.phalanx.input.internal.binding.BindingText;
import java.util.List;

/** Stores bindings in the words of the bindings file, such as {@code key.left_shift}. */
final class BindingsCodec implements Codec<Bindings, BindingsCodec.Stored> {
    record Stored(String name, List<StoredAction> actions) {}

    record StoredAction(String set, String name, ActionKind kind, String bindings) {}

    @Override
    public Class<Stored> storedType() {
        return Stored.class;
    }

    @Override
    public Stored encode(Bindings bindings) {
        return new Stored(
                bindings.name(),
                bindings.all().stream()
                        .map(action -> new StoredAction(
                                action.set(),
                                action.name(),
                                ActionKind.valueOf(action.kind().name()),
                                BindingText.format(action.bindings())))
                        .toList());
    }

    @Override
    public Bindings decode(Stored stored) {
        return Bindings.loaded(
                stored.name(),
                stored.actions().stream()
                        .map(action -> new Action(
                                action.set(),
                                action.name(),
                                ActionType.valueOf(action.kind().name()),
                                BindingText.parse(action.bindings())))
                        .toList());
    }
}
