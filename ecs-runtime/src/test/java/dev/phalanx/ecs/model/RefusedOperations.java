package dev.phalanx.ecs.model;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.model.Parts.Body;
import dev.phalanx.ecs.model.Parts.Caption;
import dev.phalanx.ecs.model.Parts.Frozen;
import dev.phalanx.ecs.model.Parts.Health;
import java.util.List;
import java.util.function.LongConsumer;

/** Calls that are always wrong. The model takes no step for them, so the checks that follow show any trace. */
final class RefusedOperations {
    private final Trial trial;
    private final List<LongConsumer> calls;

    RefusedOperations(Trial trial) {
        this.trial = trial;
        World world = trial.world;
        Query all = world.query(Aspect.all());
        calls = List.of(
                id -> world.spawn(new Caption(1, "first"), new Health(1), new Health(2)),
                id -> world.spawnLocal(new Frozen(), new Frozen()),
                id -> world.spawn(new Caption(1, "first"), Template.of()),
                id -> world.spawnMany(Template.of(new Health(1)), -1),
                id -> world.spawn(Template.of(new Health(1)).with(Body.class, RefusedOperations::noBody)),
                id -> world.set(id, Template.of()),
                id -> world.setFlag(id, 0),
                id -> world.clearFlag(id, 129),
                id -> world.setParent(id, id),
                id -> world.set(Entity.slot(id), new Health(1)),
                id -> world.addTag(id + (1000L << 32), "red"),
                id -> world.remove(Entity.NONE, Health.class),
                id -> world.commands().destroy(Entity.slot(id)),
                id -> world.commands().spawn(new Health(1), new Health(2)),
                id -> all.setAll(new Body()),
                id -> world.update(-1));
    }

    void offer() {
        trial.offer(1, () -> {
            int which = trial.dice.below(calls.size());
            ModelEntity entity = trial.pickEntity();
            trial.note("refused call", which, "on", entity);
            trial.agenda.call(() -> calls.get(which).accept(entity.id), trial.agenda::expectFailure);
        });
    }

    private static Body noBody() {
        throw new Agenda.Abort();
    }
}
