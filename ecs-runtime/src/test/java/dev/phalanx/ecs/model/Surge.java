package dev.phalanx.ecs.model;

import java.util.List;

/** Thousands of entities that come and go at once, for the paths that only large tables take. */
final class Surge {
    /** More than the 4,096 rows that one word of a bit column's summary stands for. */
    private static final int SIZE = 4500;

    private final Trial trial;
    private final SpawnOperations spawns;
    private final Model model;

    Surge(Trial trial, SpawnOperations spawns) {
        this.trial = trial;
        this.spawns = spawns;
        model = trial.model;
    }

    /** Leaves the dead rows unflushed, so the spawn at the end meets a table that is mostly holes. */
    void run() {
        Shape shape = trial.dice.pick(trial.shapes);
        spawns.spawnMany(shape, SIZE / shape.size());
        for (int i = 0; i < 10; i++) {
            trial.operateNested(null);
        }

        trial.note("destroy all but a few, one by one");
        for (ModelEntity entity : List.copyOf(model.living)) {
            if (entity.alive && !entity.pinned && !trial.dice.oneIn(100)) {
                trial.agenda.callSingleEdit(
                        () -> trial.world.destroy(entity.id), () -> trial.longEdits.destroy(List.of(entity)));
            }
        }
        spawns.spawnTemplates(shape);
    }
}
