package dev.phalanx.bench.insert;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import dev.phalanx.bench.insert.PeerBody.Matrix;
import dev.phalanx.bench.insert.PeerBody.Position;
import dev.phalanx.bench.insert.PeerBody.Rotation;
import dev.phalanx.bench.insert.PeerBody.Velocity;
import java.util.ArrayList;
import java.util.List;

/** Adds whole entities to a plain engine, since a fresh pool has nothing to give. */
final class AshleyFilled implements Filled {
    private final Engine engine = new Engine();

    AshleyFilled(Body body, int entities) {
        for (int i = 0; i < entities; i++) {
            engine.addEntity(new Entity()
                    .add(new Matrix().set(body.matrix()))
                    .add(new Position().set(body.position()))
                    .add(new Rotation().set(body.rotation()))
                    .add(new Velocity().set(body.velocity())));
        }
    }

    @Override
    public List<Body> bodies() {
        List<Body> bodies = new ArrayList<>();
        for (Entity entity : engine.getEntities()) {
            bodies.add(PeerBody.body(
                    entity.getComponent(Matrix.class),
                    entity.getComponent(Position.class),
                    entity.getComponent(Rotation.class),
                    entity.getComponent(Velocity.class)));
        }
        return bodies;
    }
}
