package dev.phalanx.ecs.model;

import dev.phalanx.ecs.Commands;
import dev.phalanx.ecs.World;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import java.util.function.ObjLongConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Draws the edits of one entity that can be made both at once and as a command. */
final class Edits {
    /** {@code direct} gives the call's result, and {@code onModel} what that should be; true if there is none. */
    record Edit(
            List<Object> words,
            LongPredicate direct,
            ObjLongConsumer<Commands> queued,
            Predicate<ModelEntity> onModel) {}

    private final Dice dice;
    private final World world;
    private final Model model;
    private final Agenda agenda;
    private final LongEdits longEdits;

    Edits(Trial trial) {
        dice = trial.dice;
        world = trial.world;
        model = trial.model;
        agenda = trial.agenda;
        longEdits = trial.longEdits;
    }

    static Edit withoutResult(
            List<Object> words, LongConsumer direct, ObjLongConsumer<Commands> queued, Consumer<ModelEntity> onModel) {
        return new Edit(
                words,
                id -> {
                    direct.accept(id);
                    return true;
                },
                queued,
                entity -> {
                    onModel.accept(entity);
                    return true;
                });
    }

    Edit any() {
        return dice.pick(List.<Supplier<Edit>>of(
                        this::set,
                        this::set,
                        this::remove,
                        this::destroy,
                        this::label,
                        this::name,
                        this::detach,
                        this::touch))
                .get();
    }

    Edit set() {
        return set(dice.pick(Parts.TYPES));
    }

    Edit remove() {
        Class<?> type = dice.pick(Parts.TYPES);
        return new Edit(
                List.of("remove", type),
                dice.oneIn(2)
                        ? id -> world.remove(id, type)
                        : id -> world.mapper(type).remove(id),
                (commands, id) -> commands.remove(id, type),
                entity -> model.remove(entity, type));
    }

    Edit destroy() {
        return new Edit(List.of("destroy"), world::destroy, Commands::destroy, entity -> {
            if (entity.pinned) {
                agenda.expectFailure();
            } else {
                longEdits.destroy(List.of(entity));
            }
            return true;
        });
    }

    Edit touch() {
        return withoutResult(List.of("touch"), world::touch, Commands::touch, model::touch);
    }

    Edit label() {
        String tag = dice.pick(Parts.TAGS);
        int flag = dice.pick(Parts.FLAGS);
        int state = dice.pick(Parts.STATES);
        return switch (dice.below(6)) {
            case 0 ->
                new Edit(
                        List.of("addTag", tag),
                        id -> world.addTag(id, tag),
                        (commands, id) -> commands.addTag(id, tag),
                        entity -> model.setTag(entity, tag, true));
            case 1 ->
                new Edit(
                        List.of("removeTag", tag),
                        id -> world.removeTag(id, tag),
                        (commands, id) -> commands.removeTag(id, tag),
                        entity -> model.setTag(entity, tag, false));
            case 2 ->
                new Edit(
                        List.of("setFlag", flag),
                        id -> world.setFlag(id, flag),
                        (commands, id) -> commands.setFlag(id, flag),
                        entity -> model.setFlag(entity, flag, true));
            case 3 ->
                new Edit(
                        List.of("clearFlag", flag),
                        id -> world.clearFlag(id, flag),
                        (commands, id) -> commands.clearFlag(id, flag),
                        entity -> model.setFlag(entity, flag, false));
            default ->
                withoutResult(
                        List.of("setState", state),
                        id -> world.setState(id, state),
                        (commands, id) -> commands.setState(id, state),
                        entity -> model.setState(entity, state));
        };
    }

    Edit name() {
        String name = dice.oneIn(4) ? null : dice.pick(Parts.NAMES);
        return withoutResult(
                List.of("setName", String.valueOf(name)),
                id -> world.setName(id, name),
                (commands, id) -> commands.setName(id, name),
                entity -> model.setName(entity, name));
    }

    Edit detach() {
        if (!dice.oneIn(3)) {
            return new Edit(
                    List.of("attach"), world::attach, Commands::attach, entity -> model.setDetached(entity, false));
        }
        return new Edit(List.of("detach"), world::detach, Commands::detach, entity -> {
            if (entity.pinned) {
                agenda.expectFailure();
            }
            return !entity.pinned && model.setDetached(entity, true);
        });
    }

    void setParentOrFail(ModelEntity entity, @Nullable ModelEntity parent) {
        if (Model.mayBeParent(entity, parent)) {
            model.setParent(entity, parent);
        } else {
            agenda.expectFailure();
        }
    }

    private <T> Edit set(Class<T> type) {
        T value = type.cast(Parts.valueOf(type, dice));
        int route = dice.below(3);
        return withoutResult(
                List.of("set", value, "by route", route),
                switch (route) {
                    case 0 -> id -> world.set(id, value);
                    case 1 -> id -> world.set(id, type, value);
                    default -> id -> world.mapper(type).set(id, value);
                },
                route == 0
                        ? (commands, id) -> commands.set(id, value)
                        : (commands, id) -> commands.set(id, type, value),
                entity -> model.set(entity, value));
    }
}
