package dev.phalanx.ecs.model;

import static dev.phalanx.ecs.model.Expect.requireEqual;

import dev.phalanx.ecs.Row;
import dev.phalanx.ecs.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Every way to make entities at once. */
final class SpawnOperations {
    private final Trial trial;
    private final Dice dice;
    private final World world;
    private final Model model;
    private final Agenda agenda;
    private final RowOperations rows;

    SpawnOperations(Trial trial) {
        this.trial = trial;
        dice = trial.dice;
        world = trial.world;
        model = trial.model;
        agenda = trial.agenda;
        rows = new RowOperations(trial);
    }

    /** Also makes the first entities. */
    void offer() {
        spawnMany(dice.pick(trial.shapes), 1);
        refill();
        trial.offer(6, () -> ifRoom(this::spawnValues));
        trial.offer(6, () -> ifRoom(() -> spawnTemplates(dice.pick(trial.shapes))));
        trial.offer(4, () -> ifRoom(this::spawnWithInit));
        trial.offer(3, this::refill);
    }

    private void ifRoom(Runnable spawn) {
        if (model.living.size() < 2 * trial.population) {
            spawn.run();
        }
    }

    private void refill() {
        Shape shape = dice.pick(trial.shapes);
        spawnMany(shape, dice.below(1 + Math.max(0, trial.population - model.living.size()) / shape.size()));
    }

    private void spawnValues() {
        List<Object> values = Parts.someValues(dice);
        boolean local = dice.oneIn(5);
        trial.note(local ? "spawnLocal" : "spawn", values);
        spawnOne(
                Shape.of(values),
                local,
                () -> local ? world.spawnLocal(values.toArray()) : world.spawn(values.toArray()));
    }

    // A template that is spawned again and again takes a shorter way.
    void spawnTemplates(Shape shape) {
        boolean local = dice.oneIn(5);
        for (int left = dice.oneIn(3) ? 2 + dice.below(2 + trial.population / 8) : 1; left > 0; left--) {
            trial.note(local ? "spawnLocal" : "spawn", "template", shape);
            spawnOne(shape, local, () -> local ? world.spawnLocal(shape.template()) : world.spawn(shape.template()));
        }
    }

    private void spawnOne(Shape shape, boolean local, LongSupplier spawn) {
        List<Long> returned = new ArrayList<>();
        List<ModelEntity> made = new ArrayList<>();
        agenda.call(
                () -> returned.add(spawn.getAsLong()),
                () -> trial.longEdits.spawn(shape, local, made::add),
                agenda.editIsWhole);
        requireEqual(returned, Comparison.idsOf(made), "the id", "a spawn");
        trial.focusOn(made.get(0));
    }

    void spawnMany(Shape shape, int count) {
        trial.note("spawnMany", count, shape);
        spawnAsLoop(() -> world.spawnMany(shape.template(), count), shape, count, false, new ArrayList<>(), () -> {});
    }

    private void spawnWithInit() {
        Shape shape = dice.pick(trial.shapes);
        int form = dice.below(3);
        boolean local = form == 0;
        int count = form == 2 ? dice.below(2 + trial.population / 4 / shape.size()) : 1;
        trial.note(local ? "spawnLocal" : "spawn", count, "with init", shape);

        List<ModelEntity> made = new ArrayList<>();
        Turns turns = new Turns(entity -> entity.alive && entity.isAttached(), () -> made);
        Consumer<Row> init = row -> trial.within(Trial.Scope.INIT, () -> {
            agenda.advanceToBody();
            rows.visit(row, turns.take(row.entity()), count);
        });
        List<Long> returned = new ArrayList<>();
        Runnable spawn = switch (form) {
            case 0 -> () -> returned.add(world.spawnLocal(shape.template(), init));
            case 1 -> () -> returned.add(world.spawn(shape.template(), init));
            default -> () -> world.spawnMany(shape.template(), count, init);
        };
        if (spawnAsLoop(spawn, shape, count, local, made, turns::end) == null) {
            turns.requireNoneMissed();
            requireEqual(returned, form == 2 ? List.of() : Comparison.idsOf(made), "the id", "a spawn");
        }
    }

    private @Nullable RuntimeException spawnAsLoop(
            Runnable spawn, Shape shape, int count, boolean local, List<ModelEntity> made, Runnable afterInit) {
        return agenda.call(
                spawn,
                model::beginLoop,
                () -> agenda.nextForEach(
                        Collections.nCopies(count, shape), copy -> trial.longEdits.spawn(copy, local, made::add)),
                agenda.body,
                afterInit,
                model::endLoop,
                agenda.editIsWhole);
    }
}
