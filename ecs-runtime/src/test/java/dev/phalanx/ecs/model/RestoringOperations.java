package dev.phalanx.ecs.model;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.StoreInvariants;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.model.Parts.Health;
import java.util.List;

/** What the hooks of a restore do. They find the world whole, and every edit is refused. */
final class RestoringOperations {
    private final Trial trial;
    private final Dice dice;
    private final World world;
    private final Edits edits;
    private final List<Runnable> calls;

    RestoringOperations(Trial trial) {
        this.trial = trial;
        dice = trial.dice;
        world = trial.world;
        edits = new Edits(trial);
        Query all = world.query(Aspect.all());
        Template template = trial.shapes.get(0).template();
        calls = List.of(
                () -> world.spawn(new Health(1)),
                () -> world.spawnLocal(new Health(1)),
                () -> world.spawn(template),
                () -> world.spawnLocal(template, row -> {}),
                () -> world.spawnMany(template, 2),
                () -> world.commands().spawn(template),
                () -> all.setAll(new Health(1)),
                () -> all.removeAll(Health.class),
                () -> world.random().nextLong(),
                () -> world.setResource(new Health(1)),
                all::destroyAll,
                world::clear,
                world::snapshot,
                world::step);
    }

    void operate() {
        switch (dice.below(8 + trial.model.living.size() / 8)) {
            case 0 -> refuse(dice.pick(calls));
            case 1, 2 -> editById(trial.pickEntity());
            case 3 -> writeInLoop();
            case 4 -> trial.comparison.checkQuery(trial.pickRule());
            case 5 -> StoreInvariants.check(world, Parts.TEMPLATE_TEXT::equals);
            default -> trial.comparison.checkById(trial.pickEntity());
        }
    }

    private void editById(ModelEntity entity) {
        Edits.Edit edit = edits.any();
        trial.note("while restoring", edit.words(), "on", entity);
        if (entity.alive) {
            refuse(() -> edit.direct().test(entity.id));
            refuse(() -> edit.queued().accept(world.commands(), entity.id));
            refuse(() -> trial.comparison.points.set(entity.id, -1));
            refuse(() -> trial.comparison.text.set(entity.id, "refused"));
            trial.comparison.checkById(entity);
        }
    }

    private void writeInLoop() {
        trial.note("write in a loop while restoring");
        Query query = world.query(Aspect.all(Health.class));
        if (query.count() > 0) {
            refuse(() -> query.forEach(row -> trial.comparison.points.set(row, -1)));
            refuse(() -> query.forEach(row -> trial.comparison.healths.set(row, new Health(-1))));
            refuse(() -> query.forEachParallel(row -> trial.comparison.points.add(row, 1)));
            refuse(() -> query.forEachChunk(trial.comparison.points::write));
        }
    }

    private void refuse(Runnable call) {
        trial.agenda.call(call, trial.agenda::expectFailure);
    }
}
