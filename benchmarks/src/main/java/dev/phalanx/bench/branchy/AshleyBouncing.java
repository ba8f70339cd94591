package dev.phalanx.bench.branchy;

import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;
import dev.phalanx.bench.branchy.PeerBall.Age;
import dev.phalanx.bench.branchy.PeerBall.Position;
import dev.phalanx.bench.branchy.PeerBall.Velocity;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PeerMarker;
import java.util.ArrayList;
import java.util.List;

/** An iterating system over a family that excludes a marker. */
final class AshleyBouncing implements Bouncing {
    private static final ComponentMapper<Position> POSITIONS = ComponentMapper.getFor(Position.class);
    private static final ComponentMapper<Velocity> VELOCITIES = ComponentMapper.getFor(Velocity.class);
    private static final ComponentMapper<Age> AGES = ComponentMapper.getFor(Age.class);

    private final Engine engine = new Engine();

    AshleyBouncing(List<Motion> start) {
        PeerMarker frozen = new PeerMarker();
        for (int number = 0; number < start.size(); number++) {
            Entity entity = new Entity()
                    .add(new Position().set(start.get(number)))
                    .add(new Velocity().set(start.get(number)))
                    .add(new Age());
            engine.addEntity(Bouncing.isFrozen(number) ? entity.add(frozen) : entity);
        }
        Family family = Family.all(Position.class, Velocity.class, Age.class)
                .exclude(PeerMarker.class)
                .get();
        engine.addSystem(new IteratingSystem(family) {
            @Override
            protected void processEntity(Entity entity, float delta) {
                PeerBall.advance(POSITIONS.get(entity), VELOCITIES.get(entity), AGES.get(entity), delta);
            }
        });
    }

    @Override
    public void pass() {
        engine.update(Motion.DELTA);
    }

    @Override
    public List<Ball> balls() {
        List<Ball> balls = new ArrayList<>();
        for (Entity entity : engine.getEntities()) {
            balls.add(PeerBall.ball(POSITIONS.get(entity), VELOCITIES.get(entity), AGES.get(entity)));
        }
        return balls;
    }
}
