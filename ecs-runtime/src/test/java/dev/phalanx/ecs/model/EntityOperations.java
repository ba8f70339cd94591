package dev.phalanx.ecs.model;

import static dev.phalanx.ecs.model.Expect.require;
import static dev.phalanx.ecs.model.Expect.requireEqual;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.model.Parts.Body;
import dev.phalanx.ecs.model.Parts.Caption;
import dev.phalanx.ecs.model.Parts.Frozen;
import dev.phalanx.ecs.model.Parts.Health;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;

/** Edits of one entity by its id, which may be dead. */
final class EntityOperations {
    private final Trial trial;
    private final Edits edits;
    private final Dice dice;
    private final World world;
    private final Model model;

    EntityOperations(Trial trial, Edits edits) {
        this.trial = trial;
        this.edits = edits;
        dice = trial.dice;
        world = trial.world;
        model = trial.model;
    }

    void offer() {
        trial.offer(20, () -> make(edits.set()));
        trial.offer(12, () -> make(edits.remove()));
        trial.offer(12, () -> make(edits.label()));
        trial.offer(2, () -> make(edits.name()));
        trial.offer(4, () -> make(edits.detach()));
        trial.offer(2, () -> make(edits.touch()));
        trial.offer(8, this::destroy);
        trial.offer(1, this::destroyChildren);
        trial.offer(5, this::setParent);
        trial.offer(1, this::pin);
        trial.offer(5, this::writeField);
        trial.offer(1, this::setSameBody);
        trial.offer(3, this::readLists);
    }

    private void make(Edits.Edit edit) {
        make(trial.pickEntity(), edit);
    }

    private void make(ModelEntity entity, Edits.Edit edit) {
        trial.note(edit.words(), "on", entity);
        if (!entity.alive) {
            requireRefusedAsDead(entity, () -> edit.direct().test(entity.id));
            return;
        }
        boolean[] results = new boolean[2];
        RuntimeException thrown = trial.agenda.callSingleEdit(
                () -> results[0] = edit.direct().test(entity.id),
                () -> results[1] = edit.onModel().test(entity));
        if (thrown == null) {
            requireEqual(results[0], results[1], "the result", edit.words());
        }
    }

    private void make(ModelEntity entity, List<Object> words, LongConsumer direct, Consumer<ModelEntity> onModel) {
        make(entity, Edits.withoutResult(words, direct, (commands, id) -> {}, onModel));
    }

    private void requireRefusedAsDead(ModelEntity entity, Runnable call) {
        String message = String.valueOf(trial.agenda.call(call, trial.agenda::expectFailure));
        require(
                message.contains(entity.toString()) && message.contains("destroyed"),
                "the refusal should name the entity and say that it was destroyed",
                message);
    }

    private void destroy() {
        // Runs of destroys take a shorter way than single ones.
        for (int left = dice.oneIn(6) ? 1 + trial.population / 8 : 1; left > 0; left--) {
            ModelEntity entity = trial.pickEntity();
            if (entity.alive) {
                make(entity, edits.destroy());
            } else {
                trial.note("destroy the dead", entity);
                require(!world.destroy(entity.id), "destroyed twice", entity);
            }
        }
    }

    private void destroyChildren() {
        make(
                trial.pickEntity(),
                List.of("destroyChildren"),
                world::destroyChildren,
                entity -> trial.longEdits.destroy(List.copyOf(entity.children)));
    }

    private void setParent() {
        // A template's own links could otherwise be made impossible.
        if (trial.longEdits.isGrowingTree()) {
            return;
        }
        ModelEntity parent = dice.oneIn(5) ? null : trial.pickEntity();
        long parentId = ModelEntity.idOf(parent);
        make(
                trial.pickEntity(),
                List.of("setParent", Entity.toString(parentId)),
                id -> world.setParent(id, parentId),
                entity -> edits.setParentOrFail(entity, parent));
    }

    private void pin() {
        if (trial.isInCallback() || !dice.oneIn(5)) {
            return;
        }
        make(trial.pickEntity(), List.of("pin"), world.extensions()::pin, entity -> {
            if (entity.parent != null || entity.detached) {
                trial.agenda.expectFailure();
            } else {
                entity.pinned = true;
            }
        });
    }

    private void writeField() {
        IntField points = trial.comparison.points;
        int number = dice.below(4);
        ModelEntity target = trial.pickEntity();
        switch (dice.below(4)) {
            case 0 ->
                write(target, "points.set", Health.class, id -> points.set(id, number), old -> new Health(number));
            case 1 ->
                write(
                        target,
                        "points.add",
                        Health.class,
                        id -> points.add(id, number),
                        old -> new Health(old.points() + number));
            case 2 ->
                write(
                        target,
                        "text.set",
                        Caption.class,
                        id -> trial.comparison.text.set(id, "word " + number),
                        old -> new Caption(old.width(), "word " + number));
            default -> {
                if (target.alive && target.has(Health.class)) {
                    int value = target.get(Health.class).points() + number % 2;
                    trial.note("points.setIfChanged", value, "on", target);
                    requireEqual(points.setIfChanged(target.id, value), number % 2 == 1, "setIfChanged", target);
                    if (number % 2 == 1) {
                        model.set(target, new Health(value));
                    }
                }
            }
        }
    }

    private <T> void write(ModelEntity target, String what, Class<T> type, LongConsumer direct, Function<T, T> change) {
        make(target, List.of(what), direct, entity -> {
            if (entity.has(type)) {
                model.set(entity, change.apply(entity.get(type)));
            } else {
                trial.agenda.expectFailure();
            }
        });
    }

    private void setSameBody() {
        ModelEntity target = trial.pickEntity();
        if (target.has(Body.class)) {
            Body body = target.get(Body.class);
            make(target, List.of("set the same body"), id -> world.set(id, body), entity -> model.set(entity, body));
        }
    }

    private void readLists() {
        ModelEntity entity = trial.pickEntity();
        trial.note("read", entity);
        if (entity.alive) {
            trial.comparison.checkLists(entity);
            return;
        }
        LongConsumer question = dice.pick(List.of(
                world::componentTypes,
                world::describe,
                world::tags,
                world::flags,
                world::state,
                world::name,
                world::parent,
                world::children,
                world::isAttached,
                trial.comparison.points::get,
                trial.comparison.text::get,
                trial.comparison.healths::get,
                id -> world.get(id, Frozen.class),
                id -> world.hasTag(id, "red"),
                id -> world.hasFlag(id, 1)));
        requireRefusedAsDead(entity, () -> question.accept(entity.id));
    }
}
