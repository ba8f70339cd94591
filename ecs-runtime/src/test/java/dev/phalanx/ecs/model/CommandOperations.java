package dev.phalanx.ecs.model;

import static dev.phalanx.ecs.model.Expect.requireEqual;

import dev.phalanx.ecs.Commands;
import dev.phalanx.ecs.Row;
import dev.phalanx.ecs.model.Parts.Health;
import dev.phalanx.ecs.model.Parts.Link;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Commands, given loosely or from the body of a parallel loop. */
final class CommandOperations {
    /** An entity, or one that a command will spawn. */
    private static final class Target {
        /** The id or placeholder. */
        long given;

        @Nullable
        ModelEntity entity;

        ModelEntity resolved() {
            return Objects.requireNonNull(entity);
        }
    }

    private final Trial trial;
    private final Edits edits;
    private final Dice dice;
    private final Model model;
    private final LongEdits longEdits;

    CommandOperations(Trial trial, Edits edits) {
        this.trial = trial;
        this.edits = edits;
        dice = trial.dice;
        model = trial.model;
        longEdits = trial.longEdits;
    }

    void offer() {
        trial.offer(2, () -> {
            // A trial may have nothing on its menu that carries them out.
            if (longEdits.queuedCommands() < 20) {
                drawBatch().accept(trial.world.commands());
            }
        });
        trial.offer(1, () -> {
            if (!trial.isInCallback() && !trial.isIn(Trial.Scope.INIT)) {
                forEachParallel();
            }
        });
    }

    /** Queues a few commands in the model, and returns what gives the same to the world, on any thread. */
    Consumer<Commands> drawBatch() {
        List<Target> targets = new ArrayList<>(List.of(existing(), existing()));
        Consumer<Commands> batch = commands -> {};
        for (int left = 1 + dice.below(4); left > 0; left--) {
            Target target = dice.pick(targets);
            batch = batch.andThen(
                    switch (dice.below(8)) {
                        case 0, 1 -> spawn(targets);
                        case 2 -> setParent(target, dice.pick(targets));
                        case 3 -> link(target, dice.pick(targets));
                        default -> edit(target);
                    });
        }
        return batch;
    }

    private Target existing() {
        Target target = new Target();
        target.entity = trial.pickEntity();
        target.given = target.entity.id;
        return target;
    }

    private Consumer<Commands> spawn(List<Target> targets) {
        boolean local = dice.oneIn(5);
        boolean templated = dice.oneIn(2);
        Shape shape = templated ? dice.pick(trial.shapes) : Shape.of(Parts.someValues(dice));
        Target target = new Target();
        targets.add(target);
        trial.note("command: spawn", local ? "local" : "ordinary", shape);
        longEdits.queue(() -> longEdits.spawn(shape, local, entity -> target.entity = entity));

        Object[] values = shape.values().toArray();
        if (templated) {
            return commands ->
                    target.given = local ? commands.spawnLocal(shape.template()) : commands.spawn(shape.template());
        }
        return commands -> target.given = local ? commands.spawnLocal(values) : commands.spawn(values);
    }

    private Consumer<Commands> setParent(Target child, Target parent) {
        trial.note("command: setParent", nameOf(child), "to", nameOf(parent));
        queueIfAlive(child, entity -> {
            if (parent.resolved().alive) {
                edits.setParentOrFail(entity, parent.resolved());
            }
        });
        return commands -> commands.setParent(child.given, parent.given);
    }

    private Consumer<Commands> link(Target from, Target to) {
        trial.note("command: link", nameOf(from), "to", nameOf(to));
        queueIfAlive(from, entity -> model.set(entity, new Link(to.resolved().id)));
        return commands -> commands.set(from.given, new Link(to.given));
    }

    private Consumer<Commands> edit(Target target) {
        Edits.Edit edit = edits.any();
        trial.note("command:", edit.words(), "on", nameOf(target));
        queueIfAlive(target, edit.onModel()::test);
        return commands -> edit.queued().accept(commands, target.given);
    }

    private static Object nameOf(Target target) {
        return Objects.requireNonNullElse(target.entity, "a placeholder");
    }

    private void queueIfAlive(Target target, Consumer<ModelEntity> edit) {
        longEdits.queue(() -> {
            if (target.resolved().alive) {
                edit.accept(target.resolved());
            }
        });
    }

    // The model is for one thread, so all that the bodies do is drawn beforehand.
    private void forEachParallel() {
        Rule rule = trial.pickRule();
        trial.note("forEachParallel", rule);
        List<ModelEntity> order = trial.comparison.checkQuery(rule);
        boolean writing = rule.requires(Health.class) && dice.oneIn(2);
        Map<Long, Consumer<Commands>> batches = new HashMap<>();
        for (ModelEntity entity : order) {
            if (writing) {
                model.set(entity, new Health(entity.get(Health.class).points() + 1));
            }
            if (dice.below(order.size()) < 2) {
                trial.focusOn(entity);
                batches.put(entity.id, drawBatch());
            }
        }

        Collection<Long> visited = new ConcurrentLinkedQueue<>();
        Consumer<Row> body = row -> {
            visited.add(row.entity());
            if (writing) {
                trial.comparison.points.add(row, 1);
            }
            batches.getOrDefault(row.entity(), commands -> {}).accept(trial.world.commands());
        };
        trial.agenda.call(
                () -> trial.world.query(rule.aspect()).forEachParallel(body),
                trial.isIn(Trial.Scope.SYSTEM) ? () -> {} : longEdits::applyCommands);
        requireEqual(
                visited.stream().sorted().toList(),
                Comparison.idsOf(order).stream().sorted().toList(),
                "the visits",
                "forEachParallel");
    }
}
