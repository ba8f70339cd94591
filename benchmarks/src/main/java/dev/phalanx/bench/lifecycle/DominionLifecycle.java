package dev.phalanx.bench.lifecycle;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.phalanx.bench.common.DominionParts;
import dev.phalanx.bench.common.DominionParts.Position;
import dev.phalanx.bench.common.DominionParts.Velocity;
import dev.phalanx.bench.common.Motion;
import java.util.List;

/** Creates from a prepared composition. */
final class DominionLifecycle implements Lifecycle {
    private final Dominion dominion = DominionParts.create();
    private final Composition.Of2<Position, Velocity> composition =
            dominion.composition().of(Position.class, Velocity.class);
    private final Entity[] created;

    DominionLifecycle(int entities) {
        created = new Entity[entities];
    }

    @Override
    public void createAll() {
        for (int i = 0; i < created.length; i++) {
            created[i] = dominion.createPreparedEntity(
                    composition.withValue(new Position(START.x(), START.y()), new Velocity(START.vx(), START.vy())));
        }
    }

    @Override
    public void destroyAll() {
        for (Entity entity : created) {
            dominion.deleteEntity(entity);
        }
    }

    @Override
    public List<Motion> motions() {
        return DominionParts.motions(dominion);
    }
}
