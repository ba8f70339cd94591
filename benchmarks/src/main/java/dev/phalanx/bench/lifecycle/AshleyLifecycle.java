package dev.phalanx.bench.lifecycle;

import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.PooledEngine;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.phalanx.bench.common.AshleyParts;
import dev.phalanx.bench.common.Motion;
import java.util.List;

/** Creates from pools, and destroys in the order that is cheapest for Ashley. */
final class AshleyLifecycle implements Lifecycle {
    private final int entities;
    private final PooledEngine engine;
    private final ImmutableArray<Entity> moving;

    AshleyLifecycle(int entities) {
        this.entities = entities;
        engine = new PooledEngine(entities, entities, entities, entities);
        moving = engine.getEntitiesFor(AshleyParts.MOVING);
    }

    @Override
    public void createAll() {
        for (int i = 0; i < entities; i++) {
            AshleyParts.spawn(engine, START);
        }
    }

    // Ashley searches its lists from the front, so any other order would cost it quadratic time.
    @Override
    public void destroyAll() {
        while (moving.size() > 0) {
            engine.removeEntity(moving.first());
        }
    }

    @Override
    public List<Motion> motions() {
        return AshleyParts.motions(engine);
    }
}
