package dev.phalanx.ecs.model;

import static dev.phalanx.ecs.model.Expect.require;
import static dev.phalanx.ecs.model.Expect.requireEqual;

import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Row;
import dev.phalanx.ecs.model.Parts.Caption;
import dev.phalanx.ecs.model.Parts.Health;

/** What a loop's body does in one turn. */
final class RowOperations {
    /** About how many turns of a loop edit, however long it is. */
    private static final int BUSY_TURNS = 5;

    private final Trial trial;
    private final Dice dice;
    private final Model model;
    private final Mapper<Health> healths;
    private final IntField points;

    RowOperations(Trial trial) {
        this.trial = trial;
        dice = trial.dice;
        model = trial.model;
        healths = trial.comparison.healths;
        points = trial.comparison.points;
    }

    void visit(Row row, ModelEntity entity, int loopLength) {
        read(row, entity);
        if (dice.below(loopLength + 2) >= BUSY_TURNS) {
            return;
        }
        trial.note("turn of", entity);
        if (dice.oneIn(2)) {
            edit(row, entity);
        }
        if (!dice.oneIn(3)) {
            trial.operateNested(entity);
            read(row, entity);
        }
        if (dice.oneIn(3)) {
            edit(row, entity);
        }
        if (dice.oneIn(30)) {
            trial.note("throw");
            throw trial.agenda.abort();
        }
    }

    /** Writes through the row, or adds or removes through it. */
    void edit(Row row, ModelEntity entity) {
        if (!entity.alive) {
            return;
        }
        int number = dice.below(1000);
        int route = dice.below(6);
        trial.note("edit the row of", entity, "by route", route, "with", number);
        if (route == 0) {
            trial.agenda.callSingleEdit(() -> healths.remove(row), () -> model.remove(entity, Health.class));
        } else if (route == 1) {
            Health health = new Health(number);
            trial.agenda.callSingleEdit(() -> healths.set(row, health), () -> model.set(entity, health));
        } else if (route == 2 && isInRow(entity, Caption.class)) {
            trial.comparison.text.set(row, "row " + number);
            model.set(entity, new Caption(entity.get(Caption.class).width(), "row " + number));
        } else if (route == 3 && isInRow(entity, Health.class)) {
            points.add(row, number);
            model.set(entity, new Health(entity.get(Health.class).points() + number));
        } else if (route == 4 && isInRow(entity, Health.class)) {
            require(!points.setIfChanged(row, entity.get(Health.class).points()), "an idle write counts", entity);
        } else if (isInRow(entity, Health.class)) {
            points.set(row, number);
            model.set(entity, new Health(number));
        } else if (!entity.columns().contains(Health.class)) {
            trial.agenda.call(() -> points.set(row, number), trial.agenda::expectFailure);
        }
    }

    private static boolean isInRow(ModelEntity entity, Class<?> type) {
        return entity.has(type) && entity.columns().contains(type);
    }

    private void read(Row row, ModelEntity entity) {
        requireEqual(row.entity(), entity.id, "the row's entity", entity);
        boolean healthy = entity.alive && entity.has(Health.class);
        requireEqual(healths.has(row), healthy, "has by row", entity);
        if (healthy) {
            requireEqual(healths.get(row), entity.get(Health.class), "get by row", entity);
        }
        if (entity.columns().contains(Health.class)) {
            int expected = entity.has(Health.class) ? entity.get(Health.class).points() : entity.lastPoints;
            requireEqual(points.get(row), expected, "points by row", entity);
        }
        if (isInRow(entity, Caption.class)) {
            requireEqual(
                    trial.comparison.text.get(row), entity.get(Caption.class).text(), "text by row", entity);
        }
    }
}
