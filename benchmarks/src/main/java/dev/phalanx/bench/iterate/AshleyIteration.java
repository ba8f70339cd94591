package dev.phalanx.bench.iterate;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.systems.IteratingSystem;
import dev.phalanx.bench.common.AshleyParts;
import dev.phalanx.bench.common.AshleyParts.Position;
import dev.phalanx.bench.common.AshleyParts.Velocity;
import dev.phalanx.bench.common.Motion;
import java.util.List;

/** An iterating system with mappers. */
final class AshleyIteration implements Iteration {
    private final Engine engine = new Engine();

    AshleyIteration(List<Motion> start) {
        start.forEach(motion -> AshleyParts.spawn(engine, motion));
        engine.addSystem(new IteratingSystem(AshleyParts.MOVING) {
            @Override
            protected void processEntity(Entity entity, float delta) {
                Position position = AshleyParts.POSITIONS.get(entity);
                Velocity velocity = AshleyParts.VELOCITIES.get(entity);
                position.x += velocity.x * delta;
                position.y += velocity.y * delta;
            }
        });
    }

    @Override
    public void pass() {
        engine.update(Motion.DELTA);
    }

    @Override
    public List<Motion> motions() {
        return AshleyParts.motions(engine);
    }
}
